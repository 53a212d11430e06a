"""Reads the `G` and `M` codes of format 1, which are still in people's chats, as today's updates.

Their handshakes are dropped: the phone that made one could not speak today's protocol.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from game.core import codes, shape
from game.core.codes import Code
from game.core.game import SEATS, Json, Respells, Seat, other
from game.core.match import MOST_ACTIONS
from game.match.format_1 import TOKEN, id_before, respelt
from game.match.members import Member, Stamp, id_for_name
from game.match.registry import Games
from game.match.save import Save, read_actions, read_seats
from game.storage.prefs import LONGEST_NAME
from game.sync import game_code
from game.sync.game_code import GameCode, Head
from game.sync.update import Part, Update, hash_of_setup

_FROM_B, _JOINED, _APART, _A_GAVE_UP, _B_GAVE_UP = 1, 2, 4, 8, 16


def read_old_code(code: Code, games: Games, save_of: Callable[[str], Save | None]) -> GameCode:
    with game_code.as_code_refusals():
        if code.kind == "moves":
            fields = shape.parse_any(codes.inflate(code.payload, game_code.LONGEST_BODY))
            updates = [_update(shape.items(fields, 9, 9), games, met=False)]
        else:
            head = game_code.read_head(code.payload)
            updates = [_read(head, games)]
            if head.body.left:
                updates.append(_read(head, games))
    return GameCode(tuple(_from_whom(update, save_of(update.id)) for update in updates))


def _read(head: Head, games: Games) -> Update:
    reader = head.body
    flags, rules = reader.take(2)
    match_id, game, token = reader.text(), shape.name(reader.text()), shape.text(reader.text(), 16)
    options = game_code.read_options(reader)
    setup, setup_hash = game_code.read_setup(reader, games.rules(game))
    parts = {side: [reader.number(), reader.text(), reader.texts(MOST_ACTIONS)] for side in SEATS}
    gave_up = list(game_code.sides_flagged(flags, _A_GAVE_UP, _B_GAVE_UP))
    fields = [match_id, game, rules, SEATS[flags & _FROM_B], head.name, setup_hash, setup, parts]
    update = _update([*fields, gave_up], games, met=bool(flags & _JOINED or token))
    options |= {TOKEN: token} if token else {}
    return update._replace(options={**update.options, **options}, apart=bool(flags & _APART))


def _update(fields: list[Json], games: Games, *, met: bool) -> Update:
    match_id, game, rules, side, name, setup_hash, setup, lists, gave_up = fields
    match_id, game, side = shape.name(match_id), shape.name(game), shape.one_of(side, SEATS)
    if setup is not None:
        shape.one_of(setup_hash, [hash_of_setup(setup)])
    parts = _parts(shape.mapping(lists), games, game, side)
    name = shape.text(name, LONGEST_NAME)
    members = [Member(id_for_name(name), name, side, admitted=True)]
    if met or side == "B" or parts[other(side)].length:
        members.append(Member("nobody", "", other(side), admitted=True))
    after = id_before(match_id)
    return Update(
        *(match_id, game, shape.whole(rules, 1), shape.text(setup_hash, 64), setup),
        *(members[0], tuple(members), parts, read_seats(gave_up)),
        options={"after": after} if after else {},
    )


def _parts(lists: Mapping[str, Json], games: Games, game: str, sender: Seat) -> dict[Seat, Part]:
    parts = {}
    for side in SEATS:
        start, before, actions = shape.items(lists.get(side), 3, 3)
        # The hash is of the old spelling, which no save here has any more.
        before = "" if isinstance(games.rules(game), Respells) else shape.text(before, 64)
        spelt = respelt(games, game, read_actions(actions))
        part = Part(shape.whole(start, 0, MOST_ACTIONS), before, spelt)
        parts[side] = part if side == sender else part._replace(reached=part.length)
    return parts


def _from_whom(update: Update, ours: Save | None) -> Update:
    """The one who has that side here, unless the token is a third phone's."""
    side, token = update.sender.side, update.options.get(TOKEN)
    if ours is None or (sender := ours.sides.first(side)) is None:
        return update
    if token and ours.options.get(TOKEN, "-") not in ("-", token) and side == "B":
        sender = Member(f"t{token.encode().hex()}", update.sender.name, side)
        part = update.parts[side]
        part = part._replace(stamps=(Stamp(sender.id),) * len(part.actions))
        update = update._replace(parts={**update.parts, side: part})
    sender = sender._replace(name=sender.name or update.sender.name)
    return update._replace(sender=sender, members=(sender, ours.me)[: 1 + (side != ours.seat)])
