"""`make duel-timing`: how long the opponent takes to load its table and to move, in Pyodide."""

from __future__ import annotations

from random import Random
from time import perf_counter

import js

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


def processor_ms() -> float:
    """Node's processor time, which other work on the machine does not inflate."""
    used = js.process.cpuUsage()
    return float(used.user + used.system) / 1000


def time_moves(name: str, opponent: Opponent, cards: CardSet, matches: int) -> None:
    elapsed, worked = [], []

    def timed(view: View, rng: Random) -> Move:
        began, used = perf_counter(), processor_ms()
        move = opponent.choose(view, rng)
        elapsed.append((perf_counter() - began) * 1000)
        worked.append(processor_ms() - used)
        return move

    play_matches(cards, Opponent("easy"), timed, matches, seed=1)
    for kind, times in (("elapsed", sorted(elapsed)), ("processor", sorted(worked))):
        median, slowest = times[len(times) // 2], times[-1]
        print(f"{name}, {kind}: median {median:.0f} ms, slowest {slowest:.0f} ms of {len(times)}")


def main() -> None:
    data = assets.read(TABLE)
    began = perf_counter()
    hard = Opponent("hard", data)
    print(f"loading {len(data):,} bytes of table: {(perf_counter() - began) * 1000:.0f} ms")
    time_moves("hard", hard, house_set(), 50)
    time_moves("medium", Opponent("medium"), house_set(), 10)
    time_moves("hard without the table", Opponent("hard"), house_set(), 10)
    time_moves("hard with the heaviest set", hard, heaviest_set(), 5)
