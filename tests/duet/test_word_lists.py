import hashlib
import re
import unicodedata

import pytest

from game.core import assets
from game.duet.deal import LANGUAGES, word_list

LETTERS = {"en": "a-z", "pl": "a-pr-uwyząćęłńóśźż", "ru": "а-яё"}
# Table codes and saves deal from these lists: a change needs a new version of the list.
FROZEN = {
    "en": "1d768f93cff6f785a1d59c56f915584c75cd55a4f43fcc791c1088fa5e754b16",
    "pl": "7046006409fe8379193656c3992c2bbede863f676828dccdcd63e342a0d9bd35",
    "ru": "68fa9acc6c7a89c4a7a1049d04f042f21e09583e9d53ecc57bcf855a6db3b777",
}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_the_list_is_frozen(language):
    assert hashlib.sha256(assets.read(f"words/{language}-1.txt")).hexdigest() == FROZEN[language]


def test_the_list_fills_whole_boards(language):
    assert len(word_list(language)) == 21 * 25


def test_every_word_is_lower_case_composed_and_fits_a_card(language):
    pattern = re.compile(f"[{LETTERS[language]}]{{2,9}}")
    assert [word for word in word_list(language) if not pattern.fullmatch(word)] == []


def test_no_two_words_differ_only_by_diacritics(language):
    words = word_list(language)
    plain = (unicodedata.normalize("NFD", word.replace("ł", "l")) for word in words)
    assert len({"".join(filter(str.isalpha, word)) for word in plain}) == len(words)
