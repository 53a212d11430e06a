"""Every clue that a table knows, and its row in the matrices."""

from __future__ import annotations

from functools import cache

from game.duet.partner.spelling import tidy
from tools.partner import written
from tools.partner.morphology import lemma
from tools.partner.vocabulary import vocabulary


def spelling(word: str) -> str:
    """As the partner looks a word up."""
    return tidy(word).replace("-", "")


@cache
def written_words(language: str) -> list[str]:
    kinds = (*written.BY_CLUE, *written.BY_BOARD_WORD)
    linked = (clue for kind in kinds for clue, _, _ in written.links(language, kind))
    same = (word for pair in written.of_same(language).items() for word in pair)
    return list(dict.fromkeys([*linked, *written.ranked(language), *same]))


def base(language: str, word: str) -> str:
    word = word.replace("-", "")
    return word if word in vocabulary(language).frequency else lemma(language, word).word


@cache
def clues(language: str) -> list[str]:
    """The vocabulary, commonest first, and then the written words that it lacks."""
    entries = [entry.replace("-", "") for entry in written_words(language)]
    found: dict[str, str] = {}
    for word in (*vocabulary(language).words, *entries, *(base(language, e) for e in entries)):
        found.setdefault(spelling(word), word)
    return list(found.values())


@cache
def by_spelling(language: str) -> dict[str, int]:
    return {spelling(word): row for row, word in enumerate(clues(language))}


def row_of(language: str, word: str) -> int:
    return by_spelling(language)[spelling(word)]
