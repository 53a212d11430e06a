"""Random matches, with the house set (even seeds) and with random sets (odd seeds)."""

from random import Random

import pytest

from game.core.game import SEATS, Refusal, other
from game.duel.card_sets import house_set, parse_cards
from game.duel.game import GAME
from game.duel.moves import PASS, ChooseDeck, LayRow, Pick
from tests.duel.playing import (
    QUIET,
    advance,
    any_duel,
    finish,
    laid,
    new_duel,
    random_set_json,
    refusal_of,
    replay,
    steps,
)


def check_round(round_, deck):
    for row, score in ((round_.mine, round_.my_score), (round_.theirs, round_.their_score)):
        assert sorted(each.wave for each in row) == [1, 2, 3]
        assert sorted(each.slot for each in row) == [0, 1, 2]
        assert len({each.card for each in row}) == 3
        assert [(each.card, each.off) for each in row] == [each[:2] for each in score.cards]
        assert score.total == sum(each.total for each in score.cards)
        for each in score.cards:
            assert each.total == each.card.strength + sum(bonus.amount for bonus in each.bonuses)
    for bonus in (bonus for each in round_.my_score.cards for bonus in each.bonuses):
        source = (round_.theirs if bonus.from_enemy else round_.mine)[bonus.position]
        assert source.card == bonus.source and not source.off
        assert bonus.modifier in source.card.modifiers
    assert {each.card for each in round_.mine} <= set(deck)
    assert [event.wave for event in round_.events if event.kind == "reveal"] == [1, 2, 3]
    assert (round_.events[-1].mine, round_.events[-1].theirs) == (round_.mine, round_.theirs)
    lead = round_.my_score.total - round_.their_score.total
    assert round_.outcome == ("won" if lead > 0 else "lost" if lead < 0 else "draw")


def test_every_match_ends_verified_and_adds_up():
    outcomes = set()
    for seed in range(150):
        duel = finish(*any_duel(seed))
        a, b = duel.view("A"), duel.view("B")
        assert a.phase == b.phase == "over" and a.verified and b.verified
        assert (a.my_wins, a.their_wins, a.their_cards) == (b.their_wins, b.my_wins, b.deck)
        assert len(a.rounds) == 3 or (len(a.rounds), abs(a.my_wins - a.their_wins)) == (2, 2)
        outcomes.add((GAME.outcome(duel.state, "A"), b.outcome))
        for view in (a, b):
            for round_ in view.rounds:
                check_round(round_, view.deck)
    assert outcomes == {("won", "lost"), ("lost", "won"), ("draw", "draw")}


def test_the_state_does_not_depend_on_the_order_of_reading():
    for seed in range(40):
        duel, rng = any_duel(seed)
        cards, actions = duel.state.cards, finish(duel, rng).actions
        orders = [lambda: "AB", lambda: "BA", lambda rng=rng: rng.sample(SEATS, 2)]
        assert [replay(cards, actions, order) for order in orders] == [duel.state] * 3
        cut = {seat: actions[seat][: rng.randrange(len(actions[seat]))] for seat in SEATS}
        assert len({replay(cards, cut, order) for order in orders}) == 1


def test_nothing_shown_is_taken_back():
    for seed in range(20):
        duel, rng = any_duel(seed)
        before = []
        for _ in steps(duel, rng):
            view = duel.view("A")
            now = [event for round_ in (*view.rounds, view) for event in round_.events]
            assert now[: len(before)] == before
            before = now


def test_the_outcome_comes_before_the_decks_are_open():
    duel, rng = any_duel(0)
    ends = [view.verified for _ in steps(duel, rng) if (view := duel.view("A")).outcome]
    assert ends == [False, False, True]


def test_any_text_is_judged_and_a_changed_opening_never_passes():
    codes = set()
    for seed in range(10):
        duel, rng = any_duel(seed)
        for _ in steps(duel, rng):
            for seat in SEATS:
                owed = GAME.owed(duel.state, seat, duel.secrets[seat])
                for _ in range(12):
                    text = owed or rng.choice([*duel.actions[seat], "S01", "N", ""])
                    at = rng.randrange(len(text) + 1)
                    noise = rng.choice([*"012aezLNOS_ |٣\n\0\ud800", "", "x" * 9999])
                    text = text[:at] + noise + text[at + rng.randrange(2) :]
                    try:
                        GAME.apply(duel.state, seat, text)
                    except Refusal as refusal:
                        codes.add(refusal.code)
                    else:
                        assert owed in (None, text)
    assert codes >= {"bad_action", "false_opening", "not_your_move"}


@pytest.mark.parametrize(
    ("done", "move", "code"),
    [
        (0, ChooseDeck(QUIET[:4]), "bad_deck"),
        (0, ChooseDeck((*QUIET[:4], QUIET[0])), "bad_deck"),
        (0, ChooseDeck((*QUIET[:4], "nobody")), "bad_deck"),
        (0, ChooseDeck((*QUIET, "nobody")), "bad_deck"),
        (0, LayRow(QUIET[:3]), "not_your_move"),
        (1, LayRow(QUIET[:4]), "bad_row"),
        (1, LayRow(("morok", "morok", "zaryana")), "bad_row"),
        (1, LayRow(("morok", "art", "zaryana")), "bad_row"),
        (2, Pick(3), "bad_position"),
        (2, Pick(-1), "bad_position"),
        (2, PASS, "not_your_move"),
        (3, Pick(1), "not_your_move"),
    ],
)
def test_an_illegal_move_is_refused_before_it_is_sealed(done, move, code):
    duel = new_duel(Random(0))
    for earlier in [ChooseDeck(QUIET), LayRow(QUIET[:3]), Pick(0)][:done]:
        duel.play("A", earlier)
    assert refusal_of(duel.play, "A", move).code == code


def test_only_the_owner_of_an_ability_moves():
    duel = laid(a=("yadviga", "morok", "likho"))
    duel.play("A", Pick(0))
    duel.play("B", Pick(0))
    assert GAME.deciders(duel.state) == ("A",)
    assert refusal_of(GAME.apply, duel.state, "B", "N").code == "not_your_move"
    assert refusal_of(duel.play, "B", Pick(1)).code == "not_your_move"


def carry(duel, rng):
    """Each seat in turn does all that it can and sends one code. Gives the codes and rounds."""
    seat, codes = "A", 0
    while not duel.view("A").verified:
        assert advance(duel, seat, rng), "a code with nothing in it"
        while advance(duel, seat, rng):
            pass
        seat, codes = other(seat), codes + 1
    return codes, len(duel.state.played)


def test_carried_moves_take_five_codes_a_round_and_two_more():
    rng = Random(0)
    quiet = tuple(card for card in house_set() if not card.on_reveal)
    assert {carry(new_duel(rng, quiet), rng) for _ in range(20)} == {(12, 2), (17, 3)}


def test_a_swap_decision_costs_at_most_one_more_code():
    rng = Random(0)
    for seed in range(100):
        duel = new_duel(rng, parse_cards(random_set_json(rng)) if seed % 2 else None)
        codes, rounds = carry(duel, rng)
        swaps = sum(action[0] in "SN" for seat in SEATS for action in duel.actions[seat])
        assert codes <= 5 * rounds + 2 + swaps
