"""Whole matches between computer players, through the engine and its seals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.core.game import SEATS, Outcome
from game.duel.cards import CardSet
from game.duel.computer import SUGGESTED_DECK, Opponent
from game.duel.computer.search import candidates, search
from game.duel.game import GAME
from game.duel.local import LocalDuel
from game.duel.moves import ChooseDeck, Move
from game.duel.scoring import ROUNDS
from game.duel.seals import SALT_BYTES
from game.duel.view import View

Player = Callable[[View, Random], Move]


class Tally(NamedTuple):
    matches: Counter[Outcome | None]
    rounds: list[Counter[Outcome | None]]


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(candidates(view, rng))


def newcomer(view: View, rng: Random) -> Move:
    """A stand-in for a first match: the suggested deck, any row and picks, and sensible swaps."""
    if view.phase == "deck":
        return ChooseDeck(SUGGESTED_DECK)
    return search(view, rng, 20) if view.phase == "swap" else at_random(view, rng)


def play_matches(cards: CardSet, player: Opponent, rival: Player, count: int, seed: int) -> Tally:
    """The player's results. It sits in each seat in turn."""
    rng = Random(seed)
    tally = Tally(Counter(), [Counter() for _ in range(ROUNDS)])
    for number in range(count):
        duel, own = LocalDuel(cards, lambda: rng.randbytes(SALT_BYTES)), SEATS[number % 2]
        while deciders := GAME.deciders(duel.state):
            seat = deciders[0]
            duel.play(seat, (player.choose if seat == own else rival)(duel.view(seat), rng))
        view = duel.view(own)
        assert view.verified, "both decks are opened and hold every card played"
        tally.matches[view.outcome] += 1
        for counter, round_ in zip(tally.rounds, view.rounds, strict=False):
            counter[round_.outcome] += 1
    return tally


def shares(results: Counter[Outcome | None]) -> str:
    count = results.total()
    won, drawn, lost = (results[outcome] / count for outcome in ("won", "draw", "lost"))
    return f"won {won:.1%}, drew {drawn:.1%}, lost {lost:.1%} of {count:,}"
