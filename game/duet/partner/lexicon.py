"""From a typed word to the table's rows: inflections, diminutives, typos and joined words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from game.duet.partner.diminutives import full_forms
from game.duet.partner.spelling import fold, slips, tidy

ALPHABETS = {
    "en": "abcdefghijklmnopqrstuvwxyz",
    "pl": "abcdefghijklmnopqrstuvwxyz",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}
LONGEST_ENDING = 7
SHORTEST_STEM = 2
_LONGEST_WORD = 24
_JOINTS = {"en": "", "pl": "o", "ru": "ое"}  # The vowels that join two words into one.
# What stands between the two words of a phrase that is run together: gameofthrones.
_BETWEEN = {"en": "and n of ofthe the in to", "pl": "i w z na do", "ru": "и в с на"}
_VOWELS = "aeiouyаеиоуыэюяьъ"
# Letters and pairs that sound alike, and so are mixed up.
_SOUNDS = (("ph", "f"), ("rz", "z"), ("ch", "h"), ("ck", "k"), ("c", "k"), ("z", "s"), ("з", "с"))
# What a reading must gain on the board, in the table's strengths, to be believed.
_OTHER_LEMMA, _DIMINUTIVE, _JOINED, _TYPO, _BY_EAR = 0.5, 0.25, 0.5, 0.5, 1.25
_TWO_SLIPS = 2.5
_SHORT_PART = {2: 2.0, 3: 0.5}
_RARE = 2.0  # "villian" is far likelier to be "villain" than "Gillian".


class Reading(NamedTuple):
    rows: tuple[int, ...]  # two for a joined word
    doubt: float = 0.0


class Lexicon:
    def __init__(
        self,
        language: str,
        words: Sequence[str],
        endings: Mapping[str, Sequence[str]],
        irregular: Mapping[str, int],
        linked: int,
    ) -> None:
        """The first `linked` words have written links."""
        self._language, self._linked = language, linked
        self._alphabet, self._words = ALPHABETS[language], words
        self._endings, self._irregular = endings, irregular
        self._plain = fold("\n".join(words)).split("\n")
        self._first = dict(zip(reversed(self._plain), range(len(words) - 1, -1, -1), strict=True))
        self._twins: dict[str, list[int]] = {}
        for row, plain in enumerate(self._plain):
            if self._first[plain] != row:
                self._twins.setdefault(plain, []).append(row)

    def is_headword(self, word: str) -> bool:
        return any(tidy(self._words[row]) == tidy(word) for row in self._rows(fold(word)))

    def lemmas(self, word: str) -> list[int]:
        """The rows of which a correctly spelt word may be a form, the likeliest first."""
        plain = fold(word)
        rows = self._rows(plain)
        exact = [row for row in rows if tidy(self._words[row]) == tidy(word)]
        if exact:
            return exact if tidy(word) != plain else list(dict.fromkeys(exact + rows))
        if plain in self._irregular:
            rows.insert(0, self._irregular[plain])
        for cut in range(len(plain), max(SHORTEST_STEM, len(plain) - LONGEST_ENDING) - 1, -1):
            for ending in self._endings.get(plain[cut:], ()):
                rows += self._rows(plain[:cut] + ending)
        return list(dict.fromkeys(rows))

    def readings(self, word: str) -> list[Reading]:
        """All that a typed word may stand for. Guesses are made only if it is no known word."""
        whole = re.sub(r"'s$|[-']", "", tidy(word))
        if len(whole) > _LONGEST_WORD:
            return []
        rows = self.lemmas(whole)
        found = [Reading((row,), _OTHER_LEMMA * bool(place)) for place, row in enumerate(rows)]
        plain = fold(whole)
        if not rows or rows[0] >= self._linked:
            doubt = _DIMINUTIVE + 0.5 * bool(rows)
            found += [Reading((row,), doubt) for row in self._undiminished(plain, rows)]
        if plain in self._first or plain in self._irregular or len(plain) < 4 or plain.isdigit():
            return found
        return found + self._mended(plain, bool(rows))

    def joins(self, word: str, part: str) -> bool:
        """Whether a typed word is `part` and another word, in either order: rooftops."""
        part = fold(part)
        starts = [part, *(part.rstrip(_VOWELS) + vowel for vowel in _JOINTS[self._language])]
        for whole in (fold(word), *(self._plain[row] for row in self.lemmas(word)[:1])):
            rests = [whole[len(start) :] for start in starts if whole.startswith(start)]
            rests += [whole[: -len(part)]] * whole.endswith(part)
            lemmas = (row for rest in rests if len(rest) > 2 for row in self.lemmas(rest)[:1])
            if any(row < self._linked for row in lemmas):
                return True
        return False

    def _mended(self, plain: str, inflected: bool) -> list[Reading]:
        found = [Reading((row,), _TYPO + 0.5 * inflected) for row in self._typos(plain)]
        if not inflected:
            if not found:
                found += [Reading((row,), _BY_EAR) for row in self._by_ear(plain)]
                found += [Reading((row,), _TWO_SLIPS) for row in self._two_slips(plain)]
            found += self._halves(plain)
        rare = [max(reading.rows) >= self._linked for reading in found]
        if all(rare):
            return found
        return [Reading(r.rows, r.doubt + _RARE * n) for r, n in zip(found, rare, strict=True)]

    def _undiminished(self, plain: str, lemmas: Sequence[int]) -> list[int]:
        spellings = (plain, *(self._plain[row] for row in lemmas[:1]))
        words = (word for spelling in spellings for word in full_forms(self._language, spelling))
        return sorted({row for word in words for row in self._rows(word) if row < self._linked})

    def _rows(self, plain: str) -> list[int]:
        return [self._first[plain], *self._twins.get(plain, ())] if plain in self._first else []

    def _typos(self, plain: str) -> list[int]:
        near = slips(plain, self._alphabet)
        rows = {row for spelling in near for row in self._rows(spelling)}
        # A typo in an inflected word: the ending is right and the stem is not.
        for size in (1, 2, 3) if not rows and len(plain) > 5 else ():
            for ending in self._endings.get(plain[-size:], ())[:3]:
                stems = slips(plain[:-size], self._alphabet)
                rows.update(row for stem in stems for row in self._rows(stem + ending))
        return sorted(rows)

    def _halves(self, plain: str) -> Iterator[Reading]:
        for cut, between in product(range(2, len(plain)), ["", *_BETWEEN[self._language].split()]):
            first, second = plain[:cut], plain[cut + len(between) :]
            shorter, longer = sorted((len(first), len(second)))
            if plain.startswith(between, cut) and shorter > 1 and shorter + longer > 5:
                head, tail = self.lemmas(first), self.lemmas(second)
                if head and tail:
                    doubt = _JOINED * (1 + bool(between)) + _SHORT_PART.get(shorter, 0)
                    yield Reading((head[0], tail[0]), doubt)

    def _two_slips(self, plain: str) -> list[int]:
        if len(plain) < 7:
            return []
        near, letters = slips(plain, self._alphabet), set(plain)
        return [
            row
            for row, word in enumerate(self._plain[: self._linked])
            if word[0] == plain[0]
            and abs(len(word) - len(plain)) < 3
            and len(letters.symmetric_difference(word)) < 4
            and not near.isdisjoint(slips(word, plain))
        ]

    def _by_ear(self, plain: str) -> list[int]:
        """Words with the same consonants, for a long word that is more than one slip away."""
        sound = _consonants(plain)
        if len(plain) < 6 or len(sound) < 4:
            return []
        start, size = plain[0], len(plain)
        return [
            row
            for row, word in enumerate(self._plain)
            if word[0] == start and abs(len(word) - size) < 3 and _consonants(word) == sound
        ]


def _consonants(plain: str) -> list[str]:
    for spelling, sound in _SOUNDS:
        plain = plain.replace(spelling, sound)
    letters = zip(plain, " " + plain, strict=False)
    return [letter for letter, last in letters if letter != last and letter not in _VOWELS]
