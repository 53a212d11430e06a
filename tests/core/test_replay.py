"""Replay remembers its last steps, which must never show in what it gives."""

import random

import pytest

from game.core.game import SEATS, Refusal
from game.core.match import Match, replay, steps
from game.core.once import MOST_REMEMBERED, once_per_object
from game.duet.game import GAME, Duet
from tests.duet.playing import cells, setup_of

ACTIONS = ["c0", "c0:1::sea", "c1", "b0", "i", "s", "p", "x", *(f"g{cell}" for cell in range(6))]


def new_match(a=(), b=()):
    return Match("m", "duet", 1, setup_of().to_json(), {"A": a, "B": b})


def played(match):
    try:
        return steps(GAME, match), replay(GAME, match)
    except Refusal as refusal:
        return refusal.code


def test_a_match_that_grows_forks_and_shrinks_replays_as_if_for_the_first_time():
    rng, match, lengths = random.Random(0), new_match(), set()
    for _change in range(1500):
        seat = rng.choice(SEATS)
        kept = match.actions[seat][: rng.choice([None, None, None, -1, 0])]
        changed = match.with_actions(seat, (*kept, rng.choice(ACTIONS)))
        found = played(changed)
        assert found == played(changed._replace(setup=dict(changed.setup)))
        if not isinstance(found, str):
            match = changed
            lengths.add(len(found[0]))
    assert max(lengths) > 5


def test_only_new_actions_are_judged():
    judged = []

    class Watched(Duet):
        def apply(self, state, seat, action):
            judged.append(action)
            return super().apply(state, seat, action)

    game, match = Watched(), new_match(a=("c0",))
    guess = f"g{cells(replay(game, match), 'A', 'G')[0]}"
    replay(game, match.appended("B", guess))
    assert judged == ["c0", guess]


def test_a_set_up_that_only_equals_a_good_one_is_still_checked():
    good = new_match()._replace(setup=setup_of(turns=1).to_json())
    replay(GAME, good)
    with pytest.raises(Refusal):
        replay(GAME, good._replace(setup=good.setup | {"turns": True}))


def test_only_the_values_last_used_are_remembered():
    worked = []
    work, values = once_per_object(worked.append), [[n] for n in range(MOST_REMEMBERED + 1)]
    for value in (*values, values[-1], values[1], values[0]):
        work(value)
    assert worked == [*values, values[0]]
