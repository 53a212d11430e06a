import json
import random
from collections import Counter
from pathlib import Path

import pytest

from game.core.game import SEATS, Refusal, other
from game.core.match import Match, replay
from game.duet import rules, script
from game.duet.deal import nth_words, unseen_words
from game.duet.game import GAME
from game.duet.missions import mission_of, missions
from game.duet.moves import Clue, Guess, from_action, to_action
from game.duet.setup import read_setup
from game.duet.view import view_of
from tests.duet.playing import MOVES, cells, random_game, setup_of

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").open()]


def match_of(setup, a=(), b=()):
    return Match("m", "duet", 1, setup.to_json(), {"A": tuple(a), "B": tuple(b)})


def legal(state, seat):
    for move in MOVES:
        try:
            rules.play(state, seat, move)
        except Refusal:
            continue
        yield move


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_game(case):
    assert script.play(case) == case["expect"]


def test_invariants_hold_in_random_games():
    endings = Counter()
    for seed in range(300):
        for before, seat, move, after in random_game(random.Random(seed)):
            assert before.found <= after.found and before.misses <= after.misses
            assert 0 <= after.mistake_tokens <= after.tokens <= before.tokens
            assert (after.status == "won") == (len(after.found) == 15)
            assert (after.status == "playing") <= (after.tokens > 0)
            assert (after.status == "sudden_death") <= (after.tokens == 0)
            for cell in after.found - before.found:
                assert (move, before.setup.key[other(seat)][cell]) == (Guess(cell), "G")
            if after.guesser:
                assert cells(after, other(after.guesser), "G"), "guessing at a cleared side"
            assert all(next(legal(after, mover), None) for mover in GAME.deciders(after))
        endings[after.status, after.sudden_death] += 1
    assert len(endings) == 4


def test_the_two_lists_replay_to_the_game_that_was_played():
    for seed in range(100):
        lists = {"A": [], "B": []}
        for before, seat, move, after in random_game(random.Random(seed)):  # noqa: B007
            lists[seat].append(to_action(move, before.turn))
        assert replay(GAME, match_of(after.setup, lists["A"], lists["B"])) == after


def test_a_view_does_not_change_with_the_partners_side():
    rng = random.Random(1)
    for seed in range(40):
        for _before, _seat, _move, state in random_game(random.Random(seed)):
            for seat in SEATS if not state.over else ():
                theirs = list(state.setup.key[other(seat)])
                hidden = [cell for cell in range(25) if cell not in state.found]
                letters = rng.sample([theirs[cell] for cell in hidden], len(hidden))
                for cell, letter in zip(hidden, letters, strict=True):
                    theirs[cell] = letter
                key = {**state.setup.key, other(seat): "".join(theirs)}
                twin = state._replace(setup=state.setup._replace(key=key))
                assert view_of(twin, seat) == view_of(state, seat)


def test_what_a_clue_meant_is_hidden_until_the_end():
    state = rules.play(rules.State(setup_of()), "B", Clue("sky", 2, (3, 4)))
    assert view_of(state, "A").clues[0].clue == Clue("sky", 2)
    state = rules.play(state, "A", Guess(cells(state, "B", "X")[0]))
    assert view_of(state, "A").clues[0].clue.meant == (3, 4)


def test_seat_a_wins_a_tie_for_the_first_clue():
    assert replay(GAME, match_of(setup_of(), ["c0"], ["c0"])).giver == "A"
    assert replay(GAME, match_of(setup_of(), [], ["c0"])).giver == "B"


def test_any_text_as_an_action_is_played_or_refused():
    rng, state, refused = random.Random(2), rules.State(setup_of()), 0
    for _ in range(3000):
        action = "".join(rng.choices("cgsph0129:,-²٣ \ud800", k=rng.randrange(7)))
        try:
            GAME.apply(state, "A", action)
        except Refusal:
            refused += 1
    assert 0 < refused < 3000
    assert from_action(to_action(Clue("a:b", 2, (1, 2)), 4)) == (Clue("a:b", 2, (1, 2)), 4)


def test_every_deal_has_the_true_key():
    setups = [setup_of(seed) for seed in range(50)]
    assert all(read_setup(setup.to_json()) == setup for setup in setups)
    assert len({setup.key["A"] for setup in setups}) == 50
    assert Counter(setups[0].key["B"]) == {"G": 9, "X": 3, "N": 13}


@pytest.mark.parametrize("size", [25, 30, 60, 525])
def test_words_do_not_repeat_until_the_list_is_used_up(size):
    pool, boards = [str(n) for n in range(size)], -(-size // 25)
    dealt = [nth_words(pool, "seed", number) for number in range(boards)]
    assert all(len(set(board)) == 25 for board in dealt)
    assert set(sum(dealt, [])[:size]) == set(pool)
    seen = set()
    for number in range(boards):
        seen.update(unseen_words(pool, seen, str(number)))
        assert len(seen) == min(size, 25 * (number + 1))


def test_a_mission_is_named_by_its_numbers_and_opened_by_a_win():
    assert [mission_of(m.turns, m.mistakes) for m in missions()] == list(missions())
    assert [m.city for m in missions() if m.is_open([])] == ["prague"]
    assert len([m for m in missions() if m.is_open(["prague"])]) == 4
    assert len(missions()) == 26
