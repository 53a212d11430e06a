"""Letters as codes, for when there is no link."""

from __future__ import annotations

from game.app.letter import Letter, read_letter, write_letter
from game.app.post import LONGEST_MESSAGE
from game.app.save import Save
from game.core import codes, shape
from game.core.game import Unreadable


def moves_code(save: Save, name: str, *, whole: bool = False) -> str:
    letter = write_letter(save, name, whole=whole)
    return codes.wrap("moves", codes.deflate(shape.dump(letter).encode()))


def read_moves(payload: bytes) -> Letter:
    try:
        return read_letter(shape.parse_any(codes.inflate(payload, LONGEST_MESSAGE)))
    except Unreadable as refusal:
        raise (Unreadable("moves_malformed") if refusal.code == "malformed" else refusal) from None
