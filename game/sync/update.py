"""An update tells other phones about a match. The same one goes in a code or over a connection."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from game.core import shape
from game.core.game import SEATS, Json, Refusal, Seat, Unreadable, other
from game.core.match import MOST_ACTIONS, Match
from game.core.once import once_per_object
from game.core.shuffle import digest
from game.match.members import Member, Progress, Sides, Stamp
from game.match.merge import Line
from game.match.save import Save

# A sender who cannot go on asks for the whole match, or to be freed from their lost secrets too.
Request = Literal["", "whole", "restart"]


class Part(NamedTuple):
    """The end of one side's list, and a hash of the `start` actions before it."""

    start: int = 0
    before: str = ""
    actions: tuple[str, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    reached: int = 0

    @property
    def length(self) -> int:
        return self.start + len(self.actions)


class Update(NamedTuple):
    id: str
    game: str
    rules: int
    setup_hash: str
    setup: Json  # None where the other side has it
    sender: Member
    members: tuple[Member, ...]  # the sender too
    parts: Mapping[Seat, Part] = {"A": Part(), "B": Part()}
    gave_up: tuple[Seat, ...] = ()
    refused: tuple[Stamp, ...] = ()
    options: Mapping[str, str] = {}
    apart: bool = False
    made: int = 0  # in hundredths of a second; it only tells a sender's codes apart
    request: Request = ""

    @property
    def is_whole(self) -> bool:
        return self.setup is not None and not any(part.start for part in self.parts.values())

    @property
    def is_invite(self) -> bool:
        """Nobody has taken the other side yet."""
        return all(member.side == self.sender.side for member in self.members)

    @property
    def progress(self) -> Progress:
        return Progress(self.parts["A"].length, self.parts["B"].length, len(self.gave_up))

    def line(self, known: Line | None) -> Line:
        """The sender's copy, with what the update leaves out taken from ours."""
        if known is None and not self.is_whole:
            raise Refusal("moves_missing")
        match, sides = known or (Match(self.id, self.game, self.rules, self.setup, {}), Sides())
        actions, stamps = {}, {}
        for side, part in self.parts.items():
            earlier = match.actions.get(side, ())[: part.start]
            if len(earlier) < part.start or part.before not in ("", hash_of_actions(earlier)):
                raise Refusal("moves_missing")
            if part.length > MOST_ACTIONS or len(part.stamps) > len(part.actions):
                raise Unreadable("malformed")
            actions[side] = earlier + part.actions
            stamps[side] = sides.first_stamps(side, part.start) + part.stamps if part.stamps else ()
        reached = {side: min(part.reached, part.length) for side, part in self.parts.items()}
        match = match._replace(actions=actions, gave_up=self.gave_up)
        return Line(match, Sides(self.members, stamps, reached, self.refused))


@once_per_object
def hash_of_setup(setup: Json) -> str:
    return digest(shape.dump(setup))


@lru_cache(maxsize=16)
def hash_of_actions(actions: tuple[str, ...]) -> str:
    return digest(shape.dump(actions))


def write_update(save: Save, shared_options: Collection[str], *, whole: bool, made: int) -> Update:
    """Unless `whole`, it leaves out what all of the other side are known to have."""
    match, sides = save.line
    readers = [member.has for member in sides.on(other(save.seat))]
    # Whoever has not moved may only have looked, and then has stored nothing.
    whole = whole or not (readers and all(readers) and match.actions[other(save.seat)])
    parts = {}
    for side in SEATS:
        start = 0 if whole else min(has.actions(side) for has in readers if has)
        actions, before = match.actions[side], match.actions[side][:start]
        ends = actions[start:], sides.stamps[side][start:], sides.reached[side]
        parts[side] = Part(len(before), hash_of_actions(before) if before else "", *ends)
    names = (*shared_options, "after", "instead")
    return Update(
        match.id,
        match.game,
        match.rules,
        hash_of_setup(match.setup),
        match.setup if whole else None,
        save.me,
        sides.members,
        parts,
        match.gave_up,
        sides.refused,
        {name: save.options[name] for name in names if name in save.options},
        save.local.apart,
        made,
    )
