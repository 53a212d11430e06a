"""The games on offer. Each is imported only when it is played."""

from __future__ import annotations

from importlib import import_module
from typing import Any, NamedTuple

from game.core.game import Game


class Kind(NamedTuple):
    # Partners share the outcome and keep no secrets, so either phone can restore the other's.
    co_operative: bool


GAMES = {
    "duet": Kind(co_operative=True),
    "duel": Kind(co_operative=False),
}


def engine(name: str) -> Game[Any, Any, Any]:
    game: Game[Any, Any, Any] = import_module(f"game.{name}.game").GAME
    return game
