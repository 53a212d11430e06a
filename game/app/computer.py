"""Seats the computer opposite the player. It gets its own seat's view and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.app.ports import Cancel, Clock
from game.app.sitting import Sitting
from game.core.game import other


class ComputerSeat:
    def __init__(self, sitting: Sitting, clock: Clock, choose: Callable[[Any], Any]) -> None:
        self._sitting, self._clock, self._choose = sitting, clock, choose
        self._seat = other(sitting.save.seat)
        self._pending: Cancel | None = None

    def wake(self, pause: float) -> None:
        """Where both could act, the player goes first."""
        if not self._pending and self._sitting.deciders() == (self._seat,):
            self._pending = self._clock.after(pause, self.move)

    def move(self) -> None:
        self.leave()
        sitting = self._sitting
        if self._seat in sitting.deciders() and not sitting.stale:
            sitting.play(self._seat, self._choose(sitting.view(self._seat)))

    def leave(self) -> None:
        if self._pending:
            self._pending()
        self._pending = None
