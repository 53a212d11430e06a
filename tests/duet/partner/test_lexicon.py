"""Mending a typed word that the table lacks."""

import pytest

from game.duet.partner.lexicon import Lexicon

COMMON = ["villain", "exercise", "game", "throne", "tv", "show"]
WORDS = [*COMMON, "gillian"]


def doubts(typed):
    readings = Lexicon("en", WORDS, {"s": [""]}, {}, len(COMMON)).readings(typed)
    return {" ".join(WORDS[row] for row in rows): doubt for rows, doubt in readings}


def test_a_typo_is_taken_for_a_rare_word_only_where_no_common_one_is_as_near():
    assert doubts("villian")["villain"] < doubts("villian")["gillian"]
    assert doubts("gilian") == {"gillian": doubts("villian")["villain"]}


def test_two_slips_are_mended_with_more_doubt_than_one_and_three_are_not():
    assert doubts("exersize")["exercise"] > doubts("exercize")["exercise"]
    assert doubts("egsersize") == {}


@pytest.mark.parametrize(
    ("typed", "read"), [("gameofthrones", "game throne"), ("tvshow", "tv show")]
)
def test_a_phrase_that_is_run_together_is_read_by_its_words(typed, read):
    assert list(doubts(typed)) == [read]
