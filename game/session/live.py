"""The live connection to one other phone: feeds the protocol its events, and does what it asks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.core import shape
from game.core.clock import Clock, Timer
from game.core.codes import Code, wrap
from game.core.game import Json, Refusal, Unreadable, other
from game.match.matches import WholeMatches
from game.match.members import Member, Sides
from game.match.people import aliases
from game.match.save import Save
from game.session.copies import Copies
from game.session.network import Network, Reach, Servers
from game.session.results import Elsewhere, Opened, Taken, claim_of
from game.session.signs import Signs
from game.session.transport import Events, Transport
from game.storage.documents import Documents
from game.sync import effects as do
from game.sync.game_code import GameCode, write_game_code
from game.sync.messages import MOST_FOCUS, Message, read_message, say, say_update
from game.sync.protocol import Sync
from game.sync.update import Update

_UNDER_WAY = ("preparing", "inviting", "replying", "connecting")


class Listener(Protocol):
    def changed(self) -> None: ...
    def refused(self, refusal: Refusal) -> None: ...
    def called_to(self, match_id: str) -> None: ...
    def asked_for_next(self, match_id: str) -> None: ...
    def connected(self) -> None: ...
    def went_to_other_tab(self) -> None: ...
    def show(self, taken: Taken) -> None: ...


def _read_focus(document: dict[str, Json]) -> int:
    return shape.whole(document.get("count"), 0, MOST_FOCUS)


class Live:
    def __init__(
        self,
        copies: Copies,
        matches: WholeMatches,
        documents: Documents,
        clock: Clock,
        make_rtc: Callable[[], Any],
        listener: Listener,
    ) -> None:
        self._copies, self._matches, self._documents = copies, matches, documents
        self._games, self._retry, self._listener = matches.games, Timer(clock), listener
        # The listener is still being made, and has no `refused` yet.
        events = Events(
            listener.changed, self.opened, self.receive, lambda why: listener.refused(why)
        )
        self.transport = Transport(make_rtc, documents, clock, events)
        self.servers = Servers(self.transport, documents)
        self.signs = Signs(self._do, lambda match_id: self.connected and self.focus == match_id)
        self._begin_anew()

    def _begin_anew(self) -> None:
        self._sync = Sync(self._games, self._copies.find, self._copies.update_for)
        self._awaited = ""  # the match that a coming connection is for
        self._invite: Update | None = None  # It is being answered, though nothing is stored yet.
        self._asked_about: set[str] = set()
        self.pair: tuple[Member, Member] | None = None  # me, and the person at the other end

    @property
    def state(self) -> str:
        return self.transport.state

    @property
    def connected(self) -> bool:
        return self.transport.connected

    @property
    def person(self) -> str:
        """Who is at the other end now, by the id that they have here."""
        peer = self.pair[1].id if self.pair and self.connected else ""
        return peer and aliases(self._documents).get(peer, peer)

    @property
    def focus(self) -> str:
        return self._sync.focus

    def is_shared(self, match_id: str) -> bool:
        return match_id in self._sync.shared

    def is_answering(self, match_id: str) -> bool:
        """A code has been made for a match that is not stored here."""
        return match_id in self._asked_about

    def network(self) -> Network:
        pairing = self.transport.pairing
        replying = pairing.code_kind == "reply"
        servers = self.servers.asked_for_address()
        return Network(pairing.state, pairing.reach, pairing.trouble, replying, servers)

    def hang_up(self) -> None:
        self.transport.close()
        self._begin_anew()

    # Handshakes

    def offer(self, save: Save, *, connect: bool, reach: Reach | None) -> None:
        """Get a handshake ready for this match's next code. With `connect`, that is its purpose."""
        if not self._turn_to(save.id, save, insist=connect):
            return
        if connect and not self.connected:
            self.transport.part_from_other_tab()
        pairing = self.transport.pairing
        if not (reach or save.joined or self.is_shared(save.id)):
            reach = "near"  # A server was chosen for an earlier game, if at all.
        waiting = pairing.code_kind not in ("", "reply") if connect else self.state in _UNDER_WAY
        if self.state == "idle" and save.partner is None:
            pairing.invite(reach or pairing.reach)
        elif not self.connected and (reach not in (None, pairing.reach) or not waiting):
            # A move's link asks no server unless this page has already been told to.
            pairing.reconnect(
                not (connect and save.joined), reach or (None if connect else pairing.reach)
            )
        self._focus_on(save)

    def handshakes(self, match_id: str, room: int) -> Sequence[Code] | None:
        """Those for this match's code, or None until they are final."""
        if match_id not in (*self._sync.shared, *self._asked_about):
            return ()
        return None if self.state == "preparing" else self.transport.pairing.handshakes(room)

    def answer(self, code: GameCode, *, as_guest: bool = False) -> None:
        """Take a code's handshakes. With `as_guest`, connecting accepts its invite."""
        update = code.update
        save = self._copies.find(update.id)
        if not code.handshakes or (save and save.seat == update.sender.side):
            return
        if self._turn_to(update.id, save, insist=code.connect, peer=update.sender.id):
            self.transport.pairing.take(code.handshakes, urgent=code.connect)
            self._invite = update if as_guest else None
            if not self.connected:
                self._sync.peer = update.sender.id
            if save:
                self._focus_on(save)
            else:
                self._asked_about.add(update.id)

    def _turn_to(self, match_id: str, save: Save | None, *, insist: bool, peer: str = "") -> bool:
        """Make the connection this match's. One to somebody else is dropped only with `insist`."""
        known = {*self._sync.shared, *self._asked_about}
        ours = match_id in known or bool(save and self.leads_to(save))
        busy = self.state in ("connected", "silent")
        if busy and peer and self._sync.peer not in ("", peer):
            ours = False  # Live play is between two phones, however many play.
        if not ours and (insist or not busy):
            self.transport.drop()
            self._begin_anew()
            self.transport.pairing.reach = "near"
            return True
        return ours

    def leads_to(self, save: Save) -> bool:
        peer = save.sides.member(self._sync.peer)
        follows = self.is_shared(save.options.get("after", ""))
        return peer.side != save.seat if peer else follows and not self._sync.peer

    def _focus_on(self, save: Save) -> None:
        self._awaited = "" if self.connected else save.id
        if self.focus != save.id:
            self.share(save.id)

    # Messages

    def share(self, match_id: str) -> None:
        if save := self._copies.get(match_id):
            self._do(self._sync.share(save, self._documents.read_or("focus", _read_focus, 0)))

    def moved(self, match_id: str) -> None:
        if self.connected:
            self._do(self._sync.moved(match_id))

    def ask_for_next(self) -> None:
        self._do([say(again=self.focus)])

    def send(self, update: Update) -> None:
        self._asked_about.add(update.id)
        self._do([say_update(update, self._games)])

    def receive(self, text: str) -> None:
        try:
            self._received(read_message(text, self._games))
        except Refusal as refusal:
            if refusal.code == "other_tab":  # The partner must not think that moves arrive.
                self.transport.drop()
                self._listener.changed()
                return
            if refusal.code == "needs_update":
                self._do([say(too_new=True)])
            garbled = refusal.code in ("malformed", "moves_malformed")
            self._listener.refused(Unreadable("message_malformed") if garbled else refusal)

    def _received(self, message: Message) -> None:
        if message.update:
            self._received_update(message, message.update)
        elif message.kind == "want":
            self._do(self._sync.moved(message.id, whole=True))
        elif message.kind == "sign":
            self.signs.heard(message.id, message.sign)
            self._listener.changed()
        elif message.kind == "too_new":
            self._sync.shared.clear()
            raise Refusal("partner_needs_update")
        elif message.id == self.focus:
            self._listener.asked_for_next(self.focus)

    def _received_update(self, message: Message, update: Update) -> None:
        # Of two matches that were started at once, the untouched loser is never stored.
        if self._sync.crossed(message) and update.id < self.focus and not any(update.progress):
            return
        self._sync.peer = update.sender.id
        claim = "" if self._matches.has(update.id) else self._my_claim(update)
        taken = self._copies.take(update, "", claim, live=True)
        if isinstance(taken, Opened):
            save = self._copies.get(update.id)
            if save and update.id in self._copies.disputes:
                self._listener.changed()
            elif save:
                self.pair = save.me, save.sides.member(update.sender.id) or update.sender
                self._do(self._sync.taken(message, save))
            if taken.match_id != update.id:
                self.share(taken.match_id)
        elif isinstance(taken, Elsewhere) and not update.is_whole:
            self._do([say(want=update.id)])
        elif update.id not in self._asked_about:
            self._asked_about.add(update.id)
            code = wrap("game", write_game_code(GameCode((update,)), self._games))
            self._listener.show(taken._replace(code=code))

    def _my_claim(self, update: Update) -> str:
        """Who I am was settled when the phones connected."""
        me = self.pair and Sides(update.members).member(self.pair[0].id)
        if me and me.side != update.sender.side:
            return claim_of(me.side, me.id)
        invited = update.is_invite and (self.pair or self._invite)
        return claim_of(other(update.sender.side)) if invited else ""

    def opened(self) -> None:
        invite = self._invite
        self.signs.forget()
        if invite and not self._matches.has(invite.id):  # The host has taken the reply.
            self._copies.take(invite, "", claim_of(other(invite.sender.side)), live=True)
        if invite and not self.is_shared(invite.id):
            self._sync.shared.add(invite.id)
        self._do(self._sync.connected())
        self._listener.connected()
        awaited, self._awaited = self._awaited, ""
        if awaited and awaited == self.focus:
            self._listener.called_to(awaited)

    def _do(self, effects: list[do.Effect]) -> None:
        for effect in effects:
            match effect:
                case do.Send(text) if self.connected:
                    self.transport.send(text)
                case do.Retry(seconds) if self.connected and not self._retry.running:
                    self._retry.start(seconds, lambda: self._do(self._sync.retry()))
                case do.Show(match_id):
                    self._listener.called_to(match_id)
                case do.DiscardIfUntouched(match_id):
                    save = self._copies.find(match_id)
                    if save and not (save.joined or save.match.touched):
                        self._matches.delete(match_id)
                case do.KeepFocus(number):
                    self._documents.write("focus", {"count": number})
