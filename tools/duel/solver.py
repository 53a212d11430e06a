"""Runs the compiled solver (solver.cpp), which `make duel-table` builds."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable, Sequence
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple

from game.duel.cards import PAIRS, POSITIONS, SWAPS, Card, CardSet
from game.duel.computer.endgame import worth
from game.duel.computer.table import CARDS, Policy, Start, start_of

PROGRAM = Path(__file__).parents[2] / "build/duel/solver"
MAX_SWAPS = 6
EVERY_START = [Start(row, pick) for row in permutations(range(CARDS), 3) for pick in POSITIONS]


class Line(NamedTuple):
    weight: float
    policy: Policy


Strategy = dict[Start, Line]
# How many of the most used starts to keep, and how many iterations to run on them.
Phase = tuple[int, int]


def solve(
    cards: CardSet,
    starts: Sequence[Start],
    phases: Iterable[Phase],
    random_share: float = 0,
    rivals: Sequence[Start] = EVERY_START,
) -> Strategy:
    """The best play from `starts` against a rival who is random in `random_share` of rounds."""
    words = [*_openings(starts), *_openings(rivals), random_share]
    strategy = {}
    for line in run("solve", cards, words + [n for phase in phases for n in phase]):
        number, weight, *rest = line.split()
        entries = [int(word) for word in rest[:-1]]
        policy = {entries[i]: tuple(entries[i + 1 : i + 5]) for i in range(0, len(entries), 5)}
        strategy[start_of(int(number))] = Line(float(weight), policy)
    return strategy


def value(
    cards: CardSet, starts: Sequence[Start], rivals: Sequence[Start], iterations: int
) -> float:
    """What the solved strategy secures in a round, before it is rounded to eighths."""
    words = [*_openings(starts), *_openings(rivals), 0, len(starts), iterations]
    return -float(run("value", cards, words)[0])


def rate(cards: CardSet, strategy: Strategy, rivals: Sequence[Start] = EVERY_START) -> float:
    """What an exact best response gains in a round, with a win at 1 and a loss at -1."""
    words: list[float] = [*_openings(list(strategy)), *_openings(rivals)]
    for start, (weight, policy) in strategy.items():
        words += [start.number, weight]
        words += [n for key, parts in policy.items() for n in (key, *parts)]
        words.append(0)
    return float(run("rate", cards, words)[0])


def run(command: str, cards: CardSet, words: Iterable[float]) -> list[str]:
    if len(cards) != CARDS:
        raise ValueError(f"the solver takes sets of {CARDS} cards")
    described = [word for card in cards for word in _describe(card, cards)]
    text = " ".join(map(str, (*described, *words)))
    done = subprocess.run(
        [PROGRAM, command], input=text, stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout.splitlines()


def _openings(starts: Sequence[Start]) -> list[int]:
    return [len(starts), *(start.number for start in starts)]


def _describe(card: Card, cards: CardSet) -> list[int]:
    ability = card.on_reveal
    options = [
        (not ability.forced)
        + sum(2 << n for n, pair in enumerate(PAIRS) if SWAPS[ability.swap].allows(at, pair))
        if ability
        else 0
        for at in POSITIONS
    ]
    situations = product(cards, POSITIONS, (-1, 0, 1), range(MAX_SWAPS + 1))
    return [
        ability.order if ability else -1,
        int(ability is not None and ability.row == "enemy"),
        int(card.switch_off is not None),
        *options,
        *(worth(card, *situation) for situation in situations),
    ]
