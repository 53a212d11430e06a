"""Who plays on each side of a match between phones, and who made which move."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.core import shape
from game.core.game import SEATS, Json, Seat
from game.core.match import MOST_ACTIONS, Match
from game.core.shuffle import digest
from game.storage.prefs import LONGEST_NAME

MOST_MEMBERS = 60
_BY_NAME = "n"  # Real ids are hexadecimal.


def id_for_name(name: str) -> str:
    """Format 1 knew people only by name. This stands in until their own id arrives."""
    return _BY_NAME + digest(name.casefold(), 7)


def is_stand_in(person: str) -> bool:
    return person.startswith(_BY_NAME)


class Progress(NamedTuple):
    """How far a copy has got: the length of each side's list, and how many sides gave up."""

    a: int
    b: int
    gave_up: int

    def actions(self, side: Seat) -> int:
        return self.a if side == "A" else self.b


def progress(match: Match) -> Progress:
    return Progress(len(match.actions["A"]), len(match.actions["B"]), len(match.gave_up))


class Member(NamedTuple):
    id: str
    name: str
    side: Seat
    admitted: bool = False  # the other side takes their moves without asking
    # These two are this phone's own knowledge, and are not sent.
    has: Progress | None = None  # by their newest code; None if they may lack the match
    heard: int = 0  # when they made that code


class Stamp(NamedTuple):
    """Who made an action, and when. A blank one means the side's first member."""

    by: str = ""
    at: int = 0


class Sides(NamedTuple):
    """What the phones come to agree on, beside the match itself."""

    members: tuple[Member, ...] = ()
    stamps: Mapping[Seat, tuple[Stamp, ...]] = {"A": (), "B": ()}  # blank where they run out
    reached: Mapping[Seat, int] = {"A": 0, "B": 0}  # how many actions the other side has taken
    refused: tuple[Stamp, ...] = ()  # actions of newcomers who were not admitted

    def member(self, person: str) -> Member | None:
        for member in self.members:
            if member.id == person:
                return member
        return None

    def on(self, side: Seat) -> list[Member]:
        """The admitted first."""
        here = [member for member in self.members if member.side == side]
        return sorted(here, key=lambda member: not member.admitted) if len(here) > 1 else here

    def first(self, side: Seat) -> Member | None:
        return next(iter(self.on(side)), None)

    def stamp(self, side: Seat, index: int) -> Stamp:
        return self.stamps[side][index] if index < len(self.stamps[side]) else Stamp()

    def first_stamps(self, side: Seat, count: int) -> tuple[Stamp, ...]:
        known = self.stamps[side][:count]
        return known + (Stamp(),) * (count - len(known))

    def author(self, side: Seat, index: int) -> Member | None:
        return self.member(self.stamp(side, index).by) or self.first(side)

    def stamped(self, side: Seat, index: int, stamp: Stamp) -> Sides:
        return self._replace(stamps={**self.stamps, side: (*self.first_stamps(side, index), stamp)})

    def with_member(self, member: Member, instead_of: str = "") -> Sides:
        old = instead_of or member.id
        if self.member(old) is None:
            return self._replace(members=(*self.members, member))
        return self._replace(members=tuple(member if m.id == old else m for m in self.members))

    def admitting(self, *people: str) -> Sides:
        members = (m._replace(admitted=m.admitted or m.id in people) for m in self.members)
        return self._replace(members=tuple(members))


def _read_member(raw: Json) -> Member:
    person, name, side, admitted, has, heard = shape.items(raw, 6, 6)
    return Member(
        shape.name(person),
        shape.text(name, LONGEST_NAME),
        shape.one_of(side, SEATS),
        shape.flag(admitted),
        None if has is None else Progress(*map(shape.whole, shape.items(has, 3, 3))),
        shape.whole(heard),
    )


def _read_stamps(raw: Json) -> tuple[Stamp, ...]:
    pairs = (shape.items(each, 2, 2) for each in shape.items(raw, MOST_ACTIONS))
    return tuple(Stamp(shape.text(by, 40), shape.whole(at, 0, 2**35)) for by, at in pairs)


def read_sides(raw: Json) -> Sides:
    members, stamps, reached, refused = shape.items(raw, 4, 4)
    return Sides(
        tuple(map(_read_member, shape.items(members, MOST_MEMBERS))),
        {side: _read_stamps(shape.mapping(stamps).get(side)) for side in SEATS},
        {side: shape.whole(shape.mapping(reached).get(side), 0, MOST_ACTIONS) for side in SEATS},
        _read_stamps(refused),
    )
