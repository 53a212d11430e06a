"""What carries messages to the other phone: this tab's connection, or another tab's."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.core.clock import Clock
from game.core.game import Refusal
from game.storage.documents import Documents

if TYPE_CHECKING:
    from game.rtc.pairing import Pairing


class Borrowed(Protocol):
    """Another tab's connection, used from here."""

    state: str

    def send(self, text: str) -> None: ...
    def heard(self, word: str, text: str) -> None: ...
    def end(self) -> None: ...


class Lent(Protocol):
    """This tab's connection, used from another."""

    def opened(self) -> None: ...
    def received(self, text: str) -> None: ...
    def heard(self, word: str, text: str) -> None: ...
    def end(self) -> None: ...


class Events(NamedTuple):
    changed: Callable[[], None]
    opened: Callable[[], None]
    received: Callable[[str], None]
    refused: Callable[[Refusal], None]


class Transport:
    def __init__(
        self, make_rtc: Callable[[], Any], documents: Documents, clock: Clock, events: Events
    ) -> None:
        self._make_rtc, self._documents, self._clock = make_rtc, documents, clock
        self.events = events
        self.borrowed: Borrowed | None = None
        self.lent: Lent | None = None

    @cached_property
    def pairing(self) -> Pairing:
        """Made on first use: a player on one phone never pays for its code."""
        from game.rtc.pairing import Pairing

        events = self.events._replace(opened=self._opened, received=self._received)
        return Pairing(self._make_rtc(), self._documents, self._clock, *events)

    def _opened(self) -> None:
        if self.borrowed:  # This tab has a connection of its own now.
            self.borrowed.end()
        (self.lent or self.events).opened()

    def _received(self, text: str) -> None:
        (self.lent or self.events).received(text)

    @property
    def state(self) -> str:
        if self.borrowed and self.borrowed.state:
            return self.borrowed.state
        if self.lent:
            return "lent"
        return self.pairing.state if "pairing" in vars(self) else "idle"

    @property
    def connected(self) -> bool:
        return self.state == "connected"

    def send(self, text: str) -> None:
        (self.borrowed or self.pairing).send(text)

    def wake(self) -> None:
        if self.state != "idle":
            self.pairing.wake()

    def part_from_other_tab(self) -> None:
        if end := self.borrowed or self.lent:
            end.end()

    def drop(self) -> None:
        self.part_from_other_tab()
        self.pairing.drop()

    def close(self) -> None:
        if "pairing" in vars(self):
            self.drop()
            self.pairing.close()
