"""Build the shipped tables: `python -m tools.partner.build [en] [pl] [ru]`."""

from __future__ import annotations

import sys

import numpy as np

from game.core.languages import COMPUTER
from game.duet.partner import table_path
from game.duet.partner.spelling import fold
from game.duet.partner.table import STEP
from tools.partner import english, written
from tools.partner.kinship import kin
from tools.partner.manners import givable
from tools.partner.morphology import forms
from tools.partner.pack import BoardWord, pack
from tools.partner.paths import ROOT, board_words
from tools.partner.rows import clues, row_of
from tools.partner.strengths import links, namesakes, strengths
from tools.partner.vocabulary import vocabulary

# The weakest link that is stored, by row. Rarer clues lose more, to save room.
_FLOORS = {0: 0.63, 15_000: 0.75, 30_000: 0.88, 56_000: 1.2}


def _forms(language: str, word: str) -> set[str]:
    pairs = english.spellings() if language == "en" else ()
    spellings = {word}.union(*(pair for pair in pairs if word in pair))
    return {form for spelling in spellings for form in forms(language, spelling)}


def build(language: str) -> bytes:
    # Clues to give come first, then the other written words; the commonest lead in each group.
    said = {row_of(language, clue): clue for clue in givable(language)}
    unwritten = ~links(language).any(1)
    unwritten[[row for row, _ in namesakes(language)]] = False
    order = sorted(range(len(unwritten)), key=lambda row: (row not in said, unwritten[row]))
    words = [said.get(row) or clues(language)[row] for row in order]
    scores = strengths(language)[order]
    levels = np.rint(scores / STEP).astype(int)
    floors = np.interp(np.arange(len(words)), list(_FLOORS), list(_FLOORS.values()))
    to_give = words[: len(said)]
    folded = [fold(clue) for clue in to_give]
    entries, sound = {}, written.fit_to_give(language)
    for column, word in enumerate(board_words(language)):
        kept = np.flatnonzero(scores[:, column] >= floors)
        relatives = kin(language, word, folded, scores[: len(said), column].tolist())
        fit = [row for row, clue in enumerate(to_give) if (clue, word) in sound]
        entries[word] = BoardWord(
            sorted(_forms(language, word)),
            relatives,
            zip(kept.tolist(), levels[kept, column].tolist(), strict=True),
            [row for row in fit if row not in relatives],
        )
    spelt = dict(zip(order, words, strict=True))
    inflected = vocabulary(language).forms.items()
    lemmas = {form: spelt[row_of(language, word)] for form, word in inflected}
    return pack(language, words, len(said), lemmas, entries, int((~unwritten).sum()))


def main() -> None:
    for language in sys.argv[1:] or COMPUTER:
        table = build(language)
        (ROOT / "static" / table_path(language)).write_bytes(table)
        print(f"{language}: {len(table):,} bytes, {len(givable(language)):,} clues to give")


if __name__ == "__main__":
    main()
