import pytest

from game.duel.card_sets import house_set
from game.duel.cards import CONDITIONS, SWAPS, TARGETS, Card, Condition, Modifier, OnReveal
from game.ui import i18n
from game.ui.duel.card_text import gist, name, text

HOUSE = {card.id: card for card in house_set()}


def vocabulary():
    plain = Card("x", "X", 1)
    yield plain._replace(switch_off="opposite")
    for swap, kind in SWAPS.items():
        for row in kind.rows:
            yield plain._replace(on_reveal=OnReveal(1, swap, row))
    conditions = [None] + [
        Condition(kind, value)
        for kind, values in CONDITIONS.items()
        for value in ((1, 2, 5) if isinstance(values, range) else values)
    ]
    for target in TARGETS:
        for condition in conditions:
            yield plain._replace(modifiers=(Modifier(target, -2, condition),))


@pytest.mark.parametrize("describe", [text, gist])
def test_every_ability_has_words_of_its_own_in_each_language(seat, describe):
    cards, seen = list(vocabulary()), set()
    for language in ("en", "pl", "ru"):
        seat(language)
        words = {describe(card) for card in cards}
        assert len(words) == len(cards)
        assert words & seen <= {"−2"}
        assert not any("{" in each for each in words)
        seen |= words


@pytest.mark.parametrize(
    ("language", "swaps", "ending"),
    [
        ("en", 1, "1 swap was made this round."),
        ("en", 2, "2 swaps were made this round."),
        ("pl", 1, "była co najmniej 1 zamiana."),
        ("pl", 3, "były co najmniej 3 zamiany."),
        ("pl", 5, "było co najmniej 5 zamian."),
        ("ru", 1, "был хотя бы 1 обмен."),
        ("ru", 4, "было хотя бы 4 обмена."),
        ("ru", 6, "было хотя бы 6 обменов."),
    ],
)
def test_plurals(seat, language, swaps, ending):
    seat(language)
    modifier = Modifier("self", 1, Condition("swaps_at_least", swaps))
    assert text(Card("x", "X", 1, modifiers=(modifier,))).endswith(ending)


def test_text_follows_the_data(seat):
    seat()
    assert text(HOUSE["likho"]) == (
        "The card opposite gets −6 if the printed strength opposite is 5 or more."
    )
    forced = HOUSE["yadviga"]._replace(on_reveal=OnReveal(7, "any_two", "enemy", forced=True))
    assert text(forced) == "On reveal (order 7): you must swap any two enemy cards."


def test_house_names_are_spelt_for_the_language_and_own_names_are_not(seat):
    i18n.use("ru")
    assert [name(card) for card in house_set()] == [card.name for card in house_set()]
    i18n.use("pl")
    assert name(HOUSE["miloslava"]) == "Miłosława"
    assert name(HOUSE["miloslava"]._replace(name="Кощей")) == "Кощей"
