"""Solve the house set and write static/computer/duel.bin. Run it with `make duel-table`."""

from __future__ import annotations

import struct
import zlib
from collections import defaultdict
from itertools import combinations, pairwise
from pathlib import Path

from game.duel.card_sets import house_set
from game.duel.cards import DECK_SIZE, CardSet
from game.duel.computer import TABLE
from game.duel.computer.table import (
    ALL_CARDS,
    CARDS,
    HEADER,
    MAGIC,
    MIXES,
    OPENING,
    PLAN_HEADER,
    Start,
    fingerprint,
    mask_of,
)
from tools.duel.solver import EVERY_START, Phase, Strategy, solve

TABLE_FILE = Path(__file__).parents[2] / "static" / TABLE
DECKS = 100
# People are not perfect. Solving against a rival who is sometimes random costs a little safety,
# wins more against mistakes, and gives sense to positions that a perfect rival never reaches.
RANDOM_SHARE = 0.25
FIRST_ROUND: list[Phase] = [(3960, 150), (900, 150), (450, 200), (300, 200), (220, 500)]
SECOND_ROUND: list[Phase] = [(3960, 40), (150, 40), (90, 40), (64, 100)]
THIRD_ROUND: list[Phase] = [(180, 40), (70, 40), (32, 120)]
RAREST_START = 0.0005


def solve_round(cards: CardSet, starts: list[Start], phases: list[Phase]) -> Strategy:
    strategy = solve(cards, starts, phases, RANDOM_SHARE)
    return {start: line for start, line in strategy.items() if line.weight >= RAREST_START}


def choose_decks(first_round: Strategy, count: int) -> list[int]:
    """Decks that hold every first row and, after each, leave many good rows still possible."""
    use: dict[int, float] = defaultdict(float)
    for start, line in first_round.items():
        use[start.mask] += line.weight
    every_deck = map(mask_of, combinations(range(CARDS), DECK_SIZE))
    holds = {deck: {row for row in use if row & deck == row} for deck in every_deck}
    possible: dict[int, set[int]] = {row: set() for row in use}

    def doubt(rows: set[int]) -> float:
        return float(sum(use[row] for row in sorted(rows)) ** 0.5)

    def gain(deck: int) -> float:
        held = holds[deck]
        return sum(use[row] * (doubt(possible[row] | held) - doubt(possible[row])) for row in held)

    decks: list[int] = []
    while len(decks) < count or not all(possible.values()):
        homeless = {row for row in use if not possible[row]}
        deck = max((deck for deck in holds if not homeless or holds[deck] & homeless), key=gain)
        decks.append(deck)
        held = holds.pop(deck)
        for row in held:
            possible[row] |= held
    return decks


def build(cards: CardSet) -> dict[int, Strategy]:
    plans = {ALL_CARDS: solve_round(cards, EVERY_START, FIRST_ROUND)}
    firsts = sorted({start.mask for start in plans[ALL_CARDS]})
    decks = choose_decks(plans[ALL_CARDS], DECKS)
    print(f"round 1: {len(plans[ALL_CARDS])} starts from {len(firsts)} trios", flush=True)
    for deck in decks:
        starts = [start for start in EVERY_START if start.mask & deck == start.mask]
        plans[deck] = solve_round(cards, starts, THIRD_ROUND)
    print(f"round 3: {len(decks)} decks", flush=True)
    for first in firsts:
        # Trying only the starts that another plan found useful keeps these trees small.
        useful = {
            start
            for deck in decks
            if deck & first == first
            for start in (*plans[deck], *plans[ALL_CARDS])
            if start.mask & deck == start.mask
        }
        plans[first] = solve_round(cards, sorted(useful), SECOND_ROUND)
    print(f"round 2: {len(firsts)} trios", flush=True)
    return plans


def pack(cards: CardSet, plans: dict[int, Strategy]) -> bytes:
    body = b"".join(_pack_plan(mask, strategy) for mask, strategy in plans.items())
    checked = (HEADER.pack(MAGIC, 0, fingerprint(cards), len(plans)) + body)[len(MAGIC) + 4 :]
    return HEADER.pack(MAGIC, zlib.crc32(checked), fingerprint(cards), len(plans)) + body


def _pack_plan(mask: int, strategy: Strategy) -> bytes:
    codes = {mix: code for code, mix in enumerate(MIXES)}
    index, steps, mixes = b"", list[int](), bytearray()
    # Starts that show the same card first have like keys, and compress best side by side.
    for start in sorted(strategy, key=lambda start: (start.row[start.pick], start.pick, start.row)):
        weight, policy = strategy[start]
        keys = sorted(policy)
        index += OPENING.pack(start.number, max(1, round(weight * 0xFFFF)), len(keys))
        steps += [key - before for before, key in pairwise([0, *keys])]
        mixes += bytes(codes[policy[key]] for key in keys)
    packed = zlib.compress(struct.pack(f"<{len(steps)}I", *steps) + mixes, 9)
    return PLAN_HEADER.pack(mask, len(strategy), len(packed)) + index + packed


if __name__ == "__main__":
    TABLE_FILE.parent.mkdir(exist_ok=True)
    size = TABLE_FILE.write_bytes(pack(house_set(), build(house_set())))
    print(f"wrote {size:,} bytes")
