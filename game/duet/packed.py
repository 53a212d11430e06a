"""A set-up with built-in words, in 50 bytes. docs/formats.md has the layout."""

from __future__ import annotations

from functools import lru_cache

from game.core import packing, shape
from game.core.game import Json, Unreadable
from game.core.once import once_per_object
from game.duet.deal import LIST_VERSION, word_list
from game.duet.moves import CELLS
from game.duet.setup import Setup, read_setup

_PAIRS = [a + b for a in "GNX" for b in "GNX"]


@lru_cache(maxsize=2)
def _built_in(language: str, version: int) -> tuple[str, ...]:
    try:
        return tuple(word_list(shape.name(language), version))
    except OSError:
        raise Unreadable("needs_update") from None


@once_per_object
def pack(raw: Json) -> bytes | None:
    setup = read_setup(raw)
    try:
        words = _built_in(setup.language, LIST_VERSION)
        places = [words.index(word) for word in setup.words]
    except (Unreadable, ValueError):
        return None
    cells = 0
    for place, a, b in zip(places, setup.key["A"], setup.key["B"], strict=True):
        cells = (cells * len(words) + place) * len(_PAIRS) + _PAIRS.index(a + b)
    head = packing.text(setup.language) + bytes((LIST_VERSION, setup.turns, setup.mistakes))
    return head + cells.to_bytes((cells.bit_length() + 7) // 8) if setup.to_json() == raw else None


def unpack(data: bytes) -> Json:
    reader = packing.Reader(data[:100])
    language, (version, turns, mistakes) = reader.text(), reader.take(3)
    words, cells = _built_in(language, version), reader.fixed(reader.left)
    dealt, key = [], {"A": "", "B": ""}
    for _cell in range(CELLS):
        cells, pair = divmod(cells, len(_PAIRS))
        cells, place = divmod(cells, len(words))
        dealt.append(words[place])
        key = {"A": _PAIRS[pair][0] + key["A"], "B": _PAIRS[pair][1] + key["B"]}
    return Setup(
        tuple(reversed(dealt)), {"A": key["A"], "B": key["B"]}, turns, mistakes, language
    ).to_json()
