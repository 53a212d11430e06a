"""The line to the other phone: pairing, staying together and getting back together."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from game.app.pairing import frames
from game.app.pairing.call import Call
from game.app.pairing.handshake import Handshake, read_handshake, write_handshake
from game.app.pairing.memory import Memory
from game.app.pairing.ports import Rtc
from game.app.pairing.sdp import Contact
from game.app.pairing.servers import Reach, servers_for
from game.app.pairing.trouble import TROUBLE_SECONDS, likely_cause
from game.app.ports import Clock, Store
from game.core.codes import Code
from game.core.game import Refusal

State = Literal[
    "idle",
    "preparing",  # looking for this phone's addresses; no code yet
    "inviting",  # showing an invite and waiting for the reply
    "replying",  # showing a reply or rejoin code
    "connecting",  # both codes are in
    "connected",
    "silent",  # the other phone has stopped answering, and may come back by itself
    "lost",  # only a code brings it back
    "failed",  # no code can be made; `trouble` says why
]
STALE_SECONDS: dict[Reach, int] = {"near": 600, "far": 300}
# Chromium lets the public address of an unanswered invite lapse after two minutes.
SPARE_RENEWAL_SECONDS = 100


class Line:
    """Up to three kinds of call: the link in use, an attempt at a new one, and spares.

    A spare is an invite sent ahead over the link. After a reload the other phone still has it,
    so its answer, the rejoin code, is the only code that needs carrying.
    """

    def __init__(
        self,
        rtc: Rtc,
        store: Store,
        clock: Clock,
        on_change: Callable[[], None],
        on_open: Callable[[], None],
        on_message: Callable[[str], None],
        on_error: Callable[[Refusal], None] = lambda refusal: None,
    ) -> None:
        self.memory = Memory(store)
        self.reach: Reach = "near"
        self.game = 0
        # True from a call to `reconnect`, or a rejoin code, until a new pairing begins.
        self.rejoining = False
        self._rtc, self._clock = rtc, clock
        self._on_change, self._on_open = on_change, on_open
        self.got_message, self.got_nonsense = on_message, on_error
        self._link: Call | None = None
        self._attempt: Call | None = None
        self._spares: list[Call] = []
        self._was_linked = False
        self._end_attempt()
        self._shown = self._appearance()

    @property
    def state(self) -> State:
        if self._attempt:
            if not self.code_kind:
                return "connecting"
            if not self.code:
                return "preparing"
            return "inviting" if self.code_kind == "invite" else "replying"
        if self._link:
            return "connected" if self._link.answering else "silent"
        if self.trouble:
            return "failed"
        return "lost" if self._was_linked else "idle"

    def invite(self, reach: Reach = "near", game: int = 0) -> None:
        """Begin a new pairing, leaving any earlier partner. `game` is a byte for the guest."""
        self._leave()
        self.reach, self.game = reach, game
        self._dial("invite")

    def reconnect(self, fresh: bool = False, reach: Reach | None = None, game: int = 0) -> None:
        """Make a rejoin code if possible, else an invite. A silent link may still heal first."""
        if self.state == "connected":
            return
        spare = self.memory.their_spare(self._clock.now())
        self.rejoining, self.game = True, game
        self.reach = reach or (spare.reach if spare else self.reach)
        if spare and not fresh and spare.reach == self.reach:
            self._dial("rejoin", spare)
        else:
            self._dial("invite")

    def take(self, code: Code) -> None:
        """Act on the other phone's code. A refusal changes nothing, and so does a repeat."""
        theirs = read_handshake(code)
        if self.memory.knows("made", theirs.contact.id):
            raise Refusal(f"own_{theirs.kind}")
        if any(call and call.remote == theirs.contact for call in (self._attempt, self._link)):
            if self._attempt and self._attempt.remote == theirs.contact:
                return
            raise Refusal("already_connected" if self.state == "connected" else "code_used")
        if self.memory.knows("used", theirs.contact.id):
            raise Refusal("code_used")
        if theirs.kind == "invite":
            self._take_invite(theirs)
        elif theirs.kind == "reply":
            self._take_reply(theirs)
        else:
            self._take_rejoin(theirs)

    def awaits(self, code: Code) -> bool:
        """Whether this page holds the invite that a reply or rejoin code answers."""
        try:
            theirs = read_handshake(code)
        except Refusal:
            return False
        return theirs.kind != "invite" and self._asker(theirs) is not None

    def asked_elsewhere(self, code: Code) -> bool:
        """Whether a code answers an invite made in this browser, but in some other tab."""
        group = {"reply": "made", "rejoin": "spares"}.get(code.kind)
        if group is None or self.state != "idle":
            return False
        theirs = read_handshake(code)
        spent = self.memory.knows("used", theirs.contact.id)
        return not spent and self.memory.knows(group, theirs.about)

    def send(self, message: str) -> bool:
        """False, and nothing is sent, while the other phone does not answer."""
        parts = frames.split(message)
        if not (self._link and self._link.answering):
            return False
        for part in parts:
            self._link.send(part)
        return True

    def wake(self) -> None:
        """The page is visible, or the network is back: check at once."""
        for call in (self._link, self._attempt):
            if call:
                call.wake()

    def cancel(self) -> None:
        """Drop the code on show, keeping the link and the way back to the partner."""
        self._end_attempt()
        self._announce()

    def close(self) -> None:
        self._leave()
        self._announce()

    def _take_invite(self, invite: Handshake) -> None:
        if self.state == "inviting" and not self.rejoining:
            raise Refusal("invite_not_reply")
        self._leave()
        self.reach, self.game = invite.reach, invite.game
        self._dial("reply", invite)

    def _take_reply(self, reply: Handshake) -> None:
        call = self._asker(reply)
        if call is None:
            if self.memory.knows("made", reply.about):
                raise Refusal("reply_old")
            raise Refusal("reply_foreign" if self.state == "inviting" else "reply_not_invite")
        self._accept(call, reply)

    def _take_rejoin(self, rejoin: Handshake) -> None:
        call = self._asker(rejoin)
        if call:
            self.rejoining = True
            self._accept(call, rejoin)
        elif self.state == "connected":
            raise Refusal("already_connected")
        elif self.memory.knows("spares", rejoin.about):
            # Our end of it went with a reload, so a code has to travel the other way.
            if self.code_kind != ("rejoin" if rejoin.holds_spare else "invite"):
                self.reconnect(fresh=not rejoin.holds_spare, reach=rejoin.reach)
            self.turned = True
            self._announce()
        else:
            raise Refusal("rejoin_old")

    def _asker(self, answer: Handshake) -> Call | None:
        for call in (self._attempt, *self._spares):
            if call and call.local and call.local.id == answer.about and call.remote is None:
                return call
        return None

    def _accept(self, call: Call, answer: Handshake) -> None:
        if call is self._attempt:
            call.cancel("stale")
            self._attempt = None
        else:
            self._spares.remove(call)
        self._end_attempt()
        self._attempt = call
        call.accept(answer)
        self._expect_link(call)
        self._announce()

    def _dial(self, kind: str, invite: Handshake | None = None) -> None:
        self._end_attempt()
        call = self._attempt = self._new_call()
        if call is None:
            self.trouble = "no_webrtc"
        elif invite is None:
            self.code_kind = kind
            call.offer()
        else:
            self.code_kind = kind
            # Only a warning: the two phones' clocks may disagree.
            age = self._clock.now() - (invite.about + 1) * 60
            self.stale = kind == "reply" and age > STALE_SECONDS[self.reach]
            call.answer(invite)
        self._announce()

    def _new_call(self) -> Call | None:
        servers = servers_for(self.reach, self.memory.servers())
        try:
            return Call(self._rtc, self._clock, self, self.reach, servers)
        except Refusal:
            return None

    def _expect_link(self, call: Call) -> None:
        def worry() -> None:
            self.trouble = likely_cause(call)
            self._announce()

        call.after("trouble", TROUBLE_SECONDS, worry)

    def _go_stale(self) -> None:
        self.stale = True
        self._announce()

    def _renew_spare(self) -> None:
        if not (self._link and self._link.answering):
            return
        # The last one stays, in case the link dies before the new one has crossed.
        while len(self._spares) > 1:
            self._spares.pop(0).close()
        if spare := self._new_call():
            self._spares.append(spare)
            spare.offer()
        if self.reach == "far":
            self._link.after("spare", SPARE_RENEWAL_SECONDS, self._renew_spare)

    def _end_attempt(self) -> None:
        if self._attempt:
            self._attempt.close()
        self._attempt = None
        self.code = self.code_kind = self.trouble = ""
        self.stale = False
        # The code just taken cannot work, and the other phone must take the one on show.
        self.turned = False

    def _leave(self) -> None:
        self._end_attempt()
        for call in (self._link, *self._spares):
            if call:
                call.close()
        self._link, self._spares = None, []
        self.rejoining = self._was_linked = False
        self.memory.forget_partner()

    def _appearance(self) -> tuple[object, ...]:
        return self.state, self.code, self.code_kind, self.stale, self.trouble, self.turned

    def _announce(self) -> None:
        if self._shown != self._appearance():
            self._shown = self._appearance()
            self._on_change()

    # CallEvents

    def described(self, call: Call, local: Contact) -> None:
        about = call.remote.id if call.remote else int(self._clock.now() // 60)
        kind = self.code_kind if call is self._attempt else "invite"
        holds_spare = kind == "rejoin" and bool(self._spares)
        code = write_handshake(Handshake(kind, local, call.reach, self.game, about, holds_spare))
        if not local.addresses:
            call.ended()
        elif call is self._attempt:
            self.memory.note("made", local.id)
            self.code = code
            call.after("stale", STALE_SECONDS[call.reach], self._go_stale)
            if call.remote:
                self._expect_link(call)
            self._announce()
        elif call in self._spares and self._link:
            self.memory.note("spares", local.id)
            self._link.send(frames.SPARE + code)

    def answered(self, call: Call) -> None:
        if call is self._attempt:
            if self._link:
                self._link.close()
            self._link, self._attempt, self._was_linked = call, None, True
            call.cancel("stale")
            call.cancel("trouble")
            if call.remote:
                self.memory.note("used", call.remote.id)
        self._end_attempt()
        self._renew_spare()
        self._announce()
        self._on_open()

    def fell_silent(self, call: Call) -> None:
        self._announce()

    def ended(self, call: Call) -> None:
        if call is self._link:
            self._link = None
        elif call is self._attempt:
            self._end_attempt()
            self.trouble = likely_cause(call)
        elif call in self._spares:
            self._spares.remove(call)
        self._announce()

    def got_spare(self, code: str) -> None:
        self.memory.keep_their_spare(code, self._clock.now())
