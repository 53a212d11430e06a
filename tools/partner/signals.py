"""Arithmetic shared by the signals of every language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from math import log10

import numpy as np

from tools.partner.encoder import Array, unit
from tools.partner.vocabulary import vocabulary

Links = dict[tuple[str, str], float]
Signal = Callable[[tuple[str, ...]], Array]
Recipe = dict[Signal, float]
# People's clues are mostly common words, so those set the scale.
_COMMON = 15_000


def standard(scores: Array) -> Array:
    """Standard deviations from each board word's mean, so that no word is close to everything."""
    common = scores[:_COMMON][scores[:_COMMON].any(1)]
    standardised = (scores - common.mean(0)) / np.maximum(common.std(0), 1e-6)
    return standardised * scores.any(1, keepdims=True)


def blend(recipe: Recipe, board: tuple[str, ...]) -> Array:
    total: Array = sum(weight * signal(board) for signal, weight in recipe.items())
    # A clue that is somewhat close to every word, like "thing", points at none.
    return standard(total - total.mean(1, keepdims=True))


def closeness(clues: Array, board: Array) -> Array:
    """Standardised cosines, about the clues' centre. A word without a vector gets zeros."""
    centre = clues[:_COMMON].mean(0)
    clues, board = (unit(side - centre) * side.any(1, keepdims=True) for side in (clues, board))
    return standard(clues @ board.T)


@cache
def informative(language: str) -> dict[str, float]:
    """From 0 for words as common as "the" to 1 for words rarer than one in 30,000."""
    frequency = vocabulary(language).frequency
    return {word: min(1, max(0, (-log10(f + 1e-9) - 2.75) / 1.75)) for word, f in frequency.items()}


def link_matrix(links: Links, clues: Sequence[str], board: Sequence[str]) -> Array:
    """A link counts whichever of its two words is the clue."""
    rows = {word: row for row, word in enumerate(clues)}
    columns = {word: column for column, word in enumerate(board)}
    matrix = np.zeros((len(clues), len(board)), dtype=np.float32)
    for pair, strength in links.items():
        for clue, word in (pair, pair[::-1]):
            if word in columns and clue in rows:
                place = rows[clue], columns[word]
                matrix[place] = max(matrix[place], strength)
    return matrix
