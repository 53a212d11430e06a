"""Which words the partner may say: common, plain and inoffensive ones. It understands far more."""

from __future__ import annotations

import re
from functools import cache

from game.duet.partner.spelling import tidy
from tools.partner import vectors
from tools.partner.dictionaries import english_senses, synsets
from tools.partner.morphology import lemma
from tools.partner.paths import board_words, data_lines
from tools.partner.slavic import definitions, has_vector
from tools.partner.translations import listed
from tools.partner.vocabulary import vocabulary

_COMMONEST = {"en": 18_000, "pl": 14_000, "ru": 16_000}
_RUDE_USAGE = {"obscenity", "ethnic_slur", "disparagement", "derogation"}
_RUDE_GLOSS = re.compile(r"offensive|obscene|vulgar|derogatory|slur|sexual|genital|slang")
_RUDE_LABEL = re.compile(
    r"wulgar|obraźl|pogardl|pejorat|seksu|eroty|\{\{(вульг|бран|обсц|мат|груб|презр|уничиж|сексол)"
)


@cache
def _banned(language: str) -> re.Pattern[str]:
    """A star in the list stands for any letters."""
    entries = " ".join(data_lines(f"unsaid-{language}.txt")).split()
    return re.compile("|".join(tidy(entry).replace("*", ".*") for entry in entries))


def _rude(language: str, word: str) -> bool:
    if _banned(language).fullmatch(tidy(word)):
        return True
    if language != "en":
        english = listed(language, "en").get(word)
        labelled = any(map(_RUDE_LABEL.search, definitions(language, word)[:2]))
        return labelled or bool(english and _rude("en", max(english, key=english.__getitem__)))
    for sense in english_senses().get(word, [])[:2]:
        synset = synsets()[sense]
        usages = (synsets()[other].words for kind, other in synset.pointers if kind == ";u")
        if _RUDE_GLOSS.search(synset.gloss) or any(map(_RUDE_USAGE.intersection, usages)):
            return True
    return False


def _plain(language: str, word: str) -> bool:
    """A dictionary form that the sources know at first hand."""
    base, part = lemma(language, word)
    if tidy(base) != tidy(word) or part not in ("noun", "adjective", "verb") or len(word) < 3:
        return False
    if language == "en":
        plural = word.endswith("s") and word[:-1] in vocabulary("en").frequency
        return not (plural or word.endswith("ed") or word in vectors.mostly_names())
    if language == "ru" and not (word in vectors.russian() and definitions("ru", word)):
        return False
    return part != "verb" and word in listed(language, "en") and word in has_vector(language)


@cache
def givable(language: str) -> list[str]:
    common = vocabulary(language).words[: _COMMONEST[language]]
    chosen = [word for word in common if _plain(language, word) and not _rude(language, word)]
    board = [word for word in board_words(language) if not _banned(language).fullmatch(word)]
    return list(dict.fromkeys(chosen + board))
