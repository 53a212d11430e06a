"""How strongly each clue suggests each board word: the written links, and what they imply.

Every matrix has a clue a row and a word of our list a column.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from functools import cache
from math import log
from os.path import commonprefix

import numpy as np

from tools.partner import english, ranking, vectors, written
from tools.partner.paths import board_words
from tools.partner.rows import base, by_spelling, clues, row_of, spelling, written_words
from tools.partner.signals import Array, centred, standard, unit
from tools.partner.vocabulary import vocabulary

# The weights of the signals, and of the three within the vectors' own.
_WRITTEN, _VECTORS, _SAME_STEM = 3.4, 0.55, 1.5
_THE_WORD, _ALL_LINKS, _NEAREST_LINKS = 0.4, 0.7, 0.5
_ITSELF = 10.0  # A board word's strength for itself, which its other names take over.
# The chance that an opinion is right about a loose, a plain and a sure link.
_CHANCES = {
    "words": (0.45, 0.65, 0.85),
    "hinted": (0.25, 0.4, 0.55),
    "senses": (0.25, 0.45, 0.7),
    "clues": (0.35, 0.6, 0.85),
    "heard": (0.3, 0.5, 0.7),
    "graded": (0.2, 0.35, 0.5),
    "guessed": (0.22,),
}
_BACKWARDS = 0.5  # A link between two board words, read the other way.
_OTHER_FORM = 0.7
_RIDGE = 10
_SHARPNESS = 14  # The higher, the more the very nearest associations count.
_FORMS_A_VECTOR = 5
_SHORTEST_STEM = 4
_STRANGERS, _RELATIVES = 0.1, 0.4  # How near the vectors of two words are.


@cache
def evidence(language: str) -> Array:
    """From 0 up. Opinions that agree add up, and the forms of a word share their links."""
    columns = {word: column for column, word in enumerate(board_words(language))}
    total = np.zeros((len(clues(language)), len(columns)), dtype=np.float32)
    for kind, chances in _CHANCES.items():
        for clue, word, grade in written.links(language, kind):
            chance = chances[grade - written.LOOSE]
            total[row_of(language, clue), columns[word]] -= log(1 - chance)
            if clue in columns:
                total[row_of(language, word), columns[clue]] -= log(1 - _BACKWARDS * chance)
    forms = defaultdict(list)
    for entry in written_words(language):
        forms[row_of(language, base(language, entry))].append(row_of(language, entry))
    for first, rows in forms.items():
        group = [first, *rows]
        total[group] = np.maximum(total[group], _OTHER_FORM * total[group].max(0))
    return total


@cache
def links(language: str) -> Array:
    """The chance that some opinion is right about a link."""
    return 1 - np.exp(-evidence(language))


def _telling(linked: Array) -> Array:
    """A clue with many links says less about each."""
    return linked / np.sqrt(np.maximum(linked.sum(1, keepdims=True), 1))


@cache
def _points(language: str) -> Array:
    groups = {word: [word, base(language, word)] for word in clues(language)}
    for form, word in vocabulary(language).forms.items():
        groups.get(word, []).append(form)
    # Each form has a vector; their mean is steadier and carries less grammar.
    encode = vectors.of(language).encode
    points = unit(np.array([encode(g[: _FORMS_A_VECTOR + 1]).sum(0) for g in groups.values()]))
    return unit(points - points[links(language).any(1)].mean(0)) * points.any(1, keepdims=True)


def by_vectors(language: str) -> Array:
    """Nearness to the word itself, to its associations as a whole, and to the nearest of them."""
    points, board = _points(language), board_words(language)
    known = np.flatnonzero(links(language).any(1) & points.any(1))
    taught, telling = points[known], _telling(links(language)[known])
    word = points @ points[[row_of(language, word) for word in board]].T
    spread = taught.T @ taught + _RIDGE * np.eye(points.shape[1], dtype=np.float32)
    whole = points @ np.linalg.solve(spread, taught.T @ telling)  # a ridge regression
    # One direction for all the associations buries a word's rarer senses.
    nearest = np.zeros_like(whole)
    for rows in np.array_split(np.flatnonzero(points.any(1)), 50):
        near = np.exp(_SHARPNESS * (points[rows] @ taught.T))
        near[rows[:, None] == known] = 0
        nearest[rows] = centred(np.log(near @ telling))
    total = _THE_WORD * standard(word, known) + _ALL_LINKS * standard(whole, known)
    total += _NEAREST_LINKS * standard(nearest, known)
    if language == "en":
        total += english.likeness([base("en", clue) for clue in clues("en")], board)
    return standard(centred(total), known)


def by_stem(language: str) -> Array:
    """The links of words that start alike, unless their vectors part them: канат, канал."""
    linked, rows, points = links(language).copy(), by_spelling(language), _points(language)
    for column, word in enumerate(board_words(language)):
        linked[row_of(language, word), column] = 1.5
    known = sorted(word for word, row in rows.items() if linked[row].any())
    result = np.zeros_like(linked)
    for word, row in rows.items():
        stem = word[: max(_SHORTEST_STEM, (len(word) + 1) // 2)]
        others = known[bisect_left(known, stem) : bisect_left(known, stem + "\uffff")]
        for other in others if len(word) >= _SHORTEST_STEM else ():
            if other != word:
                likeness = 2 * len(commonprefix([word, other])) / (len(word) + len(other))
                near = float(points[row] @ points[rows[other]]) or _RELATIVES  # 0: no vector
                kinship = min(1, max(0, near - _STRANGERS) / (_RELATIVES - _STRANGERS))
                weight = kinship * likeness**2
                np.maximum(result[row], weight * linked[rows[other]], out=result[row])
    return result


def namesakes(language: str) -> list[tuple[int, int]]:
    """Pairs of rows, of which the first means all that the second does."""
    pairs = list(written.of_same(language).items())
    if language == "en":
        pairs += [each for pair in english.spellings() for each in (pair, pair[::-1])]
    rows = by_spelling(language)
    spelt = ((spelling(other), spelling(word)) for other, word in pairs)
    return [(rows[other], rows[word]) for other, word in spelt if other in rows and word in rows]


def strengths(language: str) -> Array:
    total = _WRITTEN * np.sqrt(evidence(language))
    total += _VECTORS * np.maximum(by_vectors(language), 0)
    total += _SAME_STEM * by_stem(language)
    total = ranking.corrected(language, total)
    columns = {row_of(language, word): n for n, word in enumerate(board_words(language))}
    for other, row in namesakes(language):
        np.maximum(total[other], total[row], out=total[other])
        if row in columns:
            total[other, columns[row]] = max(total[other, columns[row]], _ITSELF)
    return total
