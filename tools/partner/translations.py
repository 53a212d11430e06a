"""Weighted translations, which let Polish and Russian borrow the richer sources of a neighbour."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from game.duet.partner.spelling import tidy
from tools.partner.dictionaries import polish_senses
from tools.partner.encoder import Encoder
from tools.partner.morphology import lemma
from tools.partner.paths import data_lines
from tools.partner.signals import informative
from tools.partner.vocabulary import vocabulary

Weighted = dict[str, dict[str, float]]
_SHORTEST_SHARED_STEM = 5


@cache
def multilingual() -> Encoder:
    return Encoder("paraphrase-multilingual-MiniLM-L12-v2")


@cache
def board_senses(language: str) -> dict[str, list[str]]:
    return {word: senses for word, *senses in map(str.split, data_lines(f"senses-{language}.txt"))}


def _pairs(source: str, target: str) -> Iterator[tuple[str, str, float]]:
    if source == "pl":
        for word, senses in polish_senses({"en": "eng", "ru": "rus"}[target]).items():
            for sense in senses:
                for place, phrase in enumerate(sense.translations):
                    yield word, phrase, 1 / (1 + 0.4 * place)
        return
    # No large free Russian-English dictionary is packaged, so pairs meet at a Polish sense.
    for polish, senses in polish_senses("rus").items():
        for russian in senses:
            for english in polish_senses("eng").get(polish, ()):
                same = set(russian.definition.splitlines()) & set(english.definition.splitlines())
                for word in russian.translations:
                    for place, phrase in enumerate(english.translations):
                        yield word, phrase, (1 if same else 0.15) / (1 + 0.4 * place)


@cache
def listed(source: str, target: str) -> Weighted:
    """What the dictionaries say, weighed by how well the multilingual encoder agrees."""
    ours = {tidy(word): word for word in vocabulary(source).words}
    theirs = {tidy(word): word for word in vocabulary(target).words}
    telling = informative(target)
    found: Weighted = defaultdict(lambda: defaultdict(float))
    for word, phrase, weight in _pairs(source, target):
        parts = re.findall(r"\w+", phrase)
        for part in parts if word in ours and len(parts) < 4 else ():
            if other := theirs.get(part) or theirs.get(tidy(lemma(target, part).word)):
                found[ours[word]][other] += weight * (0.4 * telling[other] if parts[1:] else 1)
    multilingual().encode([other for others in found.values() for other in others])
    for word, others in found.items():
        mine, *rest = multilingual().encode([word, *others])
        for other, vector in zip(others, rest, strict=True):
            others[other] = others[other] ** 0.5 * max(0.2, float(mine @ vector)) ** 2
    result = {word: dict(others) for word, others in found.items() if any(others.values())}
    if target == "en":
        for word, senses in board_senses(source).items():
            if known := [sense for sense in senses if sense in theirs]:
                result[word] = dict.fromkeys(known, 1.0)
    return result


@cache
def translations(source: str, target: str) -> Weighted:
    """A word that is not listed may be a name spelt alike, or takes after a word of its stem."""
    known = listed(source, target)
    result, theirs = dict(known), vocabulary(target).frequency
    stems = defaultdict(list)
    for word in known:
        stems[word[:_SHORTEST_SHARED_STEM]].append(word)
    for word in vocabulary(source).words:
        if word in known:
            continue
        if word in theirs and lemma(source, word).part in ("name", "other"):
            result[word] = {word: 1.0}
            continue
        stem = word[: max(_SHORTEST_SHARED_STEM, len(word) - 4)]
        if kin := [
            other for other in stems[stem[:_SHORTEST_SHARED_STEM]] if other.startswith(stem)
        ]:
            agreement = multilingual().encode(kin) @ multilingual().encode([word])[0]
            if agreement.max() > 0.6:
                result[word] = known[kin[agreement.argmax()]]
    return result
