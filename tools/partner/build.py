"""Build the shipped tables: `python -m tools.partner.build [en] [pl] [ru]`."""

from __future__ import annotations

import sys
from collections.abc import Sequence

import numpy as np

from game.duet.deal import LANGUAGES
from game.duet.partner import table_path
from game.duet.partner.spelling import fold
from game.duet.partner.table import STEP
from tools.partner import english, slavic
from tools.partner.kinship import kin
from tools.partner.manners import givable
from tools.partner.morphology import forms
from tools.partner.pack import BoardWord, pack
from tools.partner.paths import ROOT, board_words
from tools.partner.signals import Recipe, blend
from tools.partner.vocabulary import vocabulary

RECIPES = {"en": english.RECIPE, "pl": slavic.POLISH, "ru": slavic.RUSSIAN}
# Two parts of each recipe with no source in common, for playing one against the other.
HALVES = {
    "en": english.HALVES,
    "pl": slavic.halves(slavic.POLISH),
    "ru": slavic.halves(slavic.RUSSIAN),
}
# The weakest link that is stored, by row. Rarer clues lose more, to save room.
_FLOORS = {0: 1.0, 15_000: 1.1, 30_000: 1.5, 56_000: 2.0}
_CEILING = 10.0
_WORTH_VOUCHING = 1.8  # Weaker links are given only as a last resort.


def build(language: str, board: Sequence[str], recipe: Recipe | None = None) -> bytes:
    known, said = vocabulary(language), givable(language)
    clues = list(dict.fromkeys(said + known.words))
    rows = {word: row for row, word in enumerate(known.words)}
    scores = blend(recipe or RECIPES[language], tuple(board))
    scores = scores[[rows[clue] for clue in clues]]
    levels = np.rint(np.minimum(scores, _CEILING) / STEP).astype(int)
    floors = np.interp(np.arange(len(clues)), list(_FLOORS), list(_FLOORS.values()))
    unvouched = np.zeros((len(said), len(board)), dtype=bool)
    if language != "en" and recipe is None:
        vouched = slavic.vouched(language, tuple(board))[[rows[clue] for clue in said]]
        unvouched = ~vouched & (scores[: len(said)] >= _WORTH_VOUCHING)
    folded = [fold(clue) for clue in said]
    entries = {}
    for column, word in enumerate(board):
        kept = np.flatnonzero(scores[:, column] >= floors)
        entries[word] = BoardWord(
            sorted(forms(language, word)),
            kin(language, word, folded, scores[: len(said), column].tolist()),
            zip(kept.tolist(), levels[kept, column].tolist(), strict=True),
            np.flatnonzero(unvouched[:, column]).tolist(),
        )
    return pack(language, clues, len(said), known.forms, entries)


def main() -> None:
    for language in sys.argv[1:] or LANGUAGES:
        table = build(language, board_words(language))
        (ROOT / "static" / table_path(language)).write_bytes(table)
        print(f"{language}: {len(table):,} bytes, {len(givable(language)):,} clues to give")


if __name__ == "__main__":
    main()
