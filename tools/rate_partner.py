"""Rate the shipped Duet partner's guessing on a file of English clues by people.

Each line is JSON: `clue`, the `remaining` words, the intended `targets`, and `giver.assassin`.
Only turns whose targets are all on our word list count. A board's words that are not on the list
are replaced by random ones that are, several times over. It prints the shares as JSON.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from game.duet.deal import word_list
from tools.partner.trials import Labelled, rate, shipped

BOARDS_A_CLUE = 200  # With 20, the luck of the draw moves the share by over half a point.


def read_clues(text: str) -> list[Labelled]:
    clues = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            lists = entry["remaining"], entry["targets"], entry["giver"]["assassin"]
            board, targets, assassins = ([word.lower() for word in words] for words in lists)
            if not board or not targets:
                raise ValueError("it has no words or no targets")
            clues.append(Labelled(entry["clue"].lower(), board, targets, assassins))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"line {number} is not a clue ({error!r})") from error
    if not clues:
        raise ValueError("it holds no clues")
    return clues


def on_our_words(turn: Labelled, listed: Sequence[str]) -> Iterator[Labelled]:
    foreign = [word for word in turn.board if word not in listed]
    spare = [word for word in listed if word not in (turn.clue, *turn.board)]
    random = Random(turn.clue)
    for _ in range(BOARDS_A_CLUE):
        ours = dict(zip(foreign, random.sample(spare, len(foreign)), strict=True))
        yield turn._replace(
            board=[ours.get(word, word) for word in turn.board],
            assassins=[ours.get(word, word) for word in turn.assassins],
        )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file, listed = parser.parse_args(arguments).file, word_list("en")
    try:
        turns = read_clues(file.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        sys.exit(f"{file}: save it as UTF-8")
    except (OSError, ValueError) as error:
        sys.exit(f"{file}: {error}")
    fitting = [turn for turn in turns if {*turn.intended} <= {*listed} & {*turn.board}]
    if not fitting:
        sys.exit(f"{file}: no turn has all its targets on our word list")
    shares = rate(shipped("en"), (each for turn in fitting for each in on_our_words(turn, listed)))
    print(json.dumps(shares | {"clues": len(fitting), "left_out": len(turns) - len(fitting)}))


if __name__ == "__main__":
    main()
