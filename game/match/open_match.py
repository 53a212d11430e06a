"""A match in memory. Every change passes here: it is checked, then saved, and only then told."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from secrets import token_bytes
from typing import Any, Generic, TypeVar

from game.core.game import SEATS, Game, Outcome, Refusal, Seat
from game.core.match import Match, Step, cut, outcome_of_giving_up, replay, steps, with_owed
from game.match.members import Stamp, is_stand_in
from game.match.registry import Games
from game.match.save import Save
from game.match.saves import Saves

Move = TypeVar("Move")
View = TypeVar("View")


def judged(games: Games, save: Save, state: Any) -> Save:
    """With what lists show of it, so that they need replay nothing."""
    name, seat = save.match.game, save.seat
    rules = games.rules(name)
    outcome = rules.outcome(state, seat) or outcome_of_giving_up(
        save.match, seat, co_operative=games[name].co_operative
    )
    my_move = not outcome and seat in rules.deciders(state)
    if (outcome, my_move) == (save.outcome, save.my_move):
        return save
    return save._replace(outcome=outcome, my_move=my_move)


class OpenMatch(Generic[Move, View]):
    def __init__(
        self,
        save: Save,
        saves: Saves,
        games: Games,
        now: Callable[[], float],
        changed: Callable[[OpenMatch[Any, Any], Save | None, bool], None],
    ) -> None:
        """`changed` gets the save as it was, if there was one, and whether a move was made here."""
        self.id, self.entry = save.match.id, games[save.match.game]
        self.seating = self.entry.modes[save.mode]
        self.game: Game[Any, Move, View] = games.rules(save.match.game)
        self.save, self.state = save, replay(self.game, save.match)
        self._local = (save.seat,) if self.seating.remote else SEATS
        self._views: dict[Seat, View] = {}
        self._saves, self._games, self._now, self._changed = saves, games, now, changed
        self._stamp = saves.stamp(self.id)

    @property
    def stale(self) -> bool:
        """Another tab has written this match since we did."""
        return self._saves.stamp(self.id) != self._stamp

    def view(self, seat: Seat, state: Any = None) -> View:
        secrets = self.save.secrets.get(seat, {})
        if state is not None:
            return self.game.view(state, seat, secrets)
        if seat not in self._views:  # One drawing asks several times.
            self._views[seat] = self.game.view(self.state, seat, secrets)
        return self._views[seat]

    def deciders(self) -> tuple[Seat, ...]:
        return () if self.save.outcome else self.game.deciders(self.state)

    def outcome(self, seat: Seat) -> Outcome | None:
        return self.game.outcome(self.state, seat) or outcome_of_giving_up(
            self.save.match, seat, co_operative=self.entry.co_operative
        )

    def steps(self) -> list[Step]:
        return steps(self.game, self.save.match)

    def play(self, seat: Seat, move: Move) -> None:
        save = self.save
        if save.outcome:
            raise Refusal("game_over")
        if seat not in self._local:
            raise Refusal("not_your_move")
        action, secrets = self.game.act(
            self.state, seat, save.secrets.get(seat, {}), move, lambda: token_bytes(16)
        )
        state = self.game.apply(self.state, seat, action)
        kept = {**save.secrets, seat: secrets} if secrets else save.secrets
        save = save._replace(match=save.match.appended(seat, action), secrets=kept)
        self.commit(save.with_local(clash=""), state, moved=True)

    def give_up(self, seat: Seat) -> None:
        if not self.save.outcome:
            save = self.save._replace(match=self.save.match.given_up_by(seat))
            self.commit(save, self.state, moved=True)

    def amend(self, **fields: Any) -> None:
        """Change what lies outside the match itself."""
        self.commit(self.save._replace(**fields), self.state)

    def rewind(self, kept: int) -> None:
        if not self.seating.undo:
            raise Refusal("not_your_move")
        match = cut(self.save.match, self.steps()[:kept])
        self.commit(self.save._replace(match=match), replay(self.game, match))

    def commit(self, save: Save, state: Any, *, moved: bool = False, new: bool = False) -> None:
        if self.stale:
            raise Refusal("other_tab")
        before, state = None if new else self.save, self.state if state is None else state
        secrets = {seat: save.secrets.get(seat, {}) for seat in self._local}
        match, state = with_owed(self.game, save.match, state, secrets)
        if self.seating.remote and (moved or match != save.match):
            save = self._signed(save, match, since=self.save.match if moved else save.match)
        updated = save.updated if before and match == before.match else int(self._now())
        save = judged(self._games, save._replace(match=match, updated=updated), state)
        if save == before:
            return
        with nullcontext() if before and match == before.match else self._saves.recording(save):
            self._put(save, moved=moved)
            if (match, save.secrets) != (self.save.match, self.save.secrets):
                self._views = {}
            self.save, self.state, self._stamp = save, state, self._saves.stamp(self.id)
            self._changed(self, before, moved)

    def _put(self, save: Save, *, moved: bool) -> None:
        """A rival cannot give my move back after a reload, so it is made only if it is stored."""
        binding = moved and self.seating.remote and not (self.entry.co_operative or save.outcome)
        try:
            self._saves.put(save, or_refuse=binding and self._saves.can_keep(self.id))
        except Refusal as refusal:
            raise Refusal(
                "move_no_room" if refusal.code == "storage_full" else "move_unsaved"
            ) from None

    def _signed(self, save: Save, match: Match, since: Match) -> Save:
        """After actions made on this phone. Only a team needs to know by whom."""
        sides, me = save.sides, "" if is_stand_in(save.local.me) else save.local.me
        if self.entry.co_operative:
            for index in range(len(since.actions[save.seat]), len(match.actions[save.seat])):
                sides = sides.stamped(save.seat, index, Stamp(me, int(self._now())))
        return save._replace(sides=sides).with_local(unsent=True)
