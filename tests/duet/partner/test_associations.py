"""The written associations are whole, and the shipped tables give nothing else."""

import re

import pytest

from game.core import assets
from game.core.languages import COMPUTER
from game.duet.deal import word_list
from game.duet.partner import table_path
from game.duet.partner.table import ClueModel
from tools.partner import written

pytestmark = pytest.mark.parametrize("language", COMPUTER)
LETTERS = {"en": "[a-z0-9-]+", "pl": "[a-z0-9ąćęłńóśźż-]+", "ru": "[а-яё0-9-]+"}


def test_every_board_word_has_sixty_associations(language):
    lines = written.lines(language, "words")
    assert sorted(lines) == sorted(word_list(language))
    assert [word for word, line in lines.items() if len(line.keys() - {word}) < 60] == []


@pytest.mark.parametrize("kind", [*written.BY_BOARD_WORD, *written.BY_CLUE])
def test_a_link_leads_from_a_word_of_the_language_to_a_board_word(language, kind):
    clues, words, _ = map(set, zip(*written.links(language, kind), strict=True))
    assert [clue for clue in clues if not re.fullmatch(LETTERS[language], clue)] == []
    assert words <= set(word_list(language))
    assert all(written.lines(language, kind).values())


def test_every_clue_that_it_gives_is_ranked_among_board_words(language):
    table, ranked = ClueModel(assets.read(table_path(language))), written.ranked(language)
    assert [clue for clue in table.clues[: table.givable] if clue not in ranked] == []
    assert [clue for clue in ranked if not re.fullmatch(LETTERS[language], clue)] == []
    named = {word for marks in ranked.values() for word in marks}
    assert named == set(word_list(language))


def test_the_table_gives_only_written_links_and_knows_all_that_they_attract(language):
    table = ClueModel(assets.read(table_path(language)))
    lines, fit = written.lines(language, "clues"), written.fit_to_give(language)
    rows = {clue: row for row, clue in enumerate(table.clues[: table.givable])}
    assert rows.keys() <= lines.keys()
    for word in table.board_words:
        line, column = written.lines(language, "words")[word], table.column(word)
        assert {(table.clues[row], word) for row in table.written(word)} <= fit, word
        linked = [row for clue, row in rows.items() if word in lines[clue] or clue in line]
        assert min(column.get(row, 0) for row in linked) > 2, word


def test_no_link_is_given_that_was_never_seen_from_the_clue(language):
    seen = {link[:2] for kind in written.BY_CLUE for link in written.links(language, kind)}
    seen |= {(clue, word) for clue, marks in written.ranked(language).items() for word in marks}
    fit, faint = written.fit_to_give(language), written.of_faint(language)
    assert fit <= seen
    assert faint.isdisjoint(fit)
