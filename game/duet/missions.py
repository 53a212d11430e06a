"""The campaign. No two cities share their numbers, so turns and mistakes name the mission."""

from __future__ import annotations

import json
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.core import assets


class Mission(NamedTuple):
    city: str
    turns: int
    mistakes: int
    after: str | None

    def is_open(self, won: Collection[str]) -> bool:
        return self.after is None or self.after in won or self.city in won


@cache
def missions() -> tuple[Mission, ...]:
    return tuple(Mission(**row) for row in json.loads(assets.read("duet/missions.json")))


def mission_of(turns: int, mistakes: int) -> Mission | None:
    return next((m for m in missions() if (m.turns, m.mistakes) == (turns, mistakes)), None)
