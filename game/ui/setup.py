"""The screen after a game's tile: its options, and then where the two players are."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from htpy import Node, div, h2, main, p, section, small, strong

from game.app.games import GAMES
from game.core.game import Json
from game.match.registry import TWO_PHONES
from game.match.seat import SeatHandle
from game.ui import names
from game.ui.context import Context
from game.ui.i18n import _
from game.ui.parts import button, icon, icon_button, tappable, top_bar
from game.ui.screen import Screen

# The same match as on two phones in one room, with other first steps.
APART, LIVE_APART = "apart", "live-apart"
_ANSWERS = (TWO_PHONES, APART, "computer")  # the best way for each answer to the question


def invite_route(match_id: str, way: str) -> str:
    return f"pair/{match_id}/far" if way == LIVE_APART else f"pair/{match_id}"


def whom_live_asks(app: Context) -> str:
    servers = app.session.live.servers.asked_for_address()
    if not servers:
        return _("For a call. It asks your own server for this phone’s address.")
    return _("For a call. It asks {servers} for this phone’s address.").format(servers=servers)


class SetupScreen(Screen):
    """Each game subclasses this as `GameSetup`, in game/ui/<game>/setup.py."""

    game: str
    modes: tuple[str, ...] = ()  # by default, all that the game has registered
    has_still = True

    def still(self) -> Node:
        # No connection outlives the page.
        return None if self.app.session.live.connected else super().still()

    def heading(self) -> Node:
        return None

    def options_form(self) -> Node:
        raise NotImplementedError

    def options(self, mode: str) -> dict[str, str]:
        """What was chosen. It is saved with the match, so that the next game can be alike."""
        raise NotImplementedError

    @classmethod
    def new_setup(cls, app: Context, options: Mapping[str, str]) -> Json:
        raise NotImplementedError

    @classmethod
    def start(cls, app: Context, mode: str, options: Mapping[str, str]) -> str:
        setup = cls.new_setup(app, options)
        if mode in (TWO_PHONES, APART):
            return app.session.start(cls.game, setup, options, apart=mode == APART)
        return app.matches.start(cls.game, setup, mode, options)

    @classmethod
    def next_options(cls, app: Context, last: SeatHandle[Any, Any]) -> dict[str, str]:
        """For the game after `last`. A guest's save has few, so derive them from its view."""
        return dict(last.options)

    def mode_detail(self, mode: str) -> str:
        if mode == TWO_PHONES and self.app.session.live.connected:
            return _("Already connected: starts at once")
        if mode == LIVE_APART:
            return whom_live_asks(self.app)
        return (mode == APART and names.by_links_warning(self.game)) or names.mode(mode)[1]

    def follows(self, match_id: str) -> bool:
        return True

    def render(self) -> Node:
        modes = self.modes or tuple(GAMES[self.game].modes)
        if TWO_PHONES in modes:
            modes = (APART, LIVE_APART, *modes)
        return [
            top_bar(
                names.game(self.game), icon_button("book", _("Rules"), "go", f"rules/{self.game}")
            ),
            main(".column.setup")[
                self.heading(),
                self.options_form(),
                section(".where")[
                    h2[_("Who are you playing with?")],
                    (self._answer(mode) for mode in _ANSWERS if mode in modes),
                ],
                div(".other-ways")[(self._other(mode) for mode in modes if mode not in _ANSWERS)],
                self.app.session.live.connected
                and div(".note.with-button")[
                    p[_("Playing with someone else?")], button(_("Disconnect"), "hang_up")
                ],
            ],
        ]

    def _answer(self, mode: str) -> Node:
        classes = ["mode", {"main": mode == TWO_PHONES}]
        return tappable("start", mode, f"mode-{mode}", class_=classes)[
            icon(mode), strong[names.answer(mode)], small[self.mode_detail(mode)]
        ]

    def _other(self, mode: str) -> Node:
        return tappable("start", mode, f"mode-{mode}")[
            strong[names.mode(mode)[0]], " ", small[self.mode_detail(mode)]
        ]

    def on_hang_up(self, _arg: str) -> None:
        self.app.session.live.hang_up()

    def on_start(self, chosen: str) -> None:
        app, mode = self.app, TWO_PHONES if chosen in (APART, LIVE_APART) else chosen
        match_id = self.start(app, APART if chosen == APART else mode, self.options(mode))
        app.device.ask_to_persist()
        if mode == TWO_PHONES and not app.session.live.is_shared(match_id):
            app.go(invite_route(match_id, chosen), replace=True)
        else:
            app.open_match(match_id)
