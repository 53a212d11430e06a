"""The match screen's menu."""

from __future__ import annotations

from htpy import Node, div, p

from game.app.save import LONGEST_NOTES
from game.ui.i18n import _
from game.ui.parts import button, sheet, text_field
from game.ui.play.board import Board


def menu(board: Board, *, private: bool) -> Node:
    save = board.sitting.save
    return sheet(
        _("Menu"),
        div(".rows")[
            board.shell.release.update_waiting()
            and button(
                _("Update the app and keep this game"), "update", kind="row", symbol="download"
            ),
            private and board.menu(),
            save.mode == "one-phone"
            and not save.outcome
            and button(_("Pass the phone"), "pass_phone", kind="row", symbol="one-phone"),
            save.outcome and button(_("Replay"), "replay", kind="row", symbol="clock"),
            button(_("Rules"), "go", f"rules/{save.match.game}", kind="row", symbol="book"),
            save.mode == "two-phones"
            and button(_("Connection"), "sheet", "link", kind="row", symbol="two-phones"),
            button(_("Settings"), "go", "settings", kind="row", symbol="sliders"),
            not save.outcome
            and private
            and button(
                _("Give up"), "sheet", "give_up", kind="row", symbol="flag", testid="give-up"
            ),
        ],
    )


def notes(text: str) -> Node:
    return sheet(
        _("Notes"),
        p(".hint")[_("Jot the clues down: they help in sudden death. Notes stay on this phone.")],
        text_field(_("Notes"), "notes", text, rows=7, maxlength=LONGEST_NOTES, data_live=True),
    )
