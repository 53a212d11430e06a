"""Keeps two phones' copies of a match equal over a link that may fail at any moment."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.letter import Letter, read_letter, write_letter
from game.app.ports import Cancel
from game.core import shape
from game.core.game import Json, Refusal, Unreadable

if TYPE_CHECKING:
    from game.app.phone import Phone
    from game.app.sitting import Sitting

FORMAT = 1
LONGEST_MESSAGE = 256_000
RETRY_SECONDS = 3
MOST_FOCUS = 2**31
# What the partner is told, and what their screen then says.
_TOLD = {
    "needs_update": "partner_needs_update",
    "secrets_lost": "partner_lost_secrets",
    "fork": "fork",
}
_OWN_MESSAGE = {*_TOLD, "false_opening", "message_too_long", "own_moves", "save_newer", "other_tab"}


def _read_focus(document: dict[str, Json]) -> int:
    return shape.whole(document.get("count"), 0, MOST_FOCUS)


class Post:
    def __init__(
        self, phone: Phone, send: Callable[[str], object], is_up: Callable[[], bool]
    ) -> None:
        self._phone, self._send, self._is_up = phone, send, is_up
        self._retry: Cancel | None = None
        self.forget_partner()

    def forget_partner(self) -> None:
        """Call before pairing anew: the next phone may be someone else's."""
        self.shared: set[str] = set()
        self._refused: set[str] = set()
        # The match that both screens should show. The later choice wins, then the greater id.
        self._focus = (0, "")

    @property
    def focus(self) -> str:
        return self._focus[1]

    def share(self, match_id: str) -> None:
        """Bring the partner to this match, now or as soon as the link is up."""
        self.shared = {i for i in self.shared if self._owes(i)} | {match_id}
        sitting = self._phone.peek(match_id)
        before = sitting.save.options.get("after", "") if sitting else ""
        if before and self._owes(before):  # Its ending may have come while the link was down.
            self.shared.add(before)
        self._refused.discard(match_id)
        last = self._phone.vault.read_or("focus", _read_focus, 0)
        self._set_focus(max(last, self._focus[0]) % MOST_FOCUS + 1, match_id)
        self.tell(match_id)

    def _set_focus(self, count: int, match_id: str) -> None:
        # Stored, so that a choice made after a reload is still the later one.
        self._focus = (count, match_id)
        self._phone.vault.write("focus", {"count": count})

    def ask_for_next(self, match_id: str) -> None:
        """Have the partner deal the next game."""
        self._say(again=match_id)

    def resync(self) -> None:
        for match_id in sorted(self.shared, key=lambda shared: shared == self.focus):
            self.tell(match_id)

    def tell(self, match_id: str, *, whole: bool = False) -> None:
        if match_id not in self.shared or not self._is_up():
            return
        sitting = self._phone.peek(match_id)
        if sitting is None:
            return
        letter = write_letter(sitting.save, self._phone.name, whole=whole)
        focus = self._focus[0] if match_id == self.focus else 0
        self._say(letter=letter, focus=focus, confirm=sitting.save.undelivered)
        if sitting.save.undelivered and not self._retry:
            self._retry = self._phone.clock.after(RETRY_SECONDS, self._try_again)

    def receive(self, text: str) -> None:
        match_id = ""
        try:
            if len(text) > LONGEST_MESSAGE:
                raise Unreadable("message_too_long")
            message = shape.parse(text)
            if shape.whole(message.get("v"), 1) > FORMAT:
                raise Unreadable("needs_update")
            if "want" in message:
                self.tell(shape.name(message["want"]), whole=True)
            elif "again" in message:
                if shape.name(message["again"]) == self.focus:
                    self._phone.listener.asked_for_next(self.focus)
            elif "refused" in message:
                self._hear_refusal(message)
            else:
                letter = read_letter(message.get("letter"))
                match_id = letter.id
                focus = shape.whole(message.get("focus"), 0, MOST_FOCUS)
                self._take(letter, focus, confirm=shape.flag(message.get("confirm")))
        except Refusal as refusal:
            self._refuse(refusal, match_id)

    def _take(self, letter: Letter, focus: int, *, confirm: bool) -> None:
        if focus and focus == self._focus[0] and letter.id != self.focus:
            # Both tapped "Next game" at once. The losing deal goes, if nobody has touched it.
            if letter.id > self.focus:
                self._phone.discard_untouched(self.focus)
            elif not (letter.knows("A") or letter.knows("B")):
                return
        try:
            sitting, _moved = self._phone.deliver(letter)
        except Refusal as refusal:
            if refusal.code in ("match_unknown", "moves_missing") and not letter.is_whole:
                self._say(want=letter.id)
                return
            if refusal.code == "fork":
                self._follow(letter.id, focus)
            raise
        self._follow(letter.id, focus)
        if confirm or self._lacks_something(letter, sitting):
            self.tell(letter.id)

    def _follow(self, match_id: str, focus: int) -> None:
        self.shared.add(match_id)
        if focus and (focus, match_id) > self._focus:
            self._set_focus(focus, match_id)
            self._phone.listener.called_to(match_id)

    @staticmethod
    def _lacks_something(letter: Letter, sitting: Sitting) -> bool:
        match, me = sitting.save.match, sitting.save.seat
        unaware = me in match.gave_up and me not in letter.gave_up
        return unaware or letter.knows(me) < len(match.actions[me])

    def _refuse(self, refusal: Refusal, match_id: str) -> None:
        code = refusal.code
        if code in _TOLD:
            self._say(refused=code, id=match_id)
        if code not in _OWN_MESSAGE:
            garbled = isinstance(refusal, Unreadable)
            refusal = Refusal("message_malformed" if garbled else "message_illegal")
        if code != "other_tab":  # That tab already says so, and the partner will try again.
            self._phone.listener.refused(refusal)

    def _hear_refusal(self, message: dict[str, Json]) -> None:
        refusal = Refusal(_TOLD[shape.one_of(message["refused"], _TOLD)])
        match_id = shape.text(message.get("id"), 40) or self.focus
        if match_id in self.shared:
            self._refused.add(match_id)
            if sitting := self._phone.peek(match_id):
                sitting.dispute = refusal
        self._phone.listener.refused(refusal)

    def _owes(self, match_id: str) -> bool:
        sitting = self._phone.peek(match_id)
        return bool(sitting and sitting.save.undelivered and match_id not in self._refused)

    def _try_again(self) -> None:
        self._retry = None
        for match_id in sorted(self.shared):
            if self._owes(match_id):
                self.tell(match_id)

    def _say(self, **fields: Json) -> None:
        if self._is_up():
            self._send(shape.dump({"v": FORMAT, **fields}))
