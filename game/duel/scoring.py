"""Who wins a round and a match, and where each point came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.game import SEATS, Seat, other
from game.duel.cards import POSITION_NAMES, POSITIONS, TARGETS, Card, Condition, Modifier, opposite
from game.duel.rules import Round, is_off

ROUNDS = 3
WINS_NEEDED = 2
Winner = Literal["A", "B", "draw"]


class Bonus(NamedTuple):
    """Points that a card got from `source`, which stands at `position` of its own row."""

    amount: int
    source: Card
    position: int
    from_enemy: bool
    modifier: Modifier


class CardScore(NamedTuple):
    card: Card
    off: bool
    bonuses: tuple[Bonus, ...]
    total: int


class RowScore(NamedTuple):
    cards: tuple[CardScore, ...]
    total: int


class Score(NamedTuple):
    a: RowScore
    b: RowScore

    def of(self, seat: Seat) -> RowScore:
        return self.a if seat == "A" else self.b

    @property
    def winner(self) -> Winner:
        return _ahead(self.a.total, self.b.total)


def holds(
    condition: Condition | None, position: int, later_by: int, facing: Card, swaps: int
) -> bool:
    """`later_by` is the card's wave less the wave of the card that it is facing."""
    if condition is None:
        return True
    kind, value = condition
    if kind == "position":
        return value == POSITION_NAMES[position]
    if kind == "revealed":
        if later_by == 0:
            return value == "with_opposite"
        return value == ("after_opposite" if later_by > 0 else "before_opposite")
    assert isinstance(value, int)
    if kind == "swaps_at_least":
        return swaps >= value
    if kind == "opposite_printed_at_least":
        return facing.strength >= value
    return facing.strength <= value


def score(round_: Round) -> Score:
    rows = round_.rows
    bonuses: dict[Seat, list[list[Bonus]]] = {seat: [[], [], []] for seat in SEATS}
    for seat in SEATS:
        for at, (_, card, wave) in enumerate(rows.of(seat)):
            facing = rows.of(other(seat))[opposite(at)]
            assert card and facing.card, "only a finished round has a score"
            for modifier in () if is_off(rows, seat, at) else card.modifiers:
                if holds(modifier.condition, at, wave - facing.wave, facing.card, round_.swaps):
                    target = TARGETS[modifier.target]
                    hostile = target.row == "enemy"
                    bonus = Bonus(modifier.amount, card, at, hostile, modifier)
                    for to in POSITIONS:
                        if target.reaches(at, to):
                            bonuses[other(seat) if hostile else seat][to].append(bonus)
    return Score(*(_row_score(round_, seat, bonuses[seat]) for seat in SEATS))


def _row_score(round_: Round, seat: Seat, bonuses: list[list[Bonus]]) -> RowScore:
    cards = tuple(
        CardScore(
            card,
            is_off(round_.rows, seat, at),
            tuple(bonuses[at]),
            card.strength + sum(bonus.amount for bonus in bonuses[at]),
        )
        for at, (_, card, _) in enumerate(round_.rows.of(seat))
        if card
    )
    return RowScore(cards, sum(card.total for card in cards))


def match_winner(rounds: Sequence[Winner]) -> Winner | None:
    """None while the match goes on."""
    a, b = rounds.count("A"), rounds.count("B")
    if max(a, b) < WINS_NEEDED and len(rounds) < ROUNDS:
        return None
    return _ahead(a, b)


def _ahead(a: int, b: int) -> Winner:
    return "draw" if a == b else "A" if a > b else "B"
