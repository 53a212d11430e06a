"""What one seat may know, in its own terms: mine and theirs.

Every row and position counts from its owner's left, so a screen draws their row reversed.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from game.core.game import Outcome, Seat, Secrets, other
from game.duel import match, rules, sealing
from game.duel.cards import Card, CardSet, Pair
from game.duel.match import DECISIONS, Duel, Played
from game.duel.rules import EventKind, Round, Rows
from game.duel.scoring import RowScore, Winner

Side = Literal["mine", "theirs"]
Decision = Literal["deck", "row", "pick", "swap"]
Phase = Literal["deck", "row", "pick", "swap", "wait", "over"]


class Coaster(NamedTuple):
    # Where it was laid: the same all round, however it moves.
    slot: int
    # None if I may not know it. My own cards are known face down too.
    card: Card | None
    # The wave that turned it over, or 0.
    wave: int
    off: bool

    @property
    def face_up(self) -> bool:
        return self.wave > 0


class Happening(NamedTuple):
    """One step of a round, with both rows as they stand after it.

    reveal: the two coasters of this `wave` were turned over.
    twins: both were `card`, so neither ability fires.
    off: the ability of `card`, owned by `side`, was switched off when its turn came.
    swap: `side` used `card` to swap the `positions` of `row`.
    pass: `side` did not use `card`.
    """

    kind: EventKind
    wave: int
    mine: tuple[Coaster, ...]
    theirs: tuple[Coaster, ...]
    side: Side | None
    card: Card | None
    row: Side | None
    positions: Pair | None


class Ability(NamedTuple):
    """The ability of `card`, at `position` of `side`'s row, may make one of `swaps` in `row`."""

    side: Side
    card: Card
    position: int
    row: Side
    swaps: tuple[Pair, ...]
    may_pass: bool


class FinishedRound(NamedTuple):
    number: int
    mine: tuple[Coaster, ...]
    theirs: tuple[Coaster, ...]
    events: tuple[Happening, ...]
    my_score: RowScore
    their_score: RowScore
    outcome: Outcome


class View(NamedTuple):
    seat: Seat
    cards: CardSet
    # My decision if I have one; otherwise `wait` or `over`.
    phase: Phase
    # What they have to decide. None while I wait means that an opening is on its way.
    their_decision: Decision | None
    # The round being played, from 1; the last one played once the match is over.
    round: int
    # How many of its waves are open.
    wave: int
    deck: tuple[Card, ...]
    # A row is empty until it is laid, and again once the round is in `rounds`.
    mine: tuple[Coaster, ...]
    theirs: tuple[Coaster, ...]
    # The positions that I may pick now, and the one that I have picked for the coming wave.
    picks: tuple[int, ...]
    picked: int | None
    ability: Ability | None
    events: tuple[Happening, ...]
    rounds: tuple[FinishedRound, ...]
    my_wins: int
    their_wins: int
    # The cards that they have shown so far, and their whole deck once it is opened.
    their_cards: tuple[Card, ...]
    outcome: Outcome | None
    # Both decks are open and held every card that was played.
    verified: bool
    # Something that I sealed cannot be opened with these secrets.
    secrets_lost: bool
    # This round as a spectator sees it, for a computer player to look ahead from.
    table: Round
    # Whose secrets were lost, and in which round, each time that one was begun again.
    restarts: tuple[tuple[Side, int], ...] = ()
    # The cards that I have shown, which a deck chosen anew must keep.
    kept: tuple[Card, ...] = ()


def outcome_for(winner: Winner, seat: Seat) -> Outcome:
    return "draw" if winner == "draw" else "won" if winner == seat else "lost"


def build(duel: Duel, seat: Seat, secrets: Secrets) -> View:
    hand, their_hand, table = duel.hand(seat), duel.hand(other(seat)), duel.round
    deck = sealing.own_deck(duel, seat, secrets)
    known = sealing.own_row(duel, seat, secrets)
    picked = sealing.own_pick(duel, seat, secrets)
    decision = _decision(duel, seat)
    rounds = tuple(_finished(n, played, seat) for n, played in enumerate(duel.played, 1))
    return View(
        seat=seat,
        cards=duel.cards,
        phase="over" if duel.winner else decision or "wait",
        their_decision=_decision(duel, other(seat)),
        round=len(rounds) if duel.winner else len(rounds) + 1,
        wave=table.wave,
        deck=deck,
        mine=_coasters(table.rows, seat, known) if hand.row_seals else (),
        theirs=_coasters(table.rows, other(seat), {}) if their_hand.row_seals else (),
        picks=rules.face_down(table.rows.of(seat)) if decision == "pick" else (),
        picked=picked,
        ability=_ability(table, seat),
        events=_happenings(table, seat, known),
        rounds=rounds,
        my_wins=sum(each.outcome == "won" for each in rounds),
        their_wins=sum(each.outcome == "lost" for each in rounds),
        their_cards=their_hand.deck or match.shown(duel, other(seat)),
        outcome=outcome_for(duel.winner, seat) if duel.winner else None,
        verified=bool(hand.deck and their_hand.deck),
        secrets_lost=bool(hand.deck_seal and not deck)
        or len(known) < len(hand.row_seals)
        or bool(hand.pick_seal and picked is None),
        table=table,
        restarts=tuple((_side(each.seat, seat), each.number) for each in duel.restarts),
        kept=match.shown(duel, seat) if decision == "deck" else (),
    )


def _decision(duel: Duel, seat: Seat) -> Decision | None:
    step = match.step(duel, seat)
    return cast(Decision, step) if step in DECISIONS else None


def _side(owner: Seat, seat: Seat) -> Side:
    return "mine" if owner == seat else "theirs"


def _coasters(rows: Rows, owner: Seat, known: Mapping[int, Card]) -> tuple[Coaster, ...]:
    return tuple(
        Coaster(slot, card or known.get(slot), wave, rules.is_off(rows, owner, position))
        for position, (slot, card, wave) in enumerate(rows.of(owner))
    )


def _ability(table: Round, seat: Seat) -> Ability | None:
    if table.choice is None:
        return None
    owner, card, position, row, pairs, may_pass = table.choice
    return Ability(_side(owner, seat), card, position, _side(row, seat), pairs, may_pass)


def _happenings(table: Round, seat: Seat, known: Mapping[int, Card]) -> tuple[Happening, ...]:
    return tuple(
        Happening(
            event.kind,
            event.wave,
            _coasters(event.rows, seat, known),
            _coasters(event.rows, other(seat), {}),
            _side(event.seat, seat) if event.seat else None,
            event.card,
            _side(event.row, seat) if event.row else None,
            event.pair,
        )
        for event in table.events
    )


@lru_cache(maxsize=8)
def _finished(number: int, played: Played, seat: Seat) -> FinishedRound:
    table, score = played
    known = {place.slot: place.card for place in table.rows.of(seat) if place.card}
    return FinishedRound(
        number,
        _coasters(table.rows, seat, known),
        _coasters(table.rows, other(seat), {}),
        _happenings(table, seat, known),
        score.of(seat),
        score.of(other(seat)),
        outcome_for(score.winner, seat),
    )
