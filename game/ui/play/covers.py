"""What takes the board's place. None of it holds a secret."""

from __future__ import annotations

from htpy import Node, div, h2, p

from game.ui.i18n import _
from game.ui.parts import button, icon, result
from game.ui.play.board import Board


def hand_over(board: Board) -> Node:
    note = board.hand_over_note()
    return div(".cover.hand-over", data_testid="hand-over")[
        icon("one-phone"),
        p(".eyebrow")[_("Pass the phone")],
        h2[board.name_of(board.seat)],
        note and p[note],
        button(_("I have the phone"), "take_phone", kind="primary", testid="take-phone"),
        p(".hint")[_("The other player looks away.")],
    ]


def other_tab() -> Node:
    return div(".cover", data_testid="other-tab")[
        icon("copy"),
        h2[_("This game is open in another tab")],
        p[_("Only one tab plays at a time, so that no move is lost.")],
        button(_("Play here"), "play_here", kind="primary", testid="play-here"),
    ]


def invitation(preview: Node) -> Node:
    return div(".column.invitation")[
        preview,
        div(".buttons.pinned")[
            button(_("Decline"), "sheet", "decline"),
            button(_("Agree and play"), "agree", kind="primary", testid="agree"),
        ],
    ]


def given_up(board: Board, footer: Node) -> Node:
    sitting = board.sitting
    who = ", ".join(board.name_of(seat) for seat in sitting.save.match.gave_up)
    return div(".cover")[
        icon("flag"),
        result(
            sitting.outcome(board.seat) or "lost",
            _("Game given up"),
            _("Ended early by: {name}").format(name=who),
        ),
        footer,
    ]


def nearly_full() -> str:
    return _("Storage is nearly full. Export a backup in Settings, then delete old games.")
