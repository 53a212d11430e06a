from random import Random

from game.core.game import SEATS, other
from game.duel.cards import Card
from game.duel.game import GAME
from game.duel.moves import PASS, ChooseDeck, LayRow, Pick, Swap
from tests.duel.playing import QUIET, act, any_duel, laid, new_duel, steps


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def wave(duel, a, b):
    duel.play("A", Pick(a))
    duel.play("B", Pick(b))


def test_a_view_holds_only_my_deck_and_what_was_turned_over():
    for seed in range(12):
        duel, rng = any_duel(seed)
        for _ in steps(duel, rng):
            state = duel.state
            public = cards_in((state.round, state.played, state.a.deck, state.b.deck))
            for seat in SEATS:
                view = duel.view(seat)
                assert cards_in(view._replace(cards=())) <= public | set(view.deck)
                assert all(each.face_up == (each.card is not None) for each in view.theirs)
                blind = GAME.view(state, seat, {})
                assert cards_in(blind._replace(cards=())) <= public and blind.picked is None
                # On one phone both seats' secrets are at hand.
                both = {**duel.secrets[other(seat)], **duel.secrets[seat]}
                assert GAME.view(state, seat, both) == view


def test_their_hidden_choices_change_neither_my_view_nor_the_shape_of_their_actions():
    seen = set()
    for seed, (row, pick) in enumerate([(("likho", "art"), 1), (("gromoboy", "vasilisk"), 2)]):
        duel = laid(b=("morok", *row), seed=seed)
        wave(duel, 0, 0)
        act(duel, "B", Pick(pick))
        seen.add((duel.view("A"), tuple(map(len, duel.actions["B"]))))
    assert len(seen) == 1


def test_a_card_shows_only_when_both_are_open():
    duel = laid()
    act(duel, "A", Pick(0))
    act(duel, "B", Pick(0))
    before = duel.view("A")
    assert duel.open("B")
    assert duel.view("A") == before


def test_a_seat_runs_ahead_to_its_first_pick():
    duel, phases = new_duel(Random(0)), []
    for move in (ChooseDeck(QUIET), LayRow(QUIET[:3]), Pick(2)):
        phases.append(duel.view("A").phase)
        duel.play("A", move)
    view = duel.view("A")
    assert (*phases, view.phase) == ("deck", "row", "pick", "wait")
    assert (view.picked, view.their_decision, view.theirs) == (2, "deck", ())


def test_a_round_is_told_step_by_step():
    duel = laid(a=("yadviga", "art", "miloslava"), b=("miloslava", "vasilisk", "art"))
    wave(duel, 0, 2)
    assert duel.view("A").ability.side == "theirs"
    duel.play("B", PASS)
    ability = duel.view("A").ability
    assert (ability.card.id, ability.row, len(ability.swaps)) == ("yadviga", "theirs", 3)
    duel.play("A", Swap((2, 0)))
    assert [each.card.id for each in duel.view("B").mine] == ["art", "vasilisk", "miloslava"]
    assert duel.view("B").picks == (1, 2)
    wave(duel, 1, 1)
    [round_] = duel.view("A").rounds
    assert [(e.kind, e.side, e.card and e.card.id, e.positions) for e in round_.events] == [
        ("reveal", None, None, None),
        ("pass", "theirs", "art", None),
        ("swap", "mine", "yadviga", (0, 2)),
        ("reveal", None, None, None),
        ("off", "mine", "art", None),
        ("reveal", None, None, None),
        ("twins", None, "miloslava", None),
    ]
    assert [each.card and each.card.id for each in round_.events[0].theirs] == [None, None, "art"]
    assert [each.off for each in round_.mine] == [False, True, False]
    assert (round_.my_score.total, round_.their_score.total, round_.outcome) == (12, 15, "lost")
    assert (duel.view("A").phase, duel.view("A").round) == ("row", 2)
