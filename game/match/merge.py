"""The one merge of two copies of a match, whether one came by link, live or from a backup.

Copies that fit together are united. Where they do not, as when teammates played the same turn,
one line stands whole, and every phone picks the same.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.core.game import SEATS, Clashes, Game, Refusal, Seat, other
from game.core.match import Match, cut, steps
from game.match.members import MOST_MEMBERS, Member, Progress, Sides, Stamp

Rules = Game[Any, Any, Any]


class Line(NamedTuple):
    """One way that a match has gone."""

    match: Match
    sides: Sides


def common(one: Match, another: Match, side: Seat) -> int:
    """How many of this side's first actions the two have alike."""
    first, second = one.actions[side], another.actions[side]
    if first == second:
        return len(first)
    shared = min(len(first), len(second))
    if first[:shared] == second[:shared]:
        return shared
    return next(index for index in range(shared) if first[index] != second[index])


def lacks(match: Match, whole: Match, side: Seat) -> bool:
    """Whether `whole` has an action of this side that `match` has not."""
    actions = whole.actions[side]
    return match.actions[side][: len(actions)] != actions


def lacks_any(match: Match, whole: Match) -> bool:
    return lacks(match, whole, "A") or lacks(match, whole, "B")


def united(rules: Rules, ours: Match, theirs: Match) -> Match | None:
    """The actions of both, if they can be one match, less any that spoil the other side's."""
    if not lacks_any(ours, theirs):
        return ours
    if not lacks_any(theirs, ours):
        return ours._replace(actions=theirs.actions)
    if any(lacks(ours, theirs, side) and lacks(theirs, ours, side) for side in SEATS):
        return None
    lists = {side: max(ours.actions[side], theirs.actions[side], key=len) for side in SEATS}
    if isinstance(rules, Clashes):
        start = {side: common(ours, theirs, side) for side in SEATS}
        crossed = {side: lists[side][start[side] :] for side in SEATS}
        if all(rules.clash(crossed[side], crossed[other(side)]) for side in SEATS):
            return None
        for side in SEATS:
            while rules.clash(lists[side][start[side] :], crossed[other(side)]):
                lists[side] = lists[side][:-1]
    match = ours._replace(actions=lists)
    try:
        steps(rules, match)
    except Refusal:
        return None
    return match


def merge(rules: Rules, ours: Line, theirs: Line, *, standing: Line | None = None) -> Line:
    """`standing` overrules the choice between lines that do not fit together."""
    refused = tuple(sorted({*ours.sides.refused, *theirs.sides.refused}))
    lines = [without_refused(rules, line, refused) for line in (ours, theirs)]
    match = united(rules, lines[0].match, lines[1].match)
    if match is None:
        best = standing or min(lines, key=lambda line: _rank(rules, line))
        match = ours.match._replace(actions=best.match.actions)
    alike = [(line.sides, {s: common(match, line.match, s) for s in SEATS}) for line in lines]
    sides = Sides(
        all_members(ours, theirs.sides.members, match),
        {s: _stamps([sides.stamps[s][: count[s]] for sides, count in alike]) for s in SEATS},
        {s: max(min(sides.reached[s], count[s]) for sides, count in alike) for s in SEATS},
        refused,
    )
    return Line(match.given_up_by(*theirs.match.gave_up), sides)


def _stamped(rules: Rules, line: Line) -> list[tuple[Any, Stamp]]:
    read = {side: iter(line.sides.stamps[side]) for side in SEATS}
    return [(step, next(read[step.seat], Stamp())) for step in steps(rules, line.match)]


def without_refused(rules: Rules, line: Line, refused: Sequence[Stamp]) -> Line:
    """A refused action goes, with all after it, unless the other side has answered it since."""
    if not refused or not any(
        stamp in refused for side in SEATS for stamp in line.sides.stamps[side]
    ):
        return line
    played = _stamped(rules, line)
    for place, (step, stamp) in enumerate(played):
        if stamp in refused and all(later.seat == step.seat for later, _stamp in played[place:]):
            match = cut(line.match, [step for step, _stamp in played[:place]])
            stamps = {s: line.sides.stamps[s][: len(match.actions[s])] for s in SEATS}
            return Line(match.given_up_by(*line.match.gave_up), line.sides._replace(stamps=stamps))
    return line


def _rank(rules: Rules, line: Line) -> tuple[Any, ...]:
    """Lowest first: answered more often, taken by the other side, a whole turn, played sooner."""
    played = _stamped(rules, line)
    turns = len(list(groupby(step.seat for step, _stamp in played)))
    unfinished = all(step.seat in rules.deciders(step.state) for step, _stamp in played[-1:])
    order = [(stamp.at, step.action) for step, stamp in played]
    return -turns, -sum(line.sides.reached.values()), unfinished, order


def _stamps(lists: list[tuple[Stamp, ...]]) -> tuple[Stamp, ...]:
    """An action that two teammates both made is the earlier one's."""
    shorter, longer = sorted(lists, key=len)
    if shorter == longer[: len(shorter)]:
        return longer
    both = zip(shorter, longer, strict=False)
    return (*(min(pair, key=lambda s: (s.at, s.by)) for pair in both), *longer[len(shorter) :])


def all_members(ours: Line, theirs: Sequence[Member], match: Match) -> tuple[Member, ...]:
    told = {member.id: member for member in theirs}
    members = []
    for known in ours.sides.members:
        also, has = told.pop(known.id, known), known.has
        if (
            has and match is not ours.match
        ):  # What they have of a line that has gone no longer counts.
            a, b = (min(has.actions(side), common(match, ours.match, side)) for side in SEATS)
            has = Progress(a, b, has.gave_up)
        admitted = known.admitted or also.admitted
        name = known.name or also.name
        members.append(Member(known.id, name, known.side, admitted, has, known.heard))
    members += (member._replace(has=None, heard=0) for member in told.values())
    if len(members) > MOST_MEMBERS:
        raise Refusal("too_many_players", limit=MOST_MEMBERS)
    return tuple(members)
