"""Taps on cards, spots and options, wherever a duel's decision is asked for."""

from __future__ import annotations

from game.ui.duel.playback import Frame
from game.ui.duel.reading import Reading, at_spot, of_rivals, spot_of
from game.ui.duel.steps import Step


class StepTaps:
    """A tap may come from a drawing that is out of date, so `deciding` is asked first."""

    step: Step
    read: Reading | None = None

    def frame(self) -> Frame:
        view = self.step.view
        return Frame(view.round, view.wave, view.mine, view.theirs)

    def deciding(self) -> bool:
        raise NotImplementedError

    def on_card(self, card_id: str) -> None:
        deciding = self.deciding()
        self.on_read_card(card_id)
        if deciding and self.read:
            self.step.touch_card(self.read.card)

    def on_read_card(self, card_id: str) -> None:
        cards = (card for card in self.step.view.cards if card.id == card_id)
        self.read = next(map(Reading, cards), None)

    def on_seen(self, card_id: str) -> None:
        self.on_read_card(card_id)
        self.read = self.read and of_rivals(self.read.card)

    def on_spot(self, arg: str) -> None:
        deciding = self.deciding()
        self.on_read_spot(arg)
        if deciding:
            self.step.touch_spot(spot_of(arg))

    def on_read_spot(self, arg: str) -> None:
        self.read = at_spot(self.frame(), self.step, arg)

    def on_option(self, option: str) -> None:
        if self.deciding():
            self.step.choose(option)
            self.read = None
