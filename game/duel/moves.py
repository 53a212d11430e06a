"""What a player decides. Cards are named by id; positions count from their row's owner's left."""

from __future__ import annotations

from typing import NamedTuple


class ChooseDeck(NamedTuple):
    cards: tuple[str, ...]


class LayRow(NamedTuple):
    cards: tuple[str, ...]


class Pick(NamedTuple):
    position: int


class Swap(NamedTuple):
    """Two positions in the row that the ability acts on, or None to pass."""

    positions: tuple[int, int] | None


PASS = Swap(None)
Move = ChooseDeck | LayRow | Pick | Swap
