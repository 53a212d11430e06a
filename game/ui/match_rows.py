"""A saved match as one line of a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, small, span, strong

from game.app.games import GAMES
from game.app.save import Save
from game.ui import names
from game.ui.i18n import _
from game.ui.parts import icon, tappable

if TYPE_CHECKING:
    from game.ui.shell import Shell


def _standing(save: Save) -> str:
    if save.outcome is None:
        return _("Continue")
    if save.outcome == "draw":
        return _("Draw")
    if save.mode == "one-phone" and not GAMES[save.match.game].co_operative:
        return _("Finished")
    return _("Won") if save.outcome == "won" else _("Lost")


def match_row(shell: Shell, save: Save) -> Node:
    match = save.match
    facts = [save.partner or names.mode(save.mode), shell.device.date(save.updated)]
    return tappable(
        "go",
        f"match/{match.id}",
        f"match-{match.id}",
        class_=["match-row", f"of-{match.game}", {"unfinished": save.outcome is None}],
    )[
        span(".match-text")[
            strong[f"{names.game(match.game)} · {_standing(save)}"], small[" · ".join(facts)]
        ],
        icon("next"),
    ]
