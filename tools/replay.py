"""Plays scripts, one JSON object a line on standard input, and prints a result for each."""

from __future__ import annotations

import json
import sys
from importlib import import_module

from game.app.games import GAMES
from game.core import shape
from game.core.game import Json, Refusal


def result_of(line: str) -> dict[str, Json]:
    try:
        script = shape.parse(line)
        game = shape.one_of(script.get("game"), GAMES)
        result: dict[str, Json] = import_module(f"game.{game}.script").play(script)
    except Refusal as refusal:
        return {"error": refusal.code, **refusal.details}
    except (LookupError, TypeError, ValueError) as error:
        return {"error": "malformed", "cause": repr(error)}
    return result


def main() -> int:
    failed = False
    for number, line in enumerate(sys.stdin, 1):
        if script := line.strip("\ufeff \t\r\n"):
            result = result_of(script)
            print(json.dumps(result), flush=True)
            if "error" in result:
                failed = True
                print(f"Line {number} is not a playable script: {result}", file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
