"""Cards and their vocabulary. An editor lists these tables; the rules read their meaning."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

DECK_SIZE = 5
POSITIONS = (0, 1, 2)
POSITION_NAMES = ("left", "centre", "right")
Pair = tuple[int, int]
PAIRS: tuple[Pair, ...] = ((0, 1), (0, 2), (1, 2))


def opposite(position: int) -> int:
    """Positions count from their owner's left, and the players sit face to face."""
    return 2 - position


class OnReveal(NamedTuple):
    order: int
    swap: str
    row: str
    forced: bool = False


class Condition(NamedTuple):
    kind: str
    value: int | str


class Modifier(NamedTuple):
    target: str
    amount: int
    condition: Condition | None = None


class Card(NamedTuple):
    id: str
    name: str
    strength: int
    on_reveal: OnReveal | None = None
    switch_off: str | None = None
    modifiers: tuple[Modifier, ...] = ()


CardSet = tuple[Card, ...]


class SwapKind(NamedTuple):
    rows: tuple[str, ...]
    # Whether a card standing at a position may swap a pair.
    allows: Callable[[int, Pair], bool]


class Target(NamedTuple):
    row: str
    # Whether a card standing at the first position reaches the second.
    reaches: Callable[[int, int], bool]


SWAPS = {
    "any_two": SwapKind(("own", "enemy"), lambda at, pair: True),
    "self_and_neighbour": SwapKind(("own",), lambda at, pair: at in pair and 1 in pair),
    "other_two": SwapKind(("own",), lambda at, pair: at not in pair),
    "opposite_and_neighbour": SwapKind(
        ("enemy",), lambda at, pair: opposite(at) in pair and 1 in pair
    ),
}

SWITCH_OFFS = ("opposite",)

TARGETS = {
    "self": Target("own", lambda at, to: to == at),
    "neighbours": Target("own", lambda at, to: abs(to - at) == 1),
    "left_neighbour": Target("own", lambda at, to: to == at - 1),
    "right_neighbour": Target("own", lambda at, to: to == at + 1),
    "all_to_left": Target("own", lambda at, to: to < at),
    "all_to_right": Target("own", lambda at, to: to > at),
    "own_others": Target("own", lambda at, to: to != at),
    "own_row": Target("own", lambda at, to: True),
    "own_left": Target("own", lambda at, to: to == 0),
    "own_centre": Target("own", lambda at, to: to == 1),
    "own_right": Target("own", lambda at, to: to == 2),
    "opposite": Target("enemy", lambda at, to: to == opposite(at)),
    "enemy_row": Target("enemy", lambda at, to: True),
}

STRENGTHS = range(-99, 100)
AMOUNTS = range(-99, 100)
ORDERS = range(100)

# Each condition with the values that it takes.
CONDITIONS: dict[str, range | tuple[str, ...]] = {
    "swaps_at_least": range(1, 7),
    "revealed": ("before_opposite", "after_opposite", "with_opposite"),
    "opposite_printed_at_least": STRENGTHS,
    "opposite_printed_at_most": STRENGTHS,
    "position": POSITION_NAMES,
}
