"""A finished match, move by move."""

from __future__ import annotations

from htpy import Node, div, main, span

from game.core.game import Refusal
from game.ui import routes
from game.ui.i18n import _
from game.ui.parts import icon_button, top_bar
from game.ui.screen import Screen


class ReplayScreen(Screen):
    has_still = True

    def games_shown(self) -> list[str]:
        return [self.app.matches.seat(self.arg).game]

    def enter(self) -> None:
        handle = self.app.matches.seat(self.arg)
        if not handle.outcome:
            raise Refusal("match_gone")
        self.skin = handle.game
        board = routes.board_for(handle.game, handle.mode)(self, handle, handle.seat)
        self._frames = board.replay_frames() or [lambda: None]
        self._shown = 0

    def announcement(self) -> str:
        return _("Step {number} of {count}").format(number=self._shown + 1, count=len(self._frames))

    def render(self) -> Node:
        return [
            top_bar(_("Replay")),
            main(".table")[
                self._frames[self._shown](),
                div(".stepper")[
                    icon_button("back", _("Previous move"), "step", -1, testid="step-back"),
                    span[self.announcement()],
                    icon_button("next", _("Next move"), "step", 1, testid="step-on"),
                ],
            ],
        ]

    def on_step(self, by: str) -> None:
        self._shown = (self._shown + int(by)) % len(self._frames)
