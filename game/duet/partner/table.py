"""The table of how strongly each clue suggests each board word. tools/partner/pack.py writes it.

After the magic comes a CRC-32 of the rest, and then zlib sections, each led by its length: a JSON
header, the clue words (one a row), and one column for each board word. A column holds the gaps
between the rows that it lists, and then their strengths in quarters, a byte each.
"""

from __future__ import annotations

import json
import zlib
from itertools import accumulate

from game.core.game import Refusal, Unreadable

MAGIC = b"VAVduet3"
STEP = 0.25
# Weak links are left out of a table, and count as this.
UNLISTED = 0.25
COLUMNS_KEPT = 100  # A long evening must not unpack the whole table.

Column = dict[int, float]


class ClueModel:
    def __init__(self, data: bytes, columns_kept: int = COLUMNS_KEPT) -> None:
        self._columns_kept = columns_kept
        try:
            header_section, words, *columns = _sections(data)
            header = json.loads(zlib.decompress(header_section))
            self.clues: list[str] = zlib.decompress(words).decode().split("\n")
            self.language: str = header["language"]
            # The first rows are fit to be given as clues; the others are only understood.
            self.givable: int = header["givable"]
            self.linked: int = header["linked"]  # Later rows have no written link.
            self.endings: dict[str, list[str]] = header["endings"]
            self.irregular: dict[str, int] = header["irregular"]
            self._board: dict[str, tuple[list[str], list[int]]] = header["board"]
            self._written: dict[str, list[int]] = header["written"]
            self._packed = dict(zip(self._board, columns, strict=True))
        except (ValueError, KeyError, TypeError, zlib.error) as error:
            raise Unreadable("table_damaged") from error
        self._columns: dict[str, Column] = {}

    @property
    def board_words(self) -> list[str]:
        return list(self._board)

    def column(self, word: str) -> Column:
        """Strength by row: unrelated words stay under 2, plain links pass 5 and sure ones 8."""
        if word not in self._columns:
            if word not in self._packed:
                raise Refusal("partner_word_unknown", word=word)
            if len(self._columns) >= self._columns_kept:
                del self._columns[next(iter(self._columns))]
            data = zlib.decompress(self._packed[word])
            half = len(data) // 2
            entries = zip(accumulate(data[:half]), data[half:], strict=True)
            self._columns[word] = {row: level * STEP for row, level in entries if level}
        return self._columns[word]

    def forms(self, word: str) -> list[str]:
        """A board word's inflected forms, itself included."""
        return self._board[word][0]

    def kin(self, word: str) -> list[int]:
        """The givable rows that may share a root with a board word."""
        return self._board[word][1]

    def written(self, word: str) -> list[int]:
        """The rows that may be given for a board word, since the associations link the two."""
        return list(accumulate(self._written[word]))


def _sections(data: bytes) -> list[bytes]:
    start = len(MAGIC) + 4
    if data[:start] != MAGIC + zlib.crc32(data[start:]).to_bytes(4):
        raise ValueError("not a whole table")
    sections = []
    while start < len(data):
        end = start + 4 + int.from_bytes(data[start : start + 4])
        sections.append(data[start + 4 : end])
        start = end
    return sections
