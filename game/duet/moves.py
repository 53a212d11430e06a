"""Duet's moves, and the short actions that record them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.core import shape
from game.core.game import Unreadable

CELLS = 25
LONGEST_CLUE = 40
ANY = 10  # as a clue's number: as many words as the guesser likes
NUMBERS = range(ANY + 1)


class Clue(NamedTuple):
    """ "I said it". The word is empty if it was spoken. Only the computer records its cells."""

    word: str = ""
    number: int = 0
    meant: tuple[int, ...] = ()


class Guess(NamedTuple):
    cell: int


class Stop(NamedTuple):
    letter: str = "s"


class Penalty(NamedTuple):
    letter: str = "p"


class HandOver(NamedTuple):
    """In sudden death, let the partner guess."""

    letter: str = "h"


class TakeBack(NamedTuple):
    """Withdraw my clue, before the first guess."""

    letter: str = "b"


class Hint(NamedTuple):
    """The giver has asked the computer for a clue."""

    letter: str = "i"


Move = Clue | Guess | Stop | Penalty | HandOver | TakeBack | Hint
_PLAIN: dict[str, Move] = {"s": Stop(), "p": Penalty(), "h": HandOver()}


def to_action(move: Move, turn: int) -> str:
    if isinstance(move, Guess):
        return f"g{move.cell}"
    if isinstance(move, TakeBack):
        return f"{move.letter}{turn}"
    if not isinstance(move, Clue):
        return move.letter
    if not move.word:
        return f"c{turn}"
    return f"c{turn}:{move.number}:{','.join(map(str, move.meant))}:{move.word}"


@lru_cache(maxsize=256)
def from_action(action: str) -> tuple[Move, int | None]:
    """The move, and for a clue, a take-back or a hint the turn that it claims."""
    if action in _PLAIN:
        return _PLAIN[action], None
    if action == Hint().letter:
        return Hint(), 0
    if action.startswith(TakeBack().letter):
        return TakeBack(), _number(action[1:], 99)
    if action.startswith("g"):
        return Guess(_number(action[1:], CELLS - 1)), None
    parts = action[1:].split(":", 3)
    if not action.startswith("c") or len(parts) not in (1, 4):
        raise Unreadable("malformed")
    turn = _number(parts[0], 99)
    if len(parts) == 1:
        return Clue(), turn
    number = _number(parts[1], ANY)
    meant = tuple(_number(cell, CELLS - 1) for cell in parts[2].split(",") if cell)
    return Clue(shape.text(parts[3], LONGEST_CLUE, 1), number, meant), turn


def from_format_1(action: str) -> str:
    """It wrote a take-back, a hint and the number ANY as clues with spare commas."""
    parts = action.split(":", 3)
    if len(parts) < 4 or not parts[2].startswith(","):
        return action
    start, number, meant, word = parts
    if meant in (",,", ",,,"):
        return f"b{start[1:]}" if meant == ",," else "i"
    return f"{start}:{ANY if number == '9' else number}:{meant[1:]}:{word}"


def _number(digits: str, most: int) -> int:
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 2):
        raise Unreadable("malformed")
    return shape.whole(int(digits), 0, most)
