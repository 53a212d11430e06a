"""Fetches the computer's table for a match, and shows how that is going."""

from __future__ import annotations

from htpy import Node, div, h2, p, progress

from game.app.computer import ComputerSeat
from game.core.game import Unreadable
from game.ui.i18n import _
from game.ui.parts import button, icon
from game.ui.play.board import Board


class ComputerGuest:
    def __init__(self, board: Board) -> None:
        self._board, self._shell = board, board.shell
        self._seat: ComputerSeat | None = None
        self._gone = False
        self.load()

    def load(self) -> None:
        self._share, self._failed = 0.0, False
        if path := self._board.computer_file():
            self._shell.release.fetch(path, self._progress, self._arrived)
        else:
            self._sit(None)

    def _progress(self, share: float) -> None:
        if share - self._share >= 0.05:
            self._share = share
            self._shell.changed()

    def _arrived(self, table: bytes | None) -> None:
        if table is None:
            self._failed = True
        elif not self._gone:
            self._sit(table)
        self._shell.changed()

    def _sit(self, table: bytes | None) -> None:
        try:
            choose = self._board.make_computer(table)
        except Unreadable:
            self._failed = True
        else:
            self._seat = ComputerSeat(self._board.sitting, self._shell.phone.clock, choose)

    def wake(self) -> None:
        if self._seat:
            self._seat.wake(self._board.computer_pause())

    def move_now(self) -> None:
        if self._seat:
            self._seat.move()

    def leave(self) -> None:
        self._gone = True
        if self._seat:
            self._seat.leave()

    def cover(self) -> Node:
        if self._seat:
            return None
        if self._failed:
            return div(".cover")[
                icon("computer"),
                h2[_("The computer player is not on this phone yet")],
                p[_("It needs the internet once. Your game is saved; connect and try again.")],
                button(_("Try again"), "retry_computer", kind="primary", testid="retry-computer"),
            ]
        return div(".cover")[
            icon("computer"),
            h2("#waking")[_("Waking the computer…")],
            progress(max=100, value=int(self._share * 100), aria_labelledby="waking"),
        ]
