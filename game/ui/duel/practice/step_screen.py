"""A screen that asks for a duel's decisions outside any match."""

from __future__ import annotations

from htpy import Node, div, p

from game.duel.moves import Move
from game.ui.duel.coaster import reading
from game.ui.duel.step_taps import StepTaps
from game.ui.parts import button
from game.ui.screen import Screen


class StepScreen(StepTaps, Screen):
    skin = "duel"

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def panel(self, tip: str) -> Node:
        body = reading(*self.read) if self.read else p(".duel-tip", data_testid="tip")[tip]
        return div(".duel-panel.scrolls", tabindex="0")[body]

    def confirm_button(self) -> Node:
        return button(
            self.step.label(),
            "confirm",
            kind="primary",
            testid="confirm",
            id="duel-main",
            aria_disabled=None if self.step.ready() else "true",
        )

    def on_confirm(self, _arg: str) -> None:
        if self.deciding() and (move := self.step.confirm()) is not None:
            self.read = None
            self.play(move)
