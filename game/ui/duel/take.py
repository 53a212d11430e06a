"""Opens a shared card set. It is shown first, and replaces nothing until the player agrees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.codes import Code
from game.ui.duel import own_cards
from game.ui.duel.editor import EditorScreen

if TYPE_CHECKING:
    from game.ui.shell import Shell


def take(shell: Shell, code: Code) -> None:
    cards = own_cards.from_payload(code.payload)
    shell.go("cards")
    assert isinstance(shell.screen, EditorScreen)
    shell.screen.offer(cards)
