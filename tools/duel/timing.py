"""`make duel-timing`: how long the opponent takes to load its table and to move, in Pyodide."""

from __future__ import annotations

from random import Random
from time import perf_counter

from game.core import assets
from game.duel.card_sets import MAX_CARDS, MAX_MODIFIERS, house_set
from game.duel.cards import Card, CardSet, Condition, Modifier, OnReveal
from game.duel.computer import TABLE, Opponent
from game.duel.moves import Move
from game.duel.view import View
from tools.duel.matches import play_matches


def heaviest_set() -> CardSet:
    """As many cards, swaps and conditions as a set may have."""
    bonus = Modifier("own_row", 1, Condition("opposite_printed_at_most", 5))
    return tuple(
        Card(f"c{n}", f"C{n}", n % 9, OnReveal(n, "any_two", "own"), None, (bonus,) * MAX_MODIFIERS)
        for n in range(MAX_CARDS)
    )


def time_moves(name: str, opponent: Opponent, cards: CardSet, matches: int) -> None:
    times = []

    def timed(view: View, rng: Random) -> Move:
        began = perf_counter()
        move = opponent.choose(view, rng)
        times.append((perf_counter() - began) * 1000)
        return move

    play_matches(cards, Opponent("easy"), timed, matches, seed=1)
    times.sort()
    median, slowest = times[len(times) // 2], times[-1]
    print(f"{name}: median {median:.0f} ms, slowest {slowest:.0f} ms of {len(times)} moves")


def main() -> None:
    data = assets.read(TABLE)
    began = perf_counter()
    hard = Opponent("hard", data)
    print(f"loading {len(data):,} bytes of table: {(perf_counter() - began) * 1000:.0f} ms")
    time_moves("hard", hard, house_set(), 50)
    time_moves("medium", Opponent("medium"), house_set(), 10)
    time_moves("hard without the table", Opponent("hard"), house_set(), 10)
    time_moves("hard with the heaviest set", hard, heaviest_set(), 5)
