"""The screen after a game's tile: its options, and a mode to start in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from htpy import Node, div, main, p, small, span, strong

from game.app.save import Mode
from game.core.game import Json
from game.ui import names
from game.ui.i18n import _
from game.ui.parts import button, icon, icon_button, tappable, top_bar
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.shell import Shell


class SetupScreen(Screen):
    """Each game subclasses this as `GameSetup`, in game/ui/<game>/setup.py."""

    game: str
    modes: tuple[Mode, ...] = ("two-phones", "one-phone", "computer")

    def heading(self) -> Node:
        return None

    def options_form(self) -> Node:
        raise NotImplementedError

    def options(self, mode: Mode) -> dict[str, str]:
        """What was chosen. It is saved with the match, so that the next game can be alike."""
        raise NotImplementedError

    @classmethod
    def new_setup(cls, shell: Shell, options: Mapping[str, str]) -> Json:
        raise NotImplementedError

    @classmethod
    def start(cls, shell: Shell, mode: Mode, options: Mapping[str, str], partner: str = "") -> str:
        setup = cls.new_setup(shell, options)
        return shell.phone.start(cls.game, setup, mode, options, partner=partner).id

    def mode_detail(self, mode: Mode) -> str:
        if mode == "two-phones" and self.phone.linked:
            return _("Already connected: starts at once")
        return names.mode_detail(mode)

    def render(self) -> Node:
        return [
            top_bar(
                names.game(self.game), icon_button("book", _("Rules"), "go", f"rules/{self.game}")
            ),
            main(".column.setup")[
                self.heading(),
                div(".modes")[(self._mode(mode) for mode in self.modes)],
                self.phone.linked
                and div(".note.with-button")[
                    p[_("Playing with someone else?")], button(_("Disconnect"), "hang_up")
                ],
                self.options_form(),
            ],
        ]

    def _mode(self, mode: Mode) -> Node:
        return tappable("start", mode, f"mode-{mode}", class_="mode")[
            icon(mode), span[strong[names.mode(mode)], small[self.mode_detail(mode)]], icon("next")
        ]

    def on_hang_up(self, _arg: str) -> None:
        self.phone.hang_up()

    def on_start(self, name: str) -> None:
        mode = next(mode for mode in self.modes if mode == name)
        match_id = self.start(self.shell, mode, self.options(mode))
        self.shell.device.ask_to_persist()
        if mode != "two-phones":
            self.shell.open_match(match_id)
        elif self.phone.linked:
            self.phone.post.share(match_id)
            self.shell.open_match(match_id)
        else:
            self.shell.go(f"pair/{match_id}", replace=True)
