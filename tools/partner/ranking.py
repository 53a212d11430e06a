"""Correct the summed signals by a model's ranking of the board words for a clue.

The other opinions say whether a link exists. A guess turns on which of two links is the stronger.
"""

from __future__ import annotations

import numpy as np

from tools.partner import written
from tools.partner.paths import board_words
from tools.partner.rows import base, row_of, written_words
from tools.partner.signals import Array

# The strength of each mark from 1 to 9, at which the signals have about as many links.
_STRENGTHS = (2.5, 3.5, 4.5, 5.5, 6.6, 7.8, 9.1, 10.6, 13.0)
_TRUST = 0.6
_OTHER_FORM = 0.4  # The trust in the ranking of "hoodie" for "hoodies".


def corrected(language: str, signals: Array) -> Array:
    columns = {word: column for column, word in enumerate(board_words(language))}
    ranked, result = written.ranked(language), signals.copy()
    for clue in written_words(language):
        if marks := ranked.get(clue) or ranked.get(base(language, clue)):
            row, trust = row_of(language, clue), _TRUST if clue in ranked else _OTHER_FORM
            named = [_STRENGTHS[mark - 1] for mark in marks.values()]
            # A word left out is no stronger than the last one named.
            opinion = np.minimum(signals[row], min(named))
            opinion[[columns[word] for word in marks]] = named
            result[row] = trust * opinion + (1 - trust) * signals[row]
    return result
