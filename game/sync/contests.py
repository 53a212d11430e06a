"""A contest takes the rival's word only for the rival's moves, and needs the player's secrets."""

from __future__ import annotations

from game.core.game import Refusal, Restarts, Restores, Secrets, other
from game.core.match import replay
from game.match.members import Member
from game.match.merge import Line, lacks, lacks_any, merge, united
from game.match.registry import Games
from game.match.save import Save
from game.sync.update import Update, hash_of_actions


def take_moves(games: Games, ours: Save, theirs: Line, update: Update, *, insist: bool) -> Save:
    """What the rival has played stands. Of my own actions, I take only those that must be mine."""
    rules, me = games.rules(update.game), ours.seat
    secrets, standing = ours.secrets.get(me, {}), ours.line
    if insist:
        check_secrets(games, theirs, ours.me, secrets)
        standing = theirs
    elif lacks_any(ours.match, theirs.match):
        state, fits = replay(rules, theirs.match), united(rules, ours.match, theirs.match)
        later = 0
        if isinstance(rules, Restarts):
            later = rules.restarts(state) - rules.restarts(replay(rules, ours.match))
        if later > 0:  # Both must agree to that.
            raise Refusal("secrets_lost")
        if lacks(ours.match, theirs.match, me) and not later:
            last = theirs.match.actions[me][-1]
            mine = isinstance(rules, Restores) and rules.may_restore(state, me, secrets, last)
            if not (fits and mine) and (fits or update.sender.side != me):
                raise Refusal("secrets_lost")
    match, sides = merge(rules, ours.line, theirs, standing=standing)
    sides = sides.admitting(*(member.id for member in sides.on(other(me))))
    found_them = len(match.actions[other(me)]) > len(ours.match.actions[other(me)])
    asked = ours.local.asked_to_restart and not (found_them or match.gave_up)
    return ours._replace(match=match, sides=sides).with_local(asked_to_restart=asked)


def check_secrets(games: Games, line: Line, me: Member, secrets: Secrets) -> None:
    match = line.match
    rules = games.rules(match.game)
    state = replay(rules, match)
    over = match.gave_up or rules.outcome(state, me.side)
    if games[match.game].co_operative or over or not match.actions[me.side]:
        return
    if not isinstance(rules, Restarts) or rules.lacks_secrets(state, me.side, secrets):
        raise Refusal("secrets_lost")


def one_player(ours: Save, update: Update, there: Member) -> bool:
    """A first action holds a seal, so two ids that share one are one player's."""
    part, first = update.parts[there.side], ours.match.actions[there.side][:1]
    if part.start:
        return part.before == hash_of_actions(ours.match.actions[there.side][: part.start])
    return bool(update.request or (first and first == part.actions[:1]))
