"""A player whose phone seals whatever it likes is caught when it has to open."""

from itertools import cycle
from random import Random

import pytest

from game.core.game import SEATS
from game.duel.actions import spell
from game.duel.card_sets import house_set
from game.duel.game import GAME
from game.duel.moves import ChooseDeck, LayRow, Pick
from game.duel.seals import Envelope
from tests.duel.playing import QUIET, act, any_duel, finish, laid, new_duel, refusal_of

ROW = spell(house_set(), QUIET[:3])
DECK = spell(house_set(), QUIET)


def seal(duel, kind, *contents):
    for envelope, value in contents:
        sealed, secret = envelope.close(value, duel.salt())
        kind += sealed
        duel.secrets["A"] = {**duel.secrets["A"], **secret}
    duel.record("A", kind)


def cheat(deck=DECK, rows=(ROW,), picks="01"):
    duel = new_duel(Random(0))
    seal(duel, "D", (duel.state.deck_envelope("A"), deck))
    duel.play("B", ChooseDeck(QUIET))
    for row in cycle(rows):
        seal(duel, "R", *((duel.state.card_envelope("A", n), row[n]) for n in range(3)))
        duel.play("B", LayRow(QUIET[:3]))
        for wave, pick in enumerate(picks):
            seal(duel, "P", (duel.state.pick_envelope("A"), pick))
            duel.play("B", Pick(wave))
        if duel.state.winner:
            break
    return duel


def test_the_same_phone_passes_when_it_is_honest():
    assert cheat().view("B").verified


@pytest.mark.parametrize(
    ("lie", "reason"),
    [
        ({"rows": ["eef"]}, "twice"),
        ({"rows": ["efe"]}, "twice"),
        ({"rows": ["efz"]}, "card"),
        ({"picks": "00"}, "position"),
        ({"rows": ["efl"]}, "deck"),
        ({"rows": ["efg", "jkl"]}, "deck"),
        ({"deck": "efghh"}, "deck"),
        ({"deck": "efghz"}, "deck"),
    ],
)
def test_a_false_opening_is_caught(lie, reason):
    refusal = refusal_of(lambda: cheat(**lie))
    assert (refusal.code, refusal.details) == ("false_opening", {"seat": "A", "reason": reason})


def test_copying_the_other_seat_does_not_open():
    duel = new_duel(Random(0))
    for move in (ChooseDeck(QUIET), LayRow(QUIET[:3]), Pick(0)):
        act(duel, "A", move)
        duel.record("B", duel.actions["A"][-1])
    assert duel.open("A")
    assert refusal_of(duel.record, "B", duel.actions["A"][-1]).code == "false_opening"


def test_a_seal_covers_match_round_seat_slot_value_and_salt():
    envelope = Envelope("m", 1, "A", "card0")
    changes = [{}, {"match_id": "n"}, {"round": 2}, {"seat": "B"}, {"slot": "card1"}]
    seals = {envelope._replace(**change).seal("a", "s") for change in changes}
    assert len(seals | {envelope.seal("b", "s"), envelope.seal("a", "t")}) == 7


def test_the_seal_format_is_frozen():
    # SHA-256 of "duel1|1|A|card0|a|AAAAAAAAAAAAAAAAAAAAAA|m", worked out with sha256sum.
    assert Envelope("m", 1, "A", "card0").close("a", bytes(16))[0] == "Mag-T8TEY-ug71-wlmrrEizgu4c"


def test_nothing_is_opened_before_both_have_picked():
    duel = laid()
    act(duel, "A", Pick(1))
    assert [GAME.owed(duel.state, seat, duel.secrets[seat]) for seat in SEATS] == [None, None]
    early = duel.state
    act(duel, "B", Pick(0))
    opening = GAME.owed(duel.state, "A", duel.secrets["A"])
    assert refusal_of(GAME.apply, early, "A", opening).code == "not_your_move"


def test_the_last_card_stays_sealed_until_wave_two_is_settled():
    duel = laid(a=("morok", "yadviga", "likho"))
    for position in (0, 1):
        duel.play("A", Pick(position))
        duel.play("B", Pick(position))
    assert duel.view("A").phase == "swap"
    assert [duel.actions[seat][-1][0] for seat in SEATS] == ["O", "O"]


def test_a_salt_is_sent_once_and_only_in_its_opening():
    for seed in range(10):
        duel = finish(*any_duel(seed))
        for seat in SEATS:
            assert all(action.isascii() and len(action) <= 82 for action in duel.actions[seat])
            for secret in duel.secrets[seat].values():
                [carrier] = [action for action in duel.actions[seat] if secret[-22:] in action]
                assert carrier[0] in "OLK"


def test_a_move_made_again_keeps_the_earlier_secret():
    duel = laid()
    sent, secrets = GAME.act(duel.state, "A", duel.secrets["A"], Pick(0), duel.salt)
    _, duel.secrets["A"] = GAME.act(duel.state, "A", secrets, Pick(2), duel.salt)
    duel.record("A", sent)
    duel.play("B", Pick(0))
    assert [each.wave for each in duel.view("A").mine] == [1, 0, 0]


@pytest.mark.parametrize("damage", [lambda secret: "", lambda secret: "1" + secret[1:]])
def test_damaged_secrets_never_make_a_false_opening(damage):
    duel = laid()
    act(duel, "A", Pick(0))
    assert not duel.view("A").secrets_lost
    duel.secrets["A"] = {key: damage(secret) for key, secret in duel.secrets["A"].items()}
    duel.play("B", Pick(0))
    assert duel.view("A").secrets_lost
    assert duel.actions["A"][-1][0] == "P"
