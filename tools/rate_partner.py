"""Rate the Duet partner's guessing on a file of English clues by people.

Each line is JSON: `clue`, the `remaining` words, the intended `targets`, and `giver.assassin`.
A table is built for the file's words by the shipped recipe, and the shipped guesser picks from it.
The clues play no part in building it. The last line printed is JSON with the shares.
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from game.duet.partner import Partner
from tools.partner.paths import SOURCES
from tools.partner.trials import Labelled, rate


def read_clues(text: str) -> list[Labelled]:
    clues = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            lists = entry["remaining"], entry["targets"], entry["giver"]["assassin"]
            board, targets, assassins = ([word.lower() for word in words] for words in lists)
            if not board:
                raise ValueError("no words remain")
            clues.append(Labelled(entry["clue"].lower(), board, targets, assassins))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"line {number} is not a clue ({error!r})") from error
    if not clues:
        raise ValueError("it holds no clues")
    return clues


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    try:
        clues = read_clues(file.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        sys.exit(f"{file}: {error}")
    try:
        from tools.partner.build import build

        words = sorted({word for clue in clues for word in clue.board})
        print(f"Building a table for {len(words)} words; a first run takes minutes.", flush=True)
        table = build("en", words)
    except (ImportError, FileNotFoundError) as error:
        sys.exit(f"{error}\nRun `make partner-data` first; it fills {SOURCES}.")
    print(json.dumps(rate(Partner(table), clues)))


if __name__ == "__main__":
    main()
