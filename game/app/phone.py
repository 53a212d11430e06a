"""Everything that one phone holds: its saves, the open match and the link to the partner."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from secrets import token_hex
from typing import TYPE_CHECKING, Any, Protocol

from game.app.games import GAMES, engine
from game.app.letter import Letter, adopt
from game.app.ports import Clock, Store
from game.app.post import Post
from game.app.prefs import LONGEST_NAME, Prefs
from game.app.save import Mode, Save
from game.app.saves import Saves
from game.app.sitting import Sitting
from game.app.vault import Vault
from game.core.game import Json, Refusal, Seat, Unreadable
from game.core.match import Match

if TYPE_CHECKING:
    from game.app.pairing.line import Line


class Listener(Protocol):
    def changed(self) -> None: ...
    def refused(self, refusal: Refusal) -> None: ...
    def called_to(self, match_id: str) -> None: ...
    def asked_for_next(self, match_id: str) -> None: ...
    def linked(self) -> None: ...


class Phone:
    def __init__(
        self, store: Store, clock: Clock, make_rtc: Callable[[], Any], listener: Listener
    ) -> None:
        self.store, self.clock, self.listener = store, clock, listener
        self.vault = Vault(store)
        self.prefs = Prefs(self.vault)
        self.saves = Saves(self.vault)
        self.post = Post(self, lambda text: self.line.send(text), lambda: self.linked)
        self.sitting: Sitting | None = None
        self._make_rtc = make_rtc
        self._line: Line | None = None
        self._tab = token_hex(4)

    @property
    def name(self) -> str:
        return self.prefs.get("name")[:LONGEST_NAME]

    @property
    def line(self) -> Line:
        """Made on first use: a player on one phone never pays for the pairing code."""
        if self._line is None:
            from game.app.pairing.line import Line

            self._line = Line(
                self._make_rtc(),
                self.store,
                self.clock,
                on_change=self.listener.changed,
                on_open=self._opened,
                on_message=self.post.receive,
                on_error=self.listener.refused,
            )
        return self._line

    @property
    def line_state(self) -> str:
        return self._line.state if self._line else "idle"

    @property
    def linked(self) -> bool:
        return self.line_state == "connected"

    def wake(self) -> None:
        if self._line:
            self._line.wake()

    def hang_up(self) -> None:
        if self._line:
            self._line.close()
        self.post.forget_partner()

    def start(
        self,
        game: str,
        setup: Json,
        mode: Mode,
        options: Mapping[str, str],
        *,
        match_id: str = "",
        seat: Seat = "A",
        **fields: Any,
    ) -> Sitting:
        rules = engine(game).rules_version
        match = Match(match_id or token_hex(6), game, rules, setup, {"A": (), "B": ()})
        return self._begin(Save(match, mode, seat, {}, options, **fields))

    def branch(self, sitting: Sitting) -> Sitting:
        """After a fork, go on from this phone's copy under a new id."""
        match = sitting.save.match._replace(id=token_hex(6))
        return self._begin(sitting.save._replace(match=match, joined=False, delivered=0))

    def discard_untouched(self, match_id: str) -> None:
        sitting = self.peek(match_id)
        if sitting and not sitting.save.joined and not any(sitting.save.match.actions.values()):
            self.saves.delete(match_id)

    def open(self, match_id: str) -> Sitting:
        """Make this tab the one that plays the match."""
        sitting = self.peek(match_id, strict=True)
        if sitting is None:
            raise Refusal("match_gone")
        self.sitting = sitting
        self.vault.write("lease", {"tab": self._tab, "match": match_id})
        return sitting

    def displaced(self, sitting: Sitting) -> bool:
        return sitting.stale or self._leased_elsewhere(sitting.id)

    def _leased_elsewhere(self, match_id: str) -> bool:
        lease: dict[str, Json] = self.vault.read_or("lease", dict, {})
        return lease.get("match") == match_id and lease.get("tab") != self._tab

    def peek(self, match_id: str, *, strict: bool = False) -> Sitting | None:
        if self.sitting and self.sitting.id == match_id and not self.sitting.stale:
            return self.sitting
        try:
            save = self.saves.get(match_id)
            return self._seated(save) if save else None
        except Refusal as refusal:
            newer = refusal.code in ("save_newer", "needs_update")
            if strict:
                raise Unreadable("save_newer" if newer else "save_damaged") from None
            return None

    def deliver(self, letter: Letter) -> tuple[Sitting, bool]:
        """Merge a letter, however it came. Also says whether it held anything new."""
        if self.sitting and self.sitting.id == letter.id and self._leased_elsewhere(letter.id):
            raise Refusal("other_tab")
        try:
            sitting = self.peek(letter.id, strict=True)
        except Unreadable as refusal:
            if refusal.code == "save_newer":
                raise
            self.saves.distrust(letter.id)
            sitting = None
        if sitting is None:
            sitting = self._seated(adopt(letter))
            sitting.begin()
            return sitting, True
        return sitting, sitting.receive(letter)

    def _opened(self) -> None:
        self.post.resync()
        self.listener.linked()

    def _seated(self, save: Save) -> Sitting:
        return Sitting(save, self.saves, self.clock.now, self._changed)

    def _begin(self, save: Save) -> Sitting:
        self.sitting = self._seated(save)
        self.sitting.begin()
        return self.open(save.match.id)

    def _changed(self, sitting: Sitting, before: Save | None) -> None:
        if before is None or before.outcome != sitting.save.outcome:
            GAMES[sitting.save.match.game].remember(self.vault, sitting.state)
        mine = sitting.save.seat
        if before and (
            before.match.actions[mine] != sitting.save.match.actions[mine]
            or (mine in sitting.save.match.gave_up and mine not in before.match.gave_up)
        ):
            self.post.tell(sitting.id)
        self.listener.changed()
