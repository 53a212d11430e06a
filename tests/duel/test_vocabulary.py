"""The words that the house set does not use, each with values worked out from its meaning."""

import pytest

from game.duel.cards import Card, Condition, Modifier, OnReveal
from game.duel.rules import Opening, Round, choose, reveal
from game.duel.scoring import score
from tests.duel.playing import refusal_of

BLANKS = [Card(f"blank{n}", f"Blank {n}", 0) for n in range(3)]


def totals(modifier, position):
    round_ = Round()
    for at, blank in enumerate(BLANKS):
        card = Card("x", "X", 0, modifiers=(modifier,)) if at == position else blank
        round_ = reveal(round_, Opening(at, card), Opening(at, blank))
    return " ".join("".join(str(card.total) for card in row.cards) for row in score(round_))


@pytest.mark.parametrize(
    ("target", "from_left", "from_centre", "from_right"),
    [
        ("left_neighbour", "000 000", "100 000", "010 000"),
        ("right_neighbour", "010 000", "001 000", "000 000"),
        ("all_to_left", "000 000", "100 000", "110 000"),
        ("own_others", "011 000", "101 000", "110 000"),
        ("own_row", "111 000", "111 000", "111 000"),
        ("own_left", "100 000", "100 000", "100 000"),
        ("own_centre", "010 000", "010 000", "010 000"),
        ("own_right", "001 000", "001 000", "001 000"),
        ("opposite", "000 001", "000 010", "000 100"),
        ("enemy_row", "000 111", "000 111", "000 111"),
    ],
)
def test_targets(target, from_left, from_centre, from_right):
    reached = [totals(Modifier(target, 1), position) for position in range(3)]
    assert reached == [from_left, from_centre, from_right]


@pytest.mark.parametrize(("name", "row"), [("left", "300"), ("centre", "030"), ("right", "003")])
def test_a_bonus_by_position_holds_only_there(name, row):
    modifier = Modifier("self", 3, Condition("position", name))
    reached = sorted(totals(modifier, position) for position in range(3))
    assert reached == ["000 000", "000 000", f"{row} 000"]


def opened(swap, row, position, forced=False, against=BLANKS[0]):
    card = Card("x", "X", 0, OnReveal(1, swap, row, forced))
    return reveal(Round(), Opening(position, card), Opening(2 - position, against))


def test_the_card_opposite_moves_one_place():
    choices = [opened("opposite_and_neighbour", "enemy", at).choice for at in range(3)]
    assert [choice.pairs for choice in choices] == [((1, 2),), ((0, 1), (1, 2)), ((0, 1),)]
    assert [place.slot for place in choose(opened("any_two", "enemy", 0), (2, 1)).rows.b] == [
        0,
        2,
        1,
    ]
    assert {choice.row for choice in choices} == {"B"}


def test_a_forced_swap_cannot_be_passed():
    assert refusal_of(choose, opened("any_two", "own", 0, forced=True), None).code == "must_swap"


def test_a_forced_swap_with_one_way_is_made_at_once():
    round_ = opened("other_two", "own", 0, forced=True)
    assert (round_.choice, round_.swaps) == (None, 1)
    assert [place.slot for place in round_.rows.a] == [0, 2, 1]


def test_a_forced_swap_can_be_switched_off():
    round_ = opened("other_two", "own", 0, True, Card("v", "V", 0, switch_off="opposite"))
    assert [event.kind for event in round_.events] == ["reveal", "off"]


def test_a_swap_outside_the_ability_is_refused():
    for pair in [(0, 1), (1, 1), (1, 3)]:
        assert refusal_of(choose, opened("other_two", "own", 0), pair).code == "bad_swap"
