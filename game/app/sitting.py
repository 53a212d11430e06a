"""A match that is open on this phone. Every change is judged, then saved, and only then told."""

from __future__ import annotations

from collections.abc import Callable
from secrets import token_bytes
from typing import Any

from game.app.games import GAMES, engine
from game.app.letter import Letter, merge
from game.app.save import Save
from game.app.saves import Saves
from game.core.game import SEATS, Outcome, Refusal, Seat, Unreadable
from game.core.match import Step, cut, replay, steps


def judge(save: Save) -> Any:
    """The state that a save leads to, or the reason why it leads nowhere."""
    game = engine(save.match.game)
    if save.match.rules > game.rules_version:
        raise Unreadable("needs_update")
    return replay(game, save.match)


class Sitting:
    def __init__(
        self,
        save: Save,
        saves: Saves,
        now: Callable[[], float],
        changed: Callable[[Sitting, Save | None], None],
    ) -> None:
        self.game = engine(save.match.game)
        self.state = judge(save)
        self.save = save
        self.dispute: Refusal | None = None  # a fork or a false opening, which changed nothing
        self.just_begun = False
        self._views: dict[Seat, Any] = {}
        self._saves, self._now, self._changed = saves, now, changed
        self._stamp = saves.stamp(save.match.id)

    @property
    def id(self) -> str:
        return self.save.match.id

    @property
    def stale(self) -> bool:
        """Another tab has written this match since we did."""
        return self._saves.stamp(self.id) != self._stamp

    def view(self, seat: Seat, state: Any = None) -> Any:
        secrets = self.save.secrets.get(seat, {})
        if state is not None:
            return self.game.view(state, seat, secrets)
        if seat not in self._views:  # One drawing asks several times.
            self._views[seat] = self.game.view(self.state, seat, secrets)
        return self._views[seat]

    def deciders(self) -> tuple[Seat, ...]:
        return () if self.save.outcome else self.game.deciders(self.state)

    def outcome(self, seat: Seat) -> Outcome | None:
        return self._outcome(self.save, self.state, seat)

    @property
    def given_up(self) -> bool:
        return bool(self.save.match.gave_up) and not self.game.outcome(self.state, "A")

    def steps(self) -> list[Step]:
        return steps(self.game, self.save.match)

    def begin(self) -> None:
        self.just_begun = True
        self._commit(self.save, self.state, new=True)

    def play(self, seat: Seat, move: Any) -> None:
        save = self.save
        if save.outcome:
            raise Refusal("game_over")
        if seat not in self._local_seats():
            raise Refusal("not_your_move")
        action, secrets = self.game.act(
            self.state, seat, save.secrets.get(seat, {}), move, lambda: token_bytes(16)
        )
        state = self.game.apply(self.state, seat, action)
        kept = {**save.secrets, seat: secrets} if secrets else save.secrets
        self._commit(save._replace(match=save.match.appended(seat, action), secrets=kept), state)

    def give_up(self, seat: Seat) -> None:
        if not self.save.outcome:
            self.amend(match=self.save.match.given_up_by(seat))

    def amend(self, **fields: Any) -> None:
        """Change what lies outside the lists of actions."""
        self._commit(self.save._replace(**fields), self.state)

    def rewind(self, kept: int) -> None:
        """Only a table-code match, whose log is this phone's alone, may lose moves."""
        if self.save.mode != "table-code":
            raise Refusal("not_your_move")
        save = self.save._replace(match=cut(self.save.match, self.steps()[:kept]))
        self._commit(save, judge(save))

    def receive(self, letter: Letter) -> bool:
        """Merge a letter, and say whether the match moved on."""
        try:
            save = merge(self.save, letter)
            moved = save.match != self.save.match
            state = judge(save) if moved else self.state
        except Refusal as refusal:
            if refusal.code in ("fork", "false_opening"):
                self.dispute = refusal
            raise
        if moved:
            self.dispute = None
        if save != self.save:
            self._commit(save, state)
        return moved

    def _local_seats(self) -> tuple[Seat, ...]:
        return (self.save.seat,) if self.save.mode == "two-phones" else SEATS

    def _outcome(self, save: Save, state: Any, seat: Seat) -> Outcome | None:
        gave_up = save.match.gave_up
        if (by_rules := self.game.outcome(state, seat)) or not gave_up:
            return by_rules
        if GAMES[save.match.game].co_operative or gave_up == (seat,):
            return "lost"
        return "draw" if seat in gave_up else "won"

    def _pay_dues(self, save: Save, state: Any) -> tuple[Save, Any]:
        while True:
            for seat in self._local_seats():
                if action := self.game.owed(state, seat, save.secrets.get(seat, {})):
                    state = self.game.apply(state, seat, action)
                    save = save._replace(match=save.match.appended(seat, action))
                    break
            else:
                return save, state

    def _commit(self, save: Save, state: Any, *, new: bool = False) -> None:
        if self.stale:
            raise Refusal("other_tab")
        save, state = self._pay_dues(save, state)
        before = None if new else self.save
        if new or save.match != self.save.match:
            save = save._replace(updated=int(self._now()))
        save = save._replace(outcome=self._outcome(save, state, save.seat))
        self._saves.put(save)
        self.save, self.state, self._stamp = save, state, self._saves.stamp(self.id)
        self._views = {}
        self._changed(self, before)
