"""A co-operative match takes anybody's word, but a newcomer's moves wait for consent."""

from __future__ import annotations

from game.core.game import SEATS, other
from game.match.members import Member
from game.match.merge import Line, all_members, common, lacks, lacks_any, merge, without_refused
from game.match.registry import Games
from game.match.save import Clash, Save
from game.sync.update import Update

MOST_REFUSED = 100


def take_moves(games: Games, ours: Save, theirs: Line, update: Update, *, newest: bool) -> Save:
    """Moves of somebody new on the other side are held back. The first guest is not new."""
    rules, side = games.rules(update.game), other(ours.seat)
    offered = without_refused(rules, theirs, ours.sides.refused)
    sides = ours.sides._replace(members=all_members(ours.line, theirs.sides.members, ours.match))
    if not any(member.admitted for member in sides.on(side)):
        first = [stamp.by for stamp in offered.sides.stamps[side]][:1]
        guests = first or [m.id for m in (update.sender, *sides.members) if m.side == side][:1]
        sides = sides.admitting(*guests)
    save = ours._replace(sides=sides)
    trusted = any(m.id == update.sender.id and m.admitted for m in sides.on(side))
    if trusted or update.sender.side == ours.seat:  # They vouch for a side's giving up.
        asked = offered._replace(match=offered.match._replace(gave_up=()))
    else:
        asked = offered
    if newcomers(save.with_local(held=asked)):
        waiting = save.local.held or offered
        held = merge(rules, waiting, offered)
        if any(lacks(held.match, line.match, side) for line in (waiting, offered)):
            save = save.with_local(unsent=True, astray=update.sender.id)
        return save.with_local(held=held)
    save = _merged(games, save, theirs, is_new=newest)
    if save.local.held and not newcomers(save):  # A teammate has admitted them meanwhile.
        return admit(games, save)
    return save


def newcomers(save: Save) -> list[Member]:
    """Those whose moves wait for consent."""
    if (held := save.local.held) is None:
        return []
    side = other(save.seat)
    movers = {stamp.by for stamp in held.sides.stamps[side][common(save.match, held.match, side) :]}
    strangers = [member for member in save.sides.on(side) if not member.admitted]
    gave_up = side in held.match.gave_up and side not in save.match.gave_up
    return [member for member in strangers if member.id in movers] or strangers * gave_up


def admit(games: Games, save: Save) -> Save:
    if (held := save.local.held) is None:
        return save
    admitted = [member.id for member in newcomers(save)]
    save = save._replace(sides=save.sides.admitting(*admitted))
    save = _merged(games, save.with_local(held=None), held, is_new=True).with_their_moves_taken()
    # Whoever is on a line that has gone waits until they hear of it.
    if lacks(save.match, held.match, other(save.seat)):
        return save.with_local(unsent=True, astray=(admitted or [save.local.me])[0])
    return save


def turn_away(save: Save) -> Save:
    """The refusal travels with the match, so that the newcomer's teammates drop the moves too."""
    if (held := save.local.held) is None:
        return save
    side, strangers = other(save.seat), {member.id for member in newcomers(save)}
    new = held.sides.stamps[side][common(save.match, held.match, side) :]
    first = [stamp for stamp in new if stamp.by in strangers][:1]
    sides = save.sides._replace(refused=(*save.sides.refused, *first)[-MOST_REFUSED:])
    return save._replace(sides=sides).with_local(held=None, unsent=True)


def _merged(games: Games, ours: Save, theirs: Line, *, is_new: bool) -> Save:
    match, sides = merge(games.rules(ours.match.game), ours.line, theirs)
    clash: Clash = ours.local.clash
    for side in SEATS:
        dropped = range(common(match, ours.match, side), len(ours.match.actions[side]))
        authors = (ours.sides.author(side, index) for index in dropped)
        if any(author and author.id == ours.local.me for author in authors):
            clash = "mine"
        elif dropped and clash != "mine":
            clash = "seen"
    if not clash and lacks_any(match, theirs.match) and is_new:
        clash = "unseen"
    return ours._replace(match=match, sides=sides).with_local(clash=clash)
