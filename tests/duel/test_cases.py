import json
from pathlib import Path

import pytest

from game.duel.scoring import match_winner
from game.duel.script import play
from tests.duel.playing import refusal_of

LINES = (Path(__file__).parent / "cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def test_all_sixty_rounds_are_here():
    assert len(CASES) == 60


@pytest.mark.parametrize("number", range(len(CASES)))
def test_worked_round(number):
    script = dict(CASES[number])
    expected = script.pop("expect")
    assert play(script) == expected, script["name"]


@pytest.mark.parametrize(
    ("winner", "histories"),
    [
        (None, ["", "A", "A B", "A draw", "draw draw"]),
        ("A", ["A A", "A draw A", "A draw draw", "B A A"]),
        ("B", ["B B", "draw draw B", "A B B"]),
        ("draw", ["A B draw", "A draw B", "draw draw draw"]),
    ],
)
def test_match_table(winner, histories):
    assert [match_winner(history.split()) for history in histories] == [winner] * len(histories)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"lineups": {"A": ["art", "art", "morok"]}}, "bad_deck"),
        ({"lineups": None}, "bad_script"),
        ({"reveals": [{"A": 0, "B": 0}]}, "bad_script"),
        ({"reveals": [{"A": 0, "B": 0}] * 3}, "bad_position"),
        ({"reveals": [{"A": 0, "B": 0}, {"A": 1, "B": 1}, {"A": 1, "B": 2}]}, "bad_position"),
        ({"choices": [None]}, "bad_script"),
    ],
)
def test_a_faulty_script_is_refused(change, code):
    assert refusal_of(play, CASES[0] | change).code == code
