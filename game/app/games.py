"""The games on offer. Each is imported only when it is played."""

from __future__ import annotations

from importlib import import_module
from typing import Any, NamedTuple

from game.app.vault import Vault
from game.core.game import Game


class Kind(NamedTuple):
    # Partners share the outcome and keep no secrets, so either phone can restore the other's.
    co_operative: bool
    # A module whose `remember(vault, state)` hears of each match as it begins and as it ends.
    shelf: str = ""

    def remember(self, vault: Vault, state: Any) -> None:
        if self.shelf:
            import_module(self.shelf).remember(vault, state)


GAMES = {
    "duet": Kind(co_operative=True, shelf="game.app.duet_shelf"),
    "duel": Kind(co_operative=False),
}


def engine(name: str) -> Game[Any, Any, Any]:
    game: Game[Any, Any, Any] = import_module(f"game.{name}.game").GAME
    return game


def computer_table(language: str) -> str:
    """The Duet partner's file, named here so that asking after it imports no partner."""
    return f"computer/duet-{language}.bin"
