"""The signals of Polish and Russian: a matrix each, with a clue a row and a board word a column."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from game.duet.partner.spelling import tidy
from tools.partner import english, vectors
from tools.partner.dictionaries import polish_senses, russian_definitions
from tools.partner.encoder import Array, unit
from tools.partner.morphology import lemmas_in
from tools.partner.signals import (
    Links,
    Recipe,
    Signal,
    blend,
    closeness,
    informative,
    link_matrix,
    standard,
)
from tools.partner.translations import Weighted, board_senses, multilingual, translations
from tools.partner.vocabulary import vocabulary

_FORMS_A_VECTOR = 5
_VOUCHING = 1.5


def _carry(matrix: Array, source: str, words: Sequence[str], through: Weighted) -> Array:
    """Rows for `words`, each the weighted mean of the rows of the words that it leads to."""
    rows = {word: row for row, word in enumerate(vocabulary(source).words)}
    result = np.zeros((len(words), matrix.shape[1]), dtype=np.float32)
    for row, word in enumerate(words):
        if others := through.get(word):
            weights = np.array(list(others.values()), dtype=np.float32)
            # Between a mean and a sum: several senses should not drown one another.
            scale = (weights.sum() * np.linalg.norm(weights)) ** 0.5
            result[row] = weights @ matrix[[rows[other] for other in others]] / scale
    return result


@cache
def by_english(language: str, board: tuple[str, ...]) -> Array:
    """The English table, entered through the clue's translations and the board word's senses."""
    senses = [board_senses(language)[word] for word in board]
    flat = tuple(sorted({sense for group in senses for sense in group}))
    # English compounds mean nothing in translation: a ladybird is no lady in Polish.
    recipe = {signal: w for signal, w in english.RECIPE.items() if signal != english.by_compounds}
    scores = blend(recipe, flat)
    scores = _carry(scores, "en", vocabulary(language).words, translations(language, "en"))
    columns = [
        np.max([scores[:, flat.index(s)] * (0.9 if i else 1) for i, s in enumerate(group)], axis=0)
        for group in senses
    ]
    return standard(np.stack(columns, axis=1))


@cache
def _navec(language: str) -> Array:
    known = vocabulary(language)
    if language == "pl":
        return _carry(_navec("ru"), "ru", known.words, translations("pl", "ru"))
    # Navec has a vector for each form; their mean is steadier and carries less grammar.
    forms = {word: [word] for word in known.words}
    for form, word in known.forms.items():
        forms[word].append(form)
    groups = (vectors.russian().encode(group[:_FORMS_A_VECTOR]) for group in forms.values())
    return unit(np.array([group[0] + group.sum(0) for group in groups]))


def _of_board(matrix: Array, language: str, board: Sequence[str]) -> Array:
    return matrix[[vocabulary(language).words.index(word) for word in board]]


def by_navec(language: str, board: tuple[str, ...]) -> Array:
    return closeness(_navec(language), _of_board(_navec(language), language, board))


def by_encoder(language: str, board: tuple[str, ...]) -> Array:
    encode = multilingual().encode
    return closeness(encode(vocabulary(language).words), encode(board))


def definitions(language: str, word: str) -> list[str]:
    """Wiktionary's definitions as they stand, labels included."""
    if language == "ru":
        return russian_definitions().get(tidy(word), [])
    senses = (sense for into in ("eng", "rus") for sense in polish_senses(into).get(word, ()))
    lines = (line for sense in senses for line in sense.definition.splitlines())
    return list(dict.fromkeys(line for line in lines if len(line) > 4))


@cache
def _defining_words(language: str) -> Weighted:
    telling = informative(language)
    found: Weighted = defaultdict(dict)
    for word in telling:
        for place, text in enumerate(definitions(language, word)[:6]):
            text = text.partition("{{пример")[0]
            text = re.sub(r"\{\{[^=}][^}]*\}\}|\(.*?\)|\[\[[^|\]]*\||[\[\]\u0301]", "", text)
            for other in sorted(lemmas_in(language, text) & telling.keys() - {word}):
                if telling[other]:
                    found[word].setdefault(other, telling[other] / (1 + 0.25 * place))
    return dict(found)


def by_mentions(language: str, board: tuple[str, ...]) -> Array:
    """One of the two words is in the other's definition."""
    defining = _defining_words(language).items()
    links: Links = {(word, other): w for word, others in defining for other, w in others.items()}
    return link_matrix(links, vocabulary(language).words, board)


def by_definitions(language: str, board: tuple[str, ...]) -> Array:
    """What the words of the clue's definition suggest, by the language's best source."""
    best = (by_navec if language == "ru" else by_english)(language, board)
    return standard(_carry(best, language, vocabulary(language).words, _defining_words(language)))


def vouched(language: str, board: tuple[str, ...]) -> Array:
    """Whether a source without English supports a link, as it must for the link to be given.

    Otherwise English puns get through: a "bat" links nietoperz, the animal, to boisko, a pitch.
    """
    return (by_navec(language, board) >= _VOUCHING) | (by_mentions(language, board) >= 0.5)


@cache
def has_vector(language: str) -> set[str]:
    heard = _navec(language).any(1)
    return {word for word, known in zip(vocabulary(language).words, heard, strict=True) if known}


# Set by judgement, so that the labelled Polish and Russian clues stay a test.
_WEIGHTS: dict[str, dict[Callable[..., Array], float]] = {
    "pl": {by_english: 0.7, by_definitions: 0.15, by_navec: 0.25, by_encoder: 0.12, by_mentions: 1},
    "ru": {by_english: 0.5, by_encoder: 0.1, by_navec: 0.5, by_definitions: 0.2, by_mentions: 1},
}


def _recipe(language: str) -> Recipe:
    return {partial(signal, language): weight for signal, weight in _WEIGHTS[language].items()}


POLISH, RUSSIAN = _recipe("pl"), _recipe("ru")


def halves(recipe: Recipe) -> tuple[list[Signal], list[Signal]]:
    """The first two signals lean on English, and the others do not."""
    signals = list(recipe)
    return signals[:2], signals[2:]
