"""Both seats of a match in one place, for scripts and for rating computer players."""

from __future__ import annotations

from collections.abc import Callable

from game.core.game import SEATS, Seat, Secrets
from game.duel.cards import CardSet
from game.duel.game import GAME
from game.duel.match import Duel
from game.duel.moves import Move
from game.duel.view import View


class LocalDuel:
    def __init__(self, cards: CardSet, salt: Callable[[], bytes]) -> None:
        self.state = Duel("local", cards)
        self.salt = salt
        self.secrets: dict[Seat, Secrets] = {seat: {} for seat in SEATS}
        self.actions: dict[Seat, list[str]] = {seat: [] for seat in SEATS}

    def view(self, seat: Seat) -> View:
        return GAME.view(self.state, seat, self.secrets[seat])

    def play(self, seat: Seat, move: Move) -> None:
        """Make a move, then every opening that falls due."""
        action, self.secrets[seat] = GAME.act(self.state, seat, self.secrets[seat], move, self.salt)
        self.record(seat, action)
        while any(self.open(each) for each in SEATS):
            pass

    def open(self, seat: Seat) -> bool:
        action = GAME.owed(self.state, seat, self.secrets[seat])
        if action:
            self.record(seat, action)
        return action is not None

    def record(self, seat: Seat, action: str) -> None:
        self.state = GAME.apply(self.state, seat, action)
        self.actions[seat].append(action)
