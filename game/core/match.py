"""A match is its set-up plus one append-only list of actions for each seat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.game import SEATS, Game, Json, Outcome, Refusal, Seat, Secrets, State, Unreadable
from game.core.once import once_per_object

MOST_ACTIONS = 400
LONGEST_ACTION = 1000


class Match(NamedTuple):
    id: str
    game: str
    rules: int
    setup: Json
    actions: Mapping[Seat, tuple[str, ...]]
    gave_up: tuple[Seat, ...] = ()

    @property
    def touched(self) -> bool:
        return bool(self.gave_up) or any(self.actions.values())

    def with_actions(self, seat: Seat, actions: tuple[str, ...]) -> Match:
        return self._replace(actions={**self.actions, seat: actions})

    def appended(self, seat: Seat, action: str) -> Match:
        return self.with_actions(seat, (*self.actions[seat], action))

    def given_up_by(self, *seats: Seat) -> Match:
        return self._replace(gave_up=tuple(s for s in SEATS if s in seats or s in self.gave_up))


class Step(NamedTuple):
    seat: Seat
    action: str
    state: Any


class _Replay(NamedTuple):
    opening: Any
    played: tuple[Step, ...] = ()


@once_per_object
def _last_replays(_setup: Json) -> dict[tuple[Game[Any, Any, Any], str], _Replay]:
    """At most one, by game and match id. The copies of a match on one page share their set-up."""
    return {}


def steps(game: Game[Any, Any, Any], match: Match) -> list[Step]:
    """Every action in playing order, with the state after it. No clock has a say in the order."""
    return list(_replayed(game, match).played)


def _replayed(game: Game[Any, Any, Any], match: Match) -> _Replay:
    replays, key = _last_replays(match.setup), (game, match.id)
    last = replays.get(key) or _Replay(game.start(match.id, match.setup))
    latest = _Replay(last.opening, _play(game, match, last))
    replays.clear()
    replays[key] = latest
    return latest


def _play(game: Game[Any, Any, Any], match: Match, last: _Replay) -> tuple[Step, ...]:
    """Rules are pure, so the steps of the last replay stand until this one first differs.

    Their order is still worked out anew: a new action may be read before an old one.
    """
    state, known = last.opening, iter(last.played)
    read = dict.fromkeys(SEATS, 0)
    played: list[Step] = []
    while True:
        stuck: list[Refusal] = []
        step = next(known, None)
        for seat in game.readers(state):
            if read[seat] == len(match.actions[seat]):
                continue
            action = match.actions[seat][read[seat]]
            if not (step and step.seat == seat and step.action == action):
                try:
                    step = Step(seat, action, game.apply(state, seat, action))
                except Refusal as refusal:
                    stuck.append(refusal)
                    continue
                known = iter(())
            state = step.state
            read[seat] += 1
            played.append(step)
            break
        else:
            if all(read[seat] == len(match.actions[seat]) for seat in SEATS):
                return tuple(played)
            # One seat's bad action leaves the other waiting; the bad one is the cause.
            causes = [refusal for refusal in stuck if refusal.code != "not_your_move"]
            raise causes[0] if causes else Refusal("not_your_move")


def replay(game: Game[State, Any, Any], match: Match) -> State:
    """The state that a match leads to, or the reason why it leads nowhere."""
    if match.rules > game.rules_version:
        raise Unreadable("needs_update")
    opening, played = _replayed(game, match)
    state: State = played[-1].state if played else opening
    return state


def with_owed(
    game: Game[State, Any, Any], match: Match, state: State, secrets: Mapping[Seat, Secrets]
) -> tuple[Match, State]:
    """After every action that is due from the seats in `secrets` and takes no decision."""
    if match.gave_up and not game.outcome(state, "A"):
        return match, state
    for seat, kept in secrets.items():
        if action := game.owed(state, seat, kept):
            state = game.apply(state, seat, action)
            return with_owed(game, match.appended(seat, action), state, secrets)
    return match, state


def outcome_of_giving_up(match: Match, seat: Seat, *, co_operative: bool) -> Outcome | None:
    if not match.gave_up:
        return None
    if co_operative or match.gave_up == (seat,):
        return "lost"
    return "draw" if seat in match.gave_up else "won"


def cut(match: Match, kept: list[Step]) -> Match:
    """The match as it stood after these first steps."""
    actions = {seat: tuple(step.action for step in kept if step.seat == seat) for seat in SEATS}
    return match._replace(actions=actions, gave_up=())
