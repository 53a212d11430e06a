"""Acts on an invite, reply or rejoin code, from whichever screen or tab it came."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.codes import Code, unwrap, wrap
from game.core.game import Unreadable

if TYPE_CHECKING:
    from game.ui.shell import Shell

# Put before a code by the tab that has taken it.
TAKEN = "taken "


def take(shell: Shell, code: Code) -> None:
    if shell.phone.line.asked_elsewhere(code):
        # A link opens a new tab, while the invite that it answers lives in the old one.
        shell.go(f"handover/{wrap(*code)}", replace=True)
    else:
        take_here(shell, code)


def take_here(shell: Shell, code: Code) -> None:
    shell.phone.line.take(code)
    if code.kind == "invite":
        shell.phone.post.forget_partner()
    stays = code.kind != "invite" and shell.route.startswith("pair/")
    if not stays and shell.route != "join":
        shell.go("join", replace=True)


def heard_from_tab(shell: Shell, text: str) -> None:
    try:
        code = unwrap(text)
    except Unreadable:
        return
    if shell.phone.line.awaits(code):
        take_here(shell, code)
        shell.device.tell_other_tabs(TAKEN + text)
