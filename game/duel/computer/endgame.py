"""Quick scoring without a breakdown, and exact play of the last wave, which hides nothing."""

from __future__ import annotations

from game.core.game import Seat
from game.duel import rules
from game.duel.cards import POSITIONS, TARGETS, Card, Pair, opposite
from game.duel.rules import Choice, Round
from game.duel.scoring import holds

# What one point of a modifier adds to its owner's lead, by target and the card's position.
_REACH = {
    name: [
        sum(target.reaches(at, to) for to in POSITIONS) * (1 if target.row == "own" else -1)
        for at in POSITIONS
    ]
    for name, target in TARGETS.items()
}


def worth(card: Card, facing: Card, position: int, later_by: int, swaps: int) -> int:
    """What a card adds to its owner's lead. It depends on no card but the one opposite."""
    lead = card.strength
    for target, amount, condition in () if facing.switch_off else card.modifiers:
        if holds(condition, position, later_by, facing, swaps):
            lead += amount * _REACH[target][position]
    return lead


def margin(round_: Round, seat: Seat) -> int:
    lead = 0
    for at, (_, a, wave) in enumerate(round_.rows.a):
        _, b, their_wave = round_.rows.b[opposite(at)]
        assert a and b
        lead += worth(a, b, at, wave - their_wave, round_.swaps)
        lead -= worth(b, a, opposite(at), their_wave - wave, round_.swaps)
    return lead if seat == "A" else -lead


def options(choice: Choice) -> tuple[Pair | None, ...]:
    return (None, *choice.pairs) if choice.may_pass else choice.pairs


def best_margin(round_: Round, seat: Seat) -> int:
    if round_.choice is None:
        return margin(round_, seat)
    best = max if round_.choice.seat == seat else min
    return best(best_margin(rules.choose(round_, pair), seat) for pair in options(round_.choice))


def best_swap(round_: Round) -> Pair | None:
    choice = round_.choice
    assert choice
    return max(
        options(choice), key=lambda pair: best_margin(rules.choose(round_, pair), choice.seat)
    )
