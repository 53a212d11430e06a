"""One match as this phone keeps it, and its stored form."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.core import shape
from game.core.game import SEATS, Json, Outcome, Seat, Secrets, other
from game.core.match import LONGEST_ACTION, MOST_ACTIONS, Match
from game.core.shuffle import digest
from game.match.members import Member, Sides, read_sides
from game.match.merge import Line
from game.match.registry import TWO_PHONES

OUTCOMES: tuple[Outcome | None, ...] = ("won", "lost", "draw", None)
# What became of two lines that did not fit: mine was dropped, or one that I had seen, or neither.
Clash = Literal["", "mine", "seen", "unseen"]
CLASHES: tuple[Clash, ...] = ("", "mine", "seen", "unseen")
MOST_REQUESTS = 10
Standing = Literal["move", "send", "wait"]


class Local(NamedTuple):
    """This phone's own part in a match between phones. These names are the stored format."""

    me: str = ""  # the member who plays here
    apart: bool = False  # the players are not in one room
    by_links: bool = False  # rather than over a live connection
    agreed: bool = True  # false until a guest has looked at what they were invited to
    unsent: bool = False  # somebody lacks something that only a link from here will bring
    sent: str = ""  # the `fingerprint` of the last link that left this phone
    shares: bool = False  # links leave by the share sheet, rather than as QR codes
    astray: str = ""  # a member whose moves were dropped, and who waits until a link says so
    followed: bool = False  # a next game has been dealt, or may have been
    asked_to_restart: bool = False  # by the rival, who has lost their secrets
    sent_at: int = 0
    requests: tuple[int, ...] = ()  # when those that have been heard were made
    clash: Clash = ""  # until the player has moved, or has read it
    held: Line | None = None  # with a newcomer's moves, which wait for consent


class Save(NamedTuple):
    match: Match
    mode: str
    seat: Seat
    secrets: Mapping[Seat, Secrets]
    options: Mapping[str, str]  # how it was set up, so that the next game can be alike
    notes: Mapping[str, str] = {}  # by seat, so that they are private on one phone too
    updated: int = 0
    outcome: Outcome | None = None
    holder: Seat | None = None  # on one phone
    my_move: bool | None = None  # kept so that Home need replay nothing
    sides: Sides = Sides()
    local: Local = Local()

    @property
    def id(self) -> str:
        return self.match.id

    @property
    def line(self) -> Line:
        return Line(self.match, self.sides)

    def with_local(self, **fields: Json) -> Save:
        for name, value in fields.items():
            if getattr(self.local, name) != value:
                return self._replace(local=self.local._replace(**fields))
        return self

    def with_their_moves_taken(self) -> Save:
        side = other(self.seat)
        reached = {**self.sides.reached, side: len(self.match.actions[side])}
        if reached == self.sides.reached:
            return self
        return self._replace(sides=self.sides._replace(reached=reached))

    @property
    def me(self) -> Member:
        return self.sides.member(self.local.me) or Member(self.local.me, "", self.seat)

    @property
    def partner(self) -> Member | None:
        """The one whom records are kept with."""
        return self.sides.first(other(self.seat))

    @property
    def joined(self) -> bool:
        """Somebody on the other side has this match."""
        opposite = other(self.seat)
        heard = any(member.has for member in self.sides.on(opposite))
        return heard or bool(self.match.actions[opposite] or self.sides.reached[self.seat])

    @property
    def moved_here(self) -> bool:
        """A move or a giving up was this phone's own, and not another player's."""
        if self.mode != TWO_PHONES:
            return self.match.touched
        authors = (
            self.sides.author(self.seat, n) for n in range(len(self.match.actions[self.seat]))
        )
        mine = any(author is None or author.id == self.local.me for author in authors)
        return mine or self.seat in self.match.gave_up

    @property
    def undelivered(self) -> bool:
        """The other side is not known to have all my side's actions."""
        behind = self.sides.reached[self.seat] < len(self.match.actions[self.seat])
        return self.mode == TWO_PHONES and (behind or not self.joined)

    @property
    def fingerprint(self) -> str:
        return digest(shape.dump([self.match.actions, self.match.gave_up, self.sides.reached]), 6)

    @property
    def draft(self) -> bool:
        """An invite that was never sent or played. It is kept in case it was scanned."""
        alone = len(self.sides.members) == 1
        return alone and not (self.local.sent or self.match.touched or "after" in self.options)

    @property
    def standing(self) -> Standing:
        local = self.local
        if self.mode != TWO_PHONES:
            return "move"
        if local.held or local.asked_to_restart or (self.my_move is not False and not self.outcome):
            return "move"
        return "send" if local.unsent else "wait"

    @property
    def in_progress(self) -> bool:
        return self.outcome is None or (self.partner is not None and self.standing != "wait")

    def to_json(self) -> dict[str, Json]:
        fields = self._asdict() | {"match": self.match._asdict()}
        if self.mode != TWO_PHONES:
            del fields["sides"], fields["local"]
        else:
            held = self.local.held
            fields["local"] = self.local._asdict() | {
                "held": held and [held.match.actions, held.match.gave_up, held.sides]
            }
        return fields


def read_seats(raw: Json) -> tuple[Seat, ...]:
    named = [shape.one_of(seat, SEATS) for seat in shape.items(raw, 2)]
    return tuple(seat for seat in SEATS if seat in named)


def read_actions(raw: Json) -> tuple[str, ...]:
    return shape.texts(raw, MOST_ACTIONS, LONGEST_ACTION)


def _read_lists(raw: Json) -> dict[Seat, tuple[str, ...]]:
    return {seat: read_actions(shape.mapping(raw).get(seat)) for seat in SEATS}


def _read_texts(raw: Json) -> dict[str, str]:
    return {shape.text(k, 100): shape.text(v, 20_000) for k, v in shape.mapping(raw).items()}


def _read_local(raw: Json, match: Match) -> Local:
    field, held = shape.mapping(raw).get, None
    if field("held") is not None:
        actions, gave_up, sides = shape.items(field("held"), 3, 3)
        match = match._replace(actions=_read_lists(actions), gave_up=read_seats(gave_up))
        held = Line(match, read_sides(sides))
    flags = (name for name, default in Local._field_defaults.items() if type(default) is bool)
    return Local(
        me=shape.name(field("me")),
        clash=shape.one_of(field("clash"), CLASHES),
        held=held,
        astray=shape.text(field("astray"), 40),
        sent_at=shape.whole(field("sent_at")),
        sent=shape.text(field("sent"), 16),
        requests=tuple(map(shape.whole, shape.items(field("requests"), MOST_REQUESTS))),
        **{name: shape.flag(field(name)) for name in flags},
    )


def read_save(document: dict[str, Json]) -> Save:
    field = document.get
    fields, secrets = shape.mapping(field("match")), shape.mapping(field("secrets"))
    match = Match(
        shape.name(fields.get("id")),
        shape.name(fields.get("game")),
        shape.whole(fields.get("rules"), 1),
        fields.get("setup"),
        _read_lists(fields.get("actions")),
        read_seats(fields.get("gave_up")),
    )
    save = Save(
        match=match,
        mode=shape.name(field("mode")),
        seat=shape.one_of(field("seat"), SEATS),
        secrets={seat: _read_texts(secrets[seat]) for seat in SEATS if seat in secrets},
        options=_read_texts(field("options")),
        notes=_read_texts(field("notes")),
        updated=shape.whole(field("updated"), 0, 2**35),
        outcome=shape.one_of(field("outcome"), OUTCOMES),
        holder=shape.one_of(field("holder"), (*SEATS, None)),
        my_move=shape.one_of(field("my_move"), (True, False, None)),
    )
    if save.mode != TWO_PHONES or field("v") == 1:
        return save
    return save._replace(sides=read_sides(field("sides")), local=_read_local(field("local"), match))
