import ast
import re
from functools import cache

import pytest
from babel.messages import Catalog

from game.ui import i18n
from game.ui.shell.prerender import ROUTES, pages
from tools import catalogues

i18n.load(catalogues.compile_all().__getitem__)
source_messages = cache(catalogues.source_messages)


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("language", catalogues.LANGUAGES)
@pytest.mark.parametrize("area", catalogues.areas())
def test_every_message_is_translated_with_its_placeholders(area, language):
    translated = catalogues.read(area, language)
    wanted = [message for message in source_messages(area) if message.id]
    plurals = Catalog(locale=language).num_plurals
    assert len(wanted) == len(translated)
    for message in wanted:
        found = translated.get(message.id, message.context)
        assert found and len(forms(found.string)) == (plurals if message.pluralizable else 1), (
            message.id
        )
        holes = set(re.findall(r"{\w*}", forms(message.id)[-1]))
        for text in forms(found.string):
            assert text and set(re.findall(r"{\w*}", text)) == holes, message.id


@pytest.mark.parametrize("language", catalogues.LANGUAGES)
def test_areas_agree_on_the_messages_that_they_share(language):
    """They are compiled into one catalogue, where only one translation can stand."""
    seen = {}
    for area in catalogues.areas():
        for message in catalogues.read(area, language):
            if message.id:
                seen.setdefault((message.id, message.context), set()).add(message.string)
    assert {key: texts for key, texts in seen.items() if len(texts) > 1} == {}


def test_no_message_hides_from_the_extractor_in_an_f_string():
    for path in catalogues.SCREENS.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.JoinedStr):
                called = {
                    getattr(n.func, "id", "") for n in ast.walk(node) if isinstance(n, ast.Call)
                }
                assert called.isdisjoint({"_", "ngettext", "pgettext"}), f"{path}:{node.lineno}"


@pytest.mark.parametrize(
    ("language", "expected"),
    [("pl", "słowo słowa słów słów słów słowa"), ("ru", "слово слова слов слов слово слова")],
)
def test_plurals(language, expected):
    i18n.use(language)
    words = [i18n.ngettext("{count} word", "{count} words", n) for n in (1, 2, 5, 12, 21, 22)]
    i18n.use("en")
    assert [word.split()[1] for word in words] == expected.split()


def test_the_browsers_first_known_language_is_chosen():
    assert i18n.preferred(["", "ja-JP", "RU-ru", "pl"]) == "ru"
    assert i18n.preferred(["fil", "rue"]) == "en"


def test_the_first_screens_are_drawn_ahead_in_each_language():
    drawn = [pages(language) for language in i18n.LANGUAGES]
    for route in ROUTES:
        assert len({each[route] for each in drawn}) == len(drawn)
