"""Every code comes in here, whether pasted, scanned or opened as a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.codes import Code
from game.core.game import Refusal, Unreadable
from game.core.paste import find_code
from game.ui import routes

if TYPE_CHECKING:
    from game.ui.shell import Shell

_TAKERS = {
    "invite": "pairing.take:take",
    "reply": "pairing.take:take",
    "rejoin": "pairing.take:take",
    "moves": "play.carry:take",
    "table": "duet.table:take",
    "words": "words.editor:take",
    "cards": "duel.take:take",
}


def take_text(shell: Shell, text: str) -> None:
    try:
        code: Code = find_code(text)
    except Unreadable as refusal:
        if refusal.code != "code_missing" or not routes.load("duet.table:take_digits")(shell, text):
            raise
    else:
        routes.load(_TAKERS[code.kind])(shell, code)


def take_link(shell: Shell, fragment: str) -> None:
    try:
        take_text(shell, fragment)
    except Refusal:
        if shell.route == "home":  # Where the message stays, beside a place to try again.
            shell.go("join")
        raise
