"""Readers of the dictionaries: WordNet, and the Polish and Russian Wiktionaries."""

from __future__ import annotations

import gzip
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from typing import NamedTuple

from game.duet.partner.spelling import tidy
from tools.partner.paths import SOURCES

_SHARE = SOURCES / "debian" / "usr" / "share"
_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Synset(NamedTuple):
    words: tuple[str, ...]  # as written, so names have a capital
    gloss: str
    examples: str
    pointers: tuple[tuple[str, str], ...]  # (WordNet's symbol, the other synset's id)


class Sense(NamedTuple):
    translations: tuple[str, ...]
    definition: str


@cache
def synsets() -> dict[str, Synset]:
    found = {}
    for letter, part in _PARTS.items():
        for line in (_SHARE / "wordnet" / f"data.{part}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, _, text = line.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            links = fields[end + 1 : end + 1 + 4 * int(fields[end])]
            gloss, _, examples = text.partition('"')
            found[letter + fields[0]] = Synset(
                tuple(word.partition("(")[0] for word in fields[4:end:2]),
                gloss.strip("; "),
                examples,
                tuple(
                    (links[i], links[i + 2].replace("s", "a") + links[i + 1])
                    for i in range(0, len(links), 4)
                ),
            )
    return found


@cache
def english_senses() -> dict[str, list[str]]:
    """Each word's synset ids, which start with the part of speech; commoner senses come first."""
    found: dict[str, list[str]] = defaultdict(list)
    for letter, part in _PARTS.items():
        for line in (_SHARE / "wordnet" / f"index.{part}").read_text().splitlines():
            if not line.startswith(" "):
                fields = line.split()
                found[fields[0]] += [letter + offset for offset in fields[-int(fields[2]) :]]
    return dict(found)


@cache
def english_irregulars() -> dict[str, str]:
    files = (_SHARE / "wordnet" / f"{part}.exc" for part in ("adj", "verb", "noun"))
    lines = (line.split() for file in files for line in file.read_text().splitlines())
    return {form: lemma for form, lemma, *_ in lines}


@cache
def polish_senses(into: str) -> dict[str, list[Sense]]:
    """Polish headwords with their translations ("eng" or "rus") and Polish definitions."""
    text = gzip.decompress((_SHARE / "dictd" / f"freedict-pol-{into}.dict.dz").read_bytes())
    _, *entries = re.split(r"^(.+?) /[^\n]*/(?: <\w+>)?\n", text.decode(), flags=re.MULTILINE)
    found = defaultdict(list)
    for headword, body in zip(entries[::2], entries[1::2], strict=True):
        for sense in filter(None, re.split(r"^\d+\. ", body, flags=re.MULTILINE)):
            line, _, definition = sense.partition("\n")
            words = re.sub(r"\(.*?\)| \d+\.$", "", tidy(line)).split(",")
            translations = tuple(word.strip().removeprefix("to ") for word in words)
            found[tidy(headword)].append(Sense(translations, definition))
    return dict(found)


@cache
def russian_definitions() -> dict[str, list[str]]:
    """Definitions in Wiktionary's markup, with labels and examples in double braces."""
    found = defaultdict(list)
    with closing(sqlite3.connect(next(SOURCES.glob("wiki-ru-wordnet/**/wikiwordnet.db")))) as base:
        for lemma, entry in base.execute("SELECT lemma, definition FROM synsets ORDER BY rowid"):
            found[tidy(lemma)].append(max(entry.split("~"), key=len))
    return dict(found)
