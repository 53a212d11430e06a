"""One code for all that a partner needs: the match, its news, and a way to connect.

docs/formats.md has the layout.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.core import codes, packing, shape
from game.core.codes import Code
from game.core.game import SEATS, Json, Packs, Seat, Unreadable
from game.core.match import MOST_ACTIONS
from game.match.members import MOST_MEMBERS, Member, Stamp
from game.match.registry import Games
from game.match.save import read_actions
from game.storage.prefs import LONGEST_NAME
from game.sync.update import Part, Request, Update, hash_of_setup

LONGEST_INVITE = 320
LONGEST_BODY = 256_000
_NAME_BYTES = 40
_INVITE, _CONNECT, _DEFLATED = 1, 2, 4
_APART, _A_GAVE_UP, _B_GAVE_UP, _HISTORY = 1, 2, 4, 8
_ON_B, _ADMITTED, _SENDER = 1, 2, 4
_NO_SETUP, _PACKED, _SPELT = range(3)
_HANDSHAKES = ("invite", "reply", "rejoin")
_REQUESTS: tuple[Request, ...] = ("", "whole", "restart")


class GameCode(NamedTuple):
    updates: tuple[Update, ...]  # the game before may come first, with its ending
    handshakes: tuple[Code, ...] = ()
    connect: bool = False  # made to be scanned, so its answer is shown at once

    @property
    def update(self) -> Update:
        return self.updates[-1]


class Head(NamedTuple):
    """What the page reads before Python starts. It is the same in every format."""

    game_number: int
    name: str
    handshakes: tuple[Code, ...]
    connect: bool
    body: packing.Reader


def _cut(name: str) -> str:
    return name.encode()[:_NAME_BYTES].decode(errors="ignore")


def write_game_code(code: GameCode, games: Games) -> bytes:
    body = b"".join(_write(update, games) for update in code.updates)
    packed = min(body, codes.deflate(body), key=len)
    flags = _INVITE * code.update.is_invite + _CONNECT * code.connect
    head = bytes((flags + _DEFLATED * (packed is not body), games[code.update.game].number))
    head += packing.block(_cut(code.update.sender.name).encode()) + bytes([len(code.handshakes)])
    for handshake in code.handshakes:
        head += bytes([_HANDSHAKES.index(handshake.kind)]) + packing.block(handshake.payload)
    return head + packed


@contextmanager
def as_code_refusals() -> Iterator[None]:
    try:
        yield
    except Unreadable as refusal:
        known = refusal.code in ("needs_update", "code_too_long")
        raise (refusal if known else Unreadable("moves_malformed")) from None


def read_head(payload: bytes) -> Head:
    reader = packing.Reader(payload)
    flags, game_number = reader.take(2)
    name = shape.text(reader.block().decode(errors="replace"), LONGEST_NAME)
    handshakes = tuple(
        Code(_HANDSHAKES[shape.whole(reader.byte(), 0, 2)], reader.block(), 2)
        for _each in reader.count(2)
    )
    body = reader.take(reader.left)
    reader = packing.Reader(codes.inflate(body, LONGEST_BODY) if flags & _DEFLATED else body)
    return Head(game_number, name, handshakes, bool(flags & _CONNECT), reader)


def read_game_code(payload: bytes, games: Games) -> GameCode:
    with as_code_refusals():
        head = read_head(payload)
        updates = [_read(head, games)]
        if head.body.left:
            updates.append(_read(head, games))
    return GameCode(tuple(updates), head.handshakes, head.connect)


def _write(update: Update, games: Games) -> bytes:
    # An untouched invite has no history to tell, and must be short.
    history = any(update.progress) or not update.is_invite or bool(update.refused)
    flags = _APART * update.apart + _HISTORY * history + 16 * _REQUESTS.index(update.request)
    flags += _A_GAVE_UP * ("A" in update.gave_up) + _B_GAVE_UP * ("B" in update.gave_up)
    data = bytes((flags, update.rules)) + packing.text(update.id)
    data += packing.text("" if games[update.game].number else update.game)
    data += packing.texts([text for pair in update.options.items() for text in pair])
    data += _write_setup(update, games.rules(update.game)) + packing.number(len(update.members))
    for member in update.members:
        sends = member.id == update.sender.id
        flags = _ON_B * (member.side == "B") + _ADMITTED * member.admitted + _SENDER * sends
        data += bytes([flags]) + packing.text(member.id)
        data += b"" if sends else packing.text(_cut(member.name))
    if history:
        people = [member.id for member in update.members]
        data += packing.number(update.made) + _write_stamps(update.refused, people)
        for part in (update.parts[side] for side in SEATS):
            data += packing.number(part.start) + packing.text(part.before)
            data += packing.texts(part.actions) + _write_stamps(part.stamps, people)
            data += packing.number(part.reached)
    return data


def _read(head: Head, games: Games) -> Update:
    reader = head.body
    flags, rules = reader.take(2)
    match_id = shape.name(reader.text())
    numbered = (name for name, entry in games.items() if entry.number == head.game_number)
    game = reader.text() or next(numbered, "")
    options = read_options(reader)
    setup, setup_hash = read_setup(reader, games.rules(game))
    sender, members = _read_members(reader, head.name)
    update = Update(match_id, game, shape.whole(rules, 1), setup_hash, setup, sender, members)
    if flags & _HISTORY:
        people = [member.id for member in members]
        made, refused = reader.number(), _read_stamps(reader, people)
        parts = {side: _read_part(reader, people) for side in SEATS}
        update = update._replace(made=made, refused=refused, parts=parts)
    return update._replace(
        gave_up=sides_flagged(flags, _A_GAVE_UP, _B_GAVE_UP),
        options=options,
        apart=bool(flags & _APART),
        request=_REQUESTS[shape.whole(flags // 16, 0, 2)],
    )


def sides_flagged(flags: int, for_a: int, for_b: int) -> tuple[Seat, ...]:
    return tuple(side for side, bit in zip(SEATS, (for_a, for_b), strict=True) if flags & bit)


def read_options(reader: packing.Reader) -> dict[str, str]:
    texts = reader.texts(16)
    pairs = zip(texts[::2], texts[1::2], strict=False)
    return {shape.name(name): shape.text(value, 40) for name, value in pairs}


def _read_members(reader: packing.Reader, senders_name: str) -> tuple[Member, tuple[Member, ...]]:
    members, senders = {}, []
    for _each in reader.count(MOST_MEMBERS):
        flags, person = reader.byte(), shape.name(reader.text())
        name = senders_name if flags & _SENDER else shape.text(reader.text(), LONGEST_NAME)
        members[person] = Member(person, name, SEATS[flags & _ON_B], bool(flags & _ADMITTED))
        senders += [person] * bool(flags & _SENDER)
    return members[shape.items(senders, 1, 1)[0]], tuple(members.values())


def _read_part(reader: packing.Reader, people: Sequence[str]) -> Part:
    start, before = shape.whole(reader.number(), 0, MOST_ACTIONS), shape.text(reader.text(), 64)
    actions = read_actions(reader.texts(MOST_ACTIONS))
    return Part(start, before, actions, _read_stamps(reader, people), reader.number())


def _write_stamps(stamps: Sequence[Stamp], people: Sequence[str]) -> bytes:
    data, last = packing.number(len(stamps)), 0
    for by, at in stamps:
        step, last = at - last, at
        data += bytes([people.index(by) + 1 if by in people else 0])
        data += packing.number(abs(step) * 2 + (step < 0))
    return data


def _read_stamps(reader: packing.Reader, people: Sequence[str]) -> tuple[Stamp, ...]:
    stamps, at, authors = [], 0, ("", *people)
    for _each in reader.count(MOST_ACTIONS):
        by = authors[shape.whole(reader.byte(), 0, len(people))]
        step, backwards = divmod(reader.number(), 2)
        at = shape.whole(at - step if backwards else at + step, 0, 2**35)
        stamps.append(Stamp(by, at))
    return tuple(stamps)


def _write_setup(update: Update, rules: object) -> bytes:
    if update.setup is None:
        return bytes([_NO_SETUP]) + packing.text(update.setup_hash)
    if isinstance(rules, Packs) and (packed := rules.pack_setup(update.setup)) is not None:
        return bytes([_PACKED]) + packing.block(packed)
    return bytes([_SPELT]) + packing.block(shape.dump(update.setup).encode())


def read_setup(reader: packing.Reader, rules: object) -> tuple[Json, str]:
    form = reader.byte()
    if form == _NO_SETUP:
        return None, shape.text(reader.text(), 64)
    if form == _SPELT:
        setup = shape.parse_any(reader.block())
    elif form == _PACKED and isinstance(rules, Packs):
        setup = rules.unpack_setup(reader.block())
    else:
        raise Unreadable("needs_update")
    return setup, hash_of_setup(setup)
