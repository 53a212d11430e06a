"""Read the model-written associations; associations/README.md has the format. Pure Python."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "associations"
SURE, PLAIN, LOOSE = 3, 2, 1
# Each kind of file is one opinion, written without sight of the others' grades.
BY_BOARD_WORD = ("words", "hinted", "senses")
BY_CLUE = ("clues", "heard", "graded", "guessed")
# What the grades of a link must add up to for it to be given.
_ENOUGH = 3
# A link that came unprompted counts double.
_SEEN = {"clues": 2, "heard": 2, "graded": 1, "guessed": 1}
_FAINTEST_MARKS = 2  # A ranking ends with words that have no real link.

# The grade of each entry, by the word that heads its line.
Lines = dict[str, dict[str, int]]


@cache
def lines(language: str, kind: str) -> Lines:
    read: Lines = {}
    for place, line in _lines(language, kind):
        head, colon, rest = line.partition(":")
        if not colon or rest.count("|") != 2:
            raise ValueError(f"{place}: expected `word: sure | plain | loose`")
        entries = read.setdefault(head.strip(), {})
        for level, words in zip((SURE, PLAIN, LOOSE), rest.split("|"), strict=True):
            for word in words.split():
                entries[word] = max(level, entries.get(word, 0))
    return read


def links(language: str, kind: str) -> Iterator[tuple[str, str, int]]:
    """A clue, a board word and their grade, whichever of the two heads the line."""
    for head, line in lines(language, kind).items():
        for entry, grade in line.items():
            yield (head, entry, grade) if kind in BY_CLUE else (entry, head, grade)


@cache
def ranked(language: str) -> Lines:
    """For each clue, its likeliest board words, with marks from 9 down to 1."""
    read: Lines = {}
    for place, line in _lines(language, "ranked"):
        clue, _, rest = line.partition(":")
        if not re.fullmatch(r"(?: [1-9](?: [^\s\d]+)+)+", rest):
            raise ValueError(f"{place}: expected `clue: 9 word word 6 word`")
        groups = re.findall(r"(\d)(\D+)", rest)
        read[clue] = {word: int(mark) for mark, words in groups for word in words.split()}
    return read


@cache
def of_same(language: str) -> dict[str, str]:
    """Slang, short forms and numerals, each with the plain word that it stands for."""
    same = (line.partition(":") for _, line in _lines(language, "same"))
    return {other: word for word, _, others in same for other in others.split()}


@cache
def of_faint(language: str) -> set[tuple[str, str]]:
    """Clues and board words whose loose link is far-fetched."""
    faint = (line.partition(":") for _, line in _lines(language, "faint"))
    return {(clue, word) for clue, _, words in faint for word in words.split()}


@cache
def fit_to_give(language: str) -> set[tuple[str, str]]:
    """The clues and board words of the links that a guesser would see.

    That a board word brings a clue to mind is never enough: the guesser starts from the clue.
    """
    from_word: Counter[tuple[str, str]] = Counter()
    from_clue: Counter[tuple[str, str]] = Counter()
    for kind in BY_BOARD_WORD:
        for clue, word, grade in links(language, kind):
            from_word[clue, word] += grade
    for kind, weight in _SEEN.items():
        for clue, word, grade in links(language, kind):
            from_clue[clue, word] += weight * grade
    for clue, marks in ranked(language).items():
        for word, mark in marks.items():
            from_clue[clue, word] += max(0, mark - _FAINTEST_MARKS)
    faint = of_faint(language)
    return {
        link
        for link, seen in from_clue.items()
        if seen + min(from_word[link], PLAIN) >= _ENOUGH and link not in faint
    }


def _lines(language: str, kind: str) -> Iterator[tuple[str, str]]:
    """Each with its place, for a message."""
    file = FOLDER / language / f"{kind}.txt"
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{file}, line {number}", line
