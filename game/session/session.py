"""Play between phones, as screens see it: takes codes, makes codes, deals the next game, and says
whose move it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from game.core import codes
from game.core.clock import Clock
from game.core.codes import Code, unwrap, wrap
from game.core.game import Json, Refusal, Restarts, Unreadable, other
from game.core.match import replay
from game.match.matches import WholeMatches
from game.match.members import Member, Sides
from game.match.people import People
from game.match.registry import TWO_PHONES
from game.match.restore import match_kind
from game.match.save import Local, Save
from game.session import next_game, with_person
from game.session.copies import Copies
from game.session.live import Listener, Live
from game.session.network import Reach
from game.session.outgoing import Outgoing
from game.session.results import Connection, Invited, Loss, Opened, Preview, Status, Taken, claim_of
from game.session.tabs import Tabs
from game.storage.documents import MATCH, Documents, open_document
from game.storage.prefs import Prefs
from game.sync import receive, teams
from game.sync.game_code import GameCode, read_game_code
from game.sync.update import Update

LONGEST_SAVE = 1_000_000
QUICK_REPLY_SECONDS = 150


class Session:
    def __init__(
        self,
        matches: WholeMatches,
        documents: Documents,
        prefs: Prefs,
        clock: Clock,
        *,
        dealer: next_game.Dealer,
        make_rtc: Callable[[], Any],
        tell_tabs: Callable[[str], None],
        listener: Listener,
    ) -> None:
        self._matches, self._documents, self._clock = matches, documents, clock
        self._games, self._dealer = matches.games, dealer
        self.people = People(documents, prefs)
        self._copies = Copies(matches, self.people, documents, clock)
        self.live = Live(self._copies, matches, documents, clock, make_rtc, listener)
        self.tabs = Tabs(
            self.live.transport, clock, tell_tabs, listener.changed, listener.went_to_other_tab
        )
        self._last_taken: tuple[Opened, bool] | None = None  # and whether it came quickly
        self._outgoing = Outgoing(self._copies, matches, self.live, clock)

    def _save(self, match_id: str) -> Save:
        self._matches.save(match_id)  # Says why, if it cannot be opened.
        if (save := self._copies.get(match_id)) is None:
            raise Refusal("match_gone")
        return save

    # Matches

    def start(self, game: str, setup: Json, options: Mapping[str, str], *, apart: bool) -> str:
        """With the person on the connected phone, unless the players are apart."""
        pair = self.live.pair if self.live.connected and not apart else None
        me, *peer = pair or [Member(self.people.me(), self.people.my_name, "A")]
        members = [Member(me.id, me.name, "A", admitted=True)]
        members += [Member(each.id, each.name, "B", admitted=True) for each in peer]
        local = Local(me.id, apart, by_links=apart, unsent=True)
        sides = Sides(tuple(members))
        match_id = self._matches.start(game, setup, TWO_PHONES, options, sides=sides, local=local)
        if self.live.connected and not apart:
            self.live.share(match_id)
        return match_id

    def start_with(
        self,
        person: Member,
        last_id: str,
        game: str,
        dealt: tuple[Json, Mapping[str, str]],
        *,
        apart: bool,
    ) -> str:
        """`last_id` is my latest match with them, if there is one."""
        if self.live.person == person.id:
            return self.start(game, *dealt, apart=False)
        last = self._copies.find(last_id) if last_id else None
        me = last.me if last else Member(self.people.me(), self.people.my_name, "A")
        them = (last and last.partner) or person  # Of merged entries, the one that played last.
        return with_person.deal(self._matches, (me, them), last, game, dealt, apart=apart)

    def next_game(self, match_id: str) -> str:
        last = self._save(match_id)
        if not (next_id := next_game.waiting(self._matches, last)):
            alone = not (self.live.connected and self.live.is_shared(match_id))
            alike = alone and next_game.may_deal_alike(last, self._clock.now())
            members = last.sides.members
            next_id = next_game.deal_after(self._matches, last, self._dealer, members, alike=alike)
        if self.live.is_shared(match_id):
            self.live.share(next_id)
        return next_id

    def ask_for_next(self, match_id: str) -> bool:
        """True if the host's phone, which has the word list or the cards, is asked to deal."""
        save = self._save(match_id)
        live = self.live.connected and self.live.focus == match_id
        if asks := live and save.seat == "B" and not next_game.waiting(self._matches, save):
            self.live.ask_for_next()
        return asks

    def own_match_for(self, code: str) -> str:
        """A contest between me and the sender of this code, one of us being its second guest."""
        update = self._read(code).update
        if (last := self._copies.get(update.id)) is None:
            raise Refusal("match_gone")
        rival = update.sender._replace(side=other(last.seat), admitted=True)
        for save in self._matches.unfinished():
            if save.options.get("after") == last.id and save.sides.member(rival.id):
                return save.id
        members = last.me._replace(admitted=True), rival
        match_id = next_game.deal_after(
            self._matches, last, self._dealer, members, alike=False, instead="yes"
        )
        if last.me.admitted:
            self._matches.store(last)  # Its own next game has yet to be dealt.
        else:
            self._matches.delete(last.id)  # My answer to that invite has come to nothing.
        return match_id

    def status(self, match_id: str, *, live: bool = True) -> Status:
        """Unless `live`, it is as after a reload, which ends any connection."""
        save = self._matches.save(match_id)
        local = save.local
        taken, quick = (live and self._last_taken) or (Opened(""), False)
        # A live connection reaches only one of a team.
        third = local.astray and len(save.sides.members) > 2
        flowing = live and self.live.connected and self.live.is_shared(match_id)
        return Status(
            "wait" if flowing and save.standing == "send" and not third else save.standing,
            self._connection(save, live=live),
            local.agreed,
            [member.name for member in teams.newcomers(save)],
            local.asked_to_restart,
            local.clash,
            self._copies.disputes.get(match_id) if live else None,
            shares=local.apart or local.shares,
            may_be_lost=taken.match_id == match_id and taken.news == "before",
            quick_reply=taken.match_id == match_id and quick and not flowing,
            next_game=self._waiting_for_me(save) if save.outcome else "",
        )

    def _waiting_for_me(self, last: Save) -> str:
        save = self._copies.find(next_game.waiting(self._matches, last))
        return save.id if save and save.joined and save.my_move else ""

    def _connection(self, save: Save, *, live: bool) -> Connection:
        if live and self.live.connected and self.live.focus == save.id:
            return "connected"
        if save.local.by_links or not save.joined:
            return "by-links"
        if live and self.live.connected:
            return "elsewhere"
        trying = self.live.is_shared(save.id) and self.live.state in ("silent", "connecting")
        return "silent" if live and trying else "down"

    def agree(self, match_id: str) -> None:
        self._matches.store(self._save(match_id).with_local(agreed=True))

    def admit(self, match_id: str) -> None:
        """Consent to what waits for it: a newcomer's moves, or the rival's restart."""
        save = self._save(match_id)
        rules = self._games.rules(save.match.game)
        if not save.local.asked_to_restart:
            self._matches.store(teams.admit(self._games, save))
        elif isinstance(rules, Restarts):
            action = not save.outcome and rules.restart(replay(rules, save.match), save.seat)
            match = save.match.appended(save.seat, action) if action else save.match
            self._matches.store(
                save._replace(match=match).with_local(asked_to_restart=False, unsent=True)
            )
        self.live.moved(match_id)

    def turn_away(self, match_id: str) -> None:
        save = teams.turn_away(self._save(match_id))
        self._matches.store(save.with_local(asked_to_restart=False))
        self.live.moved(match_id)

    def clash_read(self, match_id: str) -> None:
        self._matches.store(self._save(match_id).with_local(clash=""))

    # Taking codes

    def _read(self, code: str) -> GameCode:
        found = unwrap(code)
        if found.version > 1:
            return read_game_code(found.payload, self._games)
        from game.sync.format_1 import read_old_code

        return read_old_code(found, self._games, self._copies.find)

    def take(self, code: str, claim: str = "") -> Taken:
        """Does all that a game's code can: joins, advances the match, and connects."""
        found = self._read(code)
        update = found.update
        if not claim and self._is_my_reply(update):
            raise Refusal("own_reply")
        ended = [each.id for each in found.updates[:-1] if self._ends(each)]
        live = self.live.connected and self.live.is_shared(update.id)
        if not (claim or self._matches.has(update.id)):
            claim = with_person.my_claim(update, self.people.my_id)
            if claim and found.connect:
                with_person.give_way(self._matches, self._copies.find(self.live.focus), update)
        taken = self._copies.take(update, code, claim, live=live)
        if isinstance(taken, Invited):  # Now, while a camera that has scanned it is still on.
            self.live.answer(found, as_guest=True)
        if not isinstance(taken, Opened):
            return taken
        waited = self._clock.now() - self._save(taken.match_id).local.sent_at
        self._last_taken = taken, taken.news == "news" and waited < QUICK_REPLY_SECONDS
        for_other_tab = self.tabs.asked_elsewhere(found.handshakes)
        self.live.answer(found)
        if for_other_tab:
            self.tabs.borrow(for_other_tab)
        self.live.moved(update.id)
        reply = found.connect and self.live.state != "idle" and self.live.network().replying
        if ended:
            return Opened(ended[0])
        quiet = taken.news == "nothing" and (found.connect or self.live.state == "connecting")
        return taken._replace(news="news" if quiet else taken.news, reply=reply)

    def _is_my_reply(self, update: Update) -> bool:
        mine = update.sender.id == self.people.my_id and not update.is_invite
        return mine and self.live.is_answering(update.id) and not self._matches.has(update.id)

    def _ends(self, update: Update) -> bool:
        """An ending is news only to a phone on which that game was going on."""
        if (ours := self._copies.find(update.id)) is None:
            return False
        with suppress(Refusal):  # The game after it is still worth having.
            self._copies.take(update, "")
        save = self._save(update.id)
        return not ours.outcome and bool(save.outcome or save.local.held)

    def take_save(self, code: Code) -> Opened:
        """A whole save joins what is here as it would from a backup."""
        kind = match_kind(self._games)
        try:
            raw = codes.inflate(code.payload, LONGEST_SAVE).decode(errors="replace")
            save: Save = open_document(raw, kind.read)
        except Refusal as refusal:
            newer = refusal.code == "save_newer"
            raise Unreadable("code_newer" if newer else "code_mistyped") from None
        kind.merge(self._documents, save.id, save)
        if save.mode == TWO_PHONES and (moved := self._copies.get(save.id)):
            self.people.claim(moved.me)
        return Opened(save.id)

    def preview(self, code: str) -> Preview:
        found = self._read(code)
        update, entry = found.update, self._games[found.update.game]
        me = Sides(update.members).member(self.people.my_id)
        facts = update.id, update.game, update.sender, update.members, me
        return Preview(*facts, found.connect, entry.co_operative)

    def look_at(self, invite: str) -> None:
        """Lets `Matches.find` show an invite's match, and starts connecting. No seat is stored."""
        found = self._read(invite)
        if not self._matches.has(found.update.id):
            self._matches.preview(self._as_guest(found.update))
        self._outgoing.begin()
        self.live.answer(found, as_guest=True)

    def _as_guest(self, invite: Update) -> Save:
        return self._copies.as_guest(invite, claim_of(other(invite.sender.side)))

    def loss(self, code: str, claim: str) -> Loss:
        update = self._read(code).update
        ours, entry = self._copies.get(update.id), self._games[update.game]
        try:
            if ours:
                receive.receive(self._games, ours, update, insist=True)
            else:
                self._copies.as_guest(update, claim)
        except Refusal as refusal:
            secrets = not entry.co_operative and (ours is None or refusal.code == "secrets_lost")
            may_ask = not secrets or isinstance(self._games.rules(update.game), Restarts)
            return Loss(ours is not None, secrets, may_ask, may_go_on=False)
        return Loss(ours is not None, secrets=False, may_ask=False, may_go_on=True)

    # Making codes

    def prepare(
        self, match_id: str, *, connect: bool, reach: Reach | None = None, replying: bool = False
    ) -> None:
        """Before `code_for`. With `connect`, the code's purpose is a live connection."""
        self._outgoing.begin()
        if reach or not (replying and self.live.network().replying):
            self.live.offer(self._save(match_id), connect=connect, reach=reach)

    def renew(self) -> None:
        """While a code is on show: its addresses may have gone stale."""
        if not self.live.transport.lent:
            self.live.transport.pairing.renew()

    def code_for(self, match_id: str, *, connect: bool, at_once: bool = False) -> str:
        """Empty until the handshake in it is final, unless it is wanted `at_once`."""
        return self._outgoing.code_for(self._save(match_id), connect=connect, at_once=at_once)

    def sent(self, match_id: str, *, shared: bool = False) -> None:
        self._last_taken = None
        self._outgoing.sent(self._save(match_id), shared=shared)

    def reply_to(self, invite: str) -> str:
        """A guest's code, before they have taken their seat."""
        update = self._read(invite).update
        save = self._copies.get(update.id) or self._as_guest(update)
        return self._outgoing.write(
            GameCode((self._copies.update_for(save, True, self._outgoing.made),)), reply=True
        )

    def ask(self, code: str, claim: str) -> None:
        """Before `request_for`. The partner may be at hand, and then no link is needed."""
        found = self._read(code)
        self._outgoing.begin()
        self._copies.note_asked(found.update.id, claim)
        if self.live.connected:
            self.live.send(self._request(code, claim))
        else:
            self.live.answer(found)

    def request_for(self, code: str, claim: str) -> str:
        """Asks the other side for what this browser lacks."""
        return self._outgoing.write(GameCode((self._request(code, claim),)))

    def _request(self, code: str, claim: str) -> Update:
        restart = self.loss(code, claim).secrets
        return self._outgoing.request(self._read(code).update, claim, restart=restart)

    def save_code(self, match_id: str) -> str:
        """The whole save, secrets and all, for another browser of the player's own."""
        return wrap("save", codes.deflate((self._documents.raw(MATCH + match_id) or "").encode()))
