"""Print links that nobody has written, for a model to grade: `python -m tools.partner.propose pl`.

They are the nearest that the vectors see to each clue that may be given. Most are wrong.
"""

from __future__ import annotations

import argparse

import numpy as np

from game.core.languages import COMPUTER
from tools.partner.manners import givable
from tools.partner.paths import board_words
from tools.partner.rows import row_of
from tools.partner.strengths import links, strengths

_PROPOSALS = 70  # for a clue. Four in five of the links that are missing lie about this near.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=COMPUTER)
    language = parser.parse_args().language
    board = np.array(board_words(language))
    unwritten = np.where(links(language) > 0, -1, strengths(language))
    for clue in givable(language):
        nearest = board[np.argsort(-unwritten[row_of(language, clue)])]
        print(f"{clue}:", *nearest[nearest != clue][:_PROPOSALS])


if __name__ == "__main__":
    main()
