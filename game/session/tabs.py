"""A reply's link opens a new tab, while the invite that it answers lives in the old one.

No page can bring another to the front. So the old tab makes the connection and lends it: it only
passes messages on, and the player stays in the tab that they opened.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.core.clock import Clock, Timer
from game.core.codes import Code, unwrap, wrap
from game.core.game import Unreadable
from game.core.shuffle import digest
from game.session.transport import Transport

BEAT_SECONDS = 2.5
SILENCE_SECONDS = 8

Tell = Callable[[str], None]


class Borrowed:
    """The new tab's end."""

    def __init__(
        self, transport: Transport, clock: Clock, tell: Tell, changed: Callable[[], None]
    ) -> None:
        self._transport, self._tell, self._changed = transport, tell, changed
        self._silence = Timer(clock)
        self.state = ""  # until that tab answers, since it may have been closed
        self._silence.start(SILENCE_SECONDS, self._lost)

    def send(self, text: str) -> None:
        self._tell(f"out {text}")

    def end(self) -> None:
        self._tell("end")
        self._lost()

    def heard(self, word: str, text: str) -> None:
        if word == "end":
            self._lost()
            return
        self._silence.start(SILENCE_SECONDS, self._lost)
        if word == "in":
            self._transport.events.received(text)
        elif word == "state" and text != self.state:
            self.state = text
            if text == "connected":
                self._transport.pairing.cancel()
                self._transport.events.opened()
            self._changed()

    def _lost(self) -> None:
        self._silence.stop()
        if self._transport.borrowed is self:
            self._transport.borrowed = None
            self._changed()


class Lent:
    """The old tab's end."""

    def __init__(
        self, transport: Transport, clock: Clock, tell: Tell, left: Callable[[], None]
    ) -> None:
        self._transport, self._tell, self._left, self._beat = transport, tell, left, Timer(clock)
        self._report()

    def _report(self) -> None:
        self._tell(f"state {self._transport.pairing.state}")
        self._beat.start(BEAT_SECONDS, self._report)

    def opened(self) -> None:
        self._report()
        self._left()

    def received(self, text: str) -> None:
        self._tell(f"in {text}")

    def heard(self, word: str, text: str) -> None:
        if word == "out":
            self._transport.pairing.send(text)
        elif word == "end":
            self._transport.pairing.drop()
            self.end()

    def end(self) -> None:
        self._tell("end")
        self._beat.stop()
        self._transport.lent = None


class Tabs:
    def __init__(
        self,
        transport: Transport,
        clock: Clock,
        tell: Tell,
        changed: Callable[[], None],
        lent: Callable[[], None],
    ) -> None:
        """`lent` hears that play now goes on in another tab."""
        self._transport, self._clock, self._tell = transport, clock, tell
        self._changed, self._lent = changed, lent
        self._name = ""  # Both ends know it from the handshake, and a third tab does not.

    def asked_elsewhere(self, handshakes: Iterable[Code]) -> Code | None:
        """The one that answers an invite of another tab's."""
        return next(
            (each for each in handshakes if self._transport.pairing.asked_elsewhere(each)), None
        )

    def borrow(self, handshake: Code) -> None:
        if not self._transport.connected:
            tell = self._speaker(wrap(*handshake))
            self._transport.borrowed = Borrowed(self._transport, self._clock, tell, self._changed)
            self._tell(wrap(*handshake))

    def take_back(self) -> None:
        if self._transport.lent:
            self._transport.lent.end()
            if self._transport.connected:
                self._transport.events.opened()

    def heard(self, text: str) -> None:
        name, word, rest = [*text.split(" ", 2), "", ""][:3]
        end = self._transport.borrowed or self._transport.lent
        if word and name == self._name and end:
            end.heard(word, rest)
        elif not word and self._transport.state != "idle":
            self._lend(text)

    def _speaker(self, handshake: str) -> Tell:
        name = self._name = digest(handshake)
        return lambda text: self._tell(f"{name} {text}")

    def _lend(self, text: str) -> None:
        try:
            handshake = unwrap(text)
        except Unreadable:
            return
        if self._transport.pairing.awaits(handshake):
            if self._transport.lent:
                self._transport.lent.end()
            self._transport.pairing.take([handshake], urgent=True)
            self._transport.lent = Lent(
                self._transport, self._clock, self._speaker(text), self._lent
            )
