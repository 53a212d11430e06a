"""What an update does to this phone's copy: whose word is taken, and who is owed an answer."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.core.game import SEATS, Refusal, Restarts, Unreadable, other
from game.core.match import Match, replay
from game.match.members import Member, Sides, is_stand_in
from game.match.merge import Line, common, lacks, lacks_any
from game.match.registry import TWO_PHONES, Games
from game.match.save import MOST_REQUESTS, Local, Save
from game.sync import contests, teams
from game.sync.update import Update, hash_of_setup

# `behind`: the sender lacks a move of my side's. `before`: they did, and may still.
# `own`: it is my own link, with nothing new.
News = Literal["news", "nothing", "behind", "before", "own"]
# The match may well be whole in another browser.
ELSEWHERE = ("moves_missing", "secrets_lost")


class Received(NamedTuple):
    save: Save
    news: News
    state: object = None  # of its match, where that has been replayed already


def adopt(games: Games, update: Update, me: Member) -> Save:
    """A match that this phone does not have, for the member who the player has said they are."""
    match, sides = update.line(None)
    state = replay(games.rules(match.game), match)
    contests.check_secrets(games, Line(match, sides), me, {})
    # Their moves so far are what the player has agreed to go on from.
    movers = (stamp.by for stamp in sides.stamps[other(me.side)])
    local = Local(me.id, update.apart, agreed=bool(match.actions[me.side]), sent="-")
    # A game that my side has played elsewhere may have been followed by others.
    over = match.gave_up or games.rules(match.game).outcome(state, me.side)
    local = local._replace(followed=bool(over or match.actions[me.side]))
    sides = sides.admitting(*movers).with_member(me)
    save = Save(match, TWO_PHONES, me.side, {}, update.options, sides=sides, local=local)
    return _heard(save.with_their_moves_taken(), update, Line(match, sides), newest=True)


def receive(
    games: Games, ours: Save, update: Update, *, live: bool = False, insist: bool = False
) -> Received:
    """With `insist`, the player has chosen to go on in a contest from the rival's copy."""
    if (update.game, update.setup_hash) != (ours.match.game, hash_of_setup(ours.match.setup)):
        return _other_deal(games, ours, update)
    contest = not games[update.game].co_operative
    ours, update = _same_people(ours, update, contest=contest)
    known = ours.sides.member(update.sender.id)
    newest = live or _is_newest(update, known)
    if update.request:
        return _requested(games, ours, update)
    try:
        theirs = update.line(ours.line)
    except Refusal as refusal:
        if refusal.code == "moves_missing" and update.made and not newest:
            return Received(ours, "nothing")
        raise
    state = None
    if lacks_any(ours.match, theirs.match):
        state = replay(games.rules(update.game), theirs.match)
    if _only_confirms(ours, theirs):
        reached = {s: max(ours.sides.reached[s], theirs.sides.reached[s]) for s in SEATS}
        save = ours._replace(sides=ours.sides._replace(reached=reached))
    elif contest:
        save = contests.take_moves(games, ours, theirs, update, insist=insist)
    else:
        save = teams.take_moves(games, ours, theirs, update, newest=newest)
    save = _heard(save.with_their_moves_taken(), update, theirs, newest=newest, live=live)
    if save.match != ours.match or save.local.held != ours.local.held:
        return Received(save, "news", state if save.match.actions == theirs.match.actions else None)
    if update.sender.id == save.local.me:
        return Received(save, "own")
    if update.sender.side != save.seat and _lacks_my_move(theirs.match, save):
        if newest:
            return Received(save, "behind")
        if save.undelivered or save.seat in save.match.gave_up:
            return Received(save, "before")
    return Received(save, "news" if newest and not (known and known.has) else "nothing")


def _only_confirms(ours: Save, theirs: Line) -> bool:
    """Most updates over a live connection do."""
    told, known = theirs.sides, ours.sides
    alike = (theirs.match, told.refused) == (ours.match, known.refused) and not ours.local.held
    people = {member[:3] for member in known.members if member.admitted}
    return alike and all(member[:3] in people for member in told.members)


def _lacks_my_move(theirs: Match, save: Save) -> bool:
    unheard = save.seat in save.match.gave_up and save.seat not in theirs.gave_up
    return unheard or lacks(theirs, save.match, save.seat)


def _is_newest(update: Update, sender: Member | None) -> bool:
    """Of the sender's codes. An old one that is opened again says nothing of what they lack."""
    if sender is None or sender.has is None:
        return True
    further = any(now > then for now, then in zip(update.progress, sender.has, strict=True))
    return update.made > sender.heard or (further and update.made < sender.heard)


def _same_people(ours: Save, update: Update, *, contest: bool) -> tuple[Save, Update]:
    """Gives both one id for each person. A side of a contest has room for only one."""
    for side in SEATS:
        here = ours.sides.first(side)
        there = Sides(update.members).first(side)
        if here is None or there is None or here.id == there.id:
            continue
        if is_stand_in(here.id) and there.admitted and ours.sides.member(there.id) is None:
            real = here._replace(id=there.id, name=there.name or here.name)
            ours = ours._replace(sides=ours.sides.with_member(real, instead_of=here.id))
        elif is_stand_in(there.id) or (contest and contests.one_player(ours, update, there)):
            members = [m for m in update.members if m.id not in (there.id, here.id)]
            same = here._replace(name=there.name or here.name)
            sender = same if update.sender.id == there.id else update.sender
            update = update._replace(members=(*members, same), sender=sender)
        elif contest:
            raise Refusal("game_full" if side == ours.seat else "second_guest")
    return ours, update


def _other_deal(games: Games, ours: Save, update: Update) -> Received:
    """In format 1, two phones could deal differently under one id. Side A's deal stands."""
    if ours.joined or "after" not in ours.options or update.sender.side == ours.seat:
        raise Unreadable("moves_malformed")
    if ours.seat == "A":
        return Received(ours.with_local(unsent=True, clash="unseen"), "news")
    members = tuple(m for m in update.members if m.side != ours.seat)
    save = adopt(games, update._replace(members=members), ours.me)
    notes: dict[str, str] = {name: text for name, text in ours.notes.items() if name == ours.seat}
    save = save._replace(notes=notes).with_local(clash="mine" if ours.match.touched else "")
    return Received(save, "news")


def _requested(games: Games, ours: Save, update: Update) -> Received:
    known = ours.sides.member(update.sender.id) or update.sender
    if known.side == ours.seat:
        return Received(ours, "own")
    if update.made in ours.local.requests:
        return Received(ours, "nothing")
    sides = ours.sides.with_member(known._replace(has=None, heard=update.made))
    rules = games.rules(update.game)
    restart = (
        update.request == "restart"
        and not ours.outcome
        and isinstance(rules, Restarts)
        and rules.restart(replay(rules, ours.match), ours.seat) is not None
    )
    requests = (*ours.local.requests, update.made)[-MOST_REQUESTS:]
    save = ours._replace(sides=sides).with_local(requests=requests)
    if restart:
        return Received(save.with_local(asked_to_restart=True), "news")
    return Received(save.with_local(unsent=True), "behind")


def _heard(save: Save, update: Update, there: Line, *, newest: bool, live: bool = False) -> Save:
    """Notes what the sender has, and so whether a link is owed."""
    sender, theirs = save.sides.member(update.sender.id) or update.sender, there.match
    if newest and sender.id != save.local.me:
        a, b = (common(save.match, theirs, side) for side in SEATS)
        has = update.progress._replace(a=a, b=b)
        name = update.sender.name or sender.name
        sender = sender._replace(name=name, has=has, heard=update.made)
        save = save._replace(sides=save.sides.with_member(sender))
    opposite, local = sender.side != save.seat, save.local
    # A copy from a backup may not know that its own side has given up.
    ended = bool(save.match.gave_up) and not theirs.gave_up
    behind = opposite and (ended or _lacks_my_move(theirs, save))
    # This may be the only copy that knows which line stands.
    astray = lacks_any(save.match, theirs) and not local.held
    if behind or astray:
        owed = (opposite and newest) or (astray and local.sent != save.fingerprint)
        who = sender.id if astray and owed else local.astray
        return save.with_local(unsent=local.unsent or owed, astray=who)
    # One person's browsers may be on two lines, so only a live answer shows that they have heard.
    if opposite and sender.admitted and local.astray in ("", live and sender.id):
        return save.with_local(unsent=False, astray="")
    return save
