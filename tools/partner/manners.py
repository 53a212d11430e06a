"""Which words the partner may say. It understands far more."""

from __future__ import annotations

import re

from game.duet.partner.spelling import tidy
from tools.partner import written
from tools.partner.paths import data_lines


def givable(language: str) -> list[str]:
    """The inoffensive clues that have a line of their own, which names all that they attract."""
    entries = " ".join(data_lines(f"unsaid-{language}.txt")).split()
    banned = re.compile("|".join(tidy(entry).replace("*", ".*") for entry in entries))
    return [
        clue
        for clue in written.lines(language, "clues")
        if clue.isalpha() and not banned.fullmatch(tidy(clue))
    ]
