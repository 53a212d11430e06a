"""The partner with the tables that ship."""

import unicodedata
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import assets
from game.core.game import Refusal
from game.core.languages import COMPUTER
from game.duet import rules
from game.duet.deal import deal, word_list
from game.duet.moves import Clue
from game.duet.partner import Partner, table_path
from game.duet.partner.spelling import fold
from game.duet.partner.table import ClueModel
from game.duet.view import view_of
from tools.partner.trials import own_clues, play, rate

every_language = pytest.mark.parametrize("language", COMPUTER)


@cache
def partner(language):
    return Partner(assets.read(table_path(language)))


@cache
def table(language):
    return ClueModel(assets.read(table_path(language)))


def board_with(language, word):
    others = [other for other in word_list(language)[::20] if other != word]
    return rules.State(deal([word, *others[:24]], "seed", 11, 11, language))


def refusal(language, word, clue):
    with pytest.raises(Refusal) as raised:
        partner(language).check_clue(view_of(board_with(language, word), "B"), clue)
    return raised.value.code


@every_language
def test_the_table_fits_its_budget_and_its_word_list(language):
    assert len(assets.read(table_path(language))) <= 2_500_000
    assert table(language).board_words == word_list(language)


@every_language
def test_every_word_has_more_clues_than_a_game_has_turns(language):
    known = table(language)
    for word in known.board_words:
        assert len(set(known.written(word)) - set(known.kin(word))) > 11, word


@every_language
def test_it_understands_nine_tenths_of_our_labelled_clues(language):
    assert rate(partner(language), own_clues(language, 1))["intended"] >= 0.9


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [("ru", "крот", "моль"), ("ru", "кирпич", "миномёт"), ("pl", "cebula", "żarówka")],
)
def test_it_gives_no_english_puns(language, word, clue):
    known = table(language)
    assert clue not in [known.clues[row] for row in known.written(word)]


@pytest.mark.parametrize(
    ("language", "word", "clues"),
    [
        ("en", "honey", ["bee", "BEES", " Bees. ", "bee's", "beehvie", "sweetbee", "sweet-bee"]),
        ("en", "tooth", ["dentists", "dentsit", "dentizt", "orthadontest"]),
        ("en", "rat", ["mice"]),
        ("en", "palace", ["gameofthrones"]),
        ("en", "guitar", ["rockandroll"]),
        ("en", "kitchen", ["restarant", "restorant", "restarent"]),
        ("en", "actor", ["tvshow"]),
        ("en", "spy", ["007"]),
        ("en", "bark", ["doggy", "doggies"]),
        ("pl", "garaż", ["fura", "autko", "samochodzik", "samochodziki"]),
        ("pl", "kran", ["przecieka"]),
        ("ru", "голубь", ["птичек", "птичка"]),
        ("ru", "экран", ["комп"]),
        ("ru", "чай", ["кофеёк", "лимончиком"]),
        ("ru", "крыша", ["протекает"]),
        ("pl", "miód", ["pszczoła", "PSZCZOŁY", "pszczolami", "pszczół", "pszczoua"]),
        ("pl", "czołg", ["żołnierz", "zolnierzy", unicodedata.normalize("NFD", "żołnierzom")]),
        ("pl", "kot", ["psa", "psów"]),
        ("ru", "мёд", ["пчела", "ПЧЁЛЫ", "пчелы", "пчёлами", "пчела\u0301", "пчила"]),
        ("ru", "пилот", ["самолёт", "самолет", "Самолётов", "самалет"]),
    ],
)
def test_it_reads_clues_as_people_type_them(language, word, clues):
    start = board_with(language, word)
    for clue in clues:
        partner(language).check_clue(view_of(start, "B"), clue)
        view = view_of(rules.play(start, "A", Clue(clue, 1)), "B")
        assert view.cards[partner(language).choose(view).cell].word == word, clue


@pytest.mark.parametrize(
    ("language", "word", "clues"),
    [
        ("en", "glass", ["glass", "GLASSES", "glass's", "glass-like"]),
        ("en", "mouse", ["mice"]),
        ("en", "roof", ["rooftops", "sunroof"]),
        ("en", "bed", ["bedpost", "riverbed"]),
        ("en", "check", ["cheque", "cheques"]),
        ("ru", "снег", ["снегозащита"]),
        ("en", "dance", ["dancing", "danced"]),
        ("pl", "ręka", ["ręce", "rąk", "reka", "rekami"]),
        ("pl", "pies", ["psa", "psami"]),
        ("ru", "лёд", ["лед", "льда", "ЛЬДОМ"]),
    ],
)
def test_a_form_of_a_visible_word_is_refused(language, word, clues):
    assert {refusal(language, word, clue) for clue in clues} == {"clue_visible"}


@pytest.mark.parametrize(
    ("word", "clue"), [("ant", "antelope"), ("pen", "penny"), ("ear", "earth")]
)
def test_a_word_that_only_starts_like_a_visible_one_is_no_compound(word, clue):
    words = [word, "zebra", "coin", "planet"]
    assert max(partner("en").hear(clue, words, words, range(4))) > 3


@pytest.mark.parametrize(
    ("language", "word", "clue", "meant"),
    [("pl", "oko", "głęboko", "morze"), ("ru", "вор", "воробьи", "голубь")],
)
def test_a_chance_likeness_is_no_compound_in_any_language(language, word, clue, meant):
    likeness, link = partner(language).hear(clue, [word, meant], [word, meant], range(2))
    assert likeness < link


@pytest.mark.parametrize(
    ("language", "clue", "meant", "lookalike"),
    [("ru", "палата", "больница", "пальма"), ("ru", "канат", "узел", "канал")],
)
def test_a_word_that_starts_alike_is_no_link(language, clue, meant, lookalike):
    link, likeness = partner(language).strengths(clue, [meant, lookalike])
    assert likeness < 2 < link


@pytest.mark.parametrize("pair", ["tyre tire", "colour color", "theatre theater", "plough plow"])
def test_british_and_american_spellings_are_one_word(pair):
    british, american = (
        partner("en").strengths(clue, word_list("en")[::3]) for clue in pair.split()
    )
    assert [s for s in british if s > 2] == [s for s in american if s > 2] != []


def test_a_covered_word_may_be_a_clue():
    state = rules.State(deal(["bee", "honey", *word_list("en")[-23:]], "seed", 11, 11, "en"))
    covered = view_of(state._replace(found=frozenset({0})), "B")
    partner("en").check_clue(covered, "bee")
    with pytest.raises(Refusal, match="clue_visible"):
        partner("en").check_clue(view_of(state, "B"), "bee")


@pytest.mark.parametrize("clue", ["", "  ", "two words", "a,b", "<b>", "🐝"])
def test_a_clue_is_one_word(clue):
    assert refusal("en", "honey", clue) == "clue_not_one_word"


@every_language
@pytest.mark.parametrize("clue", ["xqzvkwj", "щъыфжэц", "12345", "z" * 500])
def test_nonsense_is_unknown(language, clue):
    assert refusal(language, word_list(language)[0], clue) == "clue_unknown"


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(COMPUTER), st.text(max_size=40))
def test_any_text_is_refused_or_guessed_from(language, text):
    state = board_with(language, word_list(language)[0])
    try:
        partner(language).check_clue(view_of(state, "B"), text)
    except Refusal as refused:
        assert refused.code.startswith("clue_")
    else:
        state = rules.play(state, "A", Clue(text, 1))
        assert rules.play(state, "B", partner(language).choose(view_of(state, "B"))).events[1:]


@pytest.mark.parametrize(
    ("language", "word", "relatives"),
    [
        ("en", "blood", ["bleed", "bleeding"]),
        ("en", "thief", ["theft"]),
        ("en", "ball", ["football"]),
        ("en", "lightning", ["light"]),
        ("pl", "ręka", ["ręcznik", "rękawiczka"]),
        ("pl", "samolot", ["lotnisko"]),
        ("pl", "książka", ["księgarnia"]),
        ("ru", "больница", ["заболевание", "болезнь"]),
        ("ru", "снег", ["снежный"]),
        ("ru", "ручка", ["рука"]),
    ],
)
def test_relatives_of_a_board_word_cannot_be_given(language, word, relatives):
    known = table(language)
    rows = map(known.clues.index, relatives)
    assert {row for row in rows if row < known.givable} <= set(known.kin(word))


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "bitch rape nazi"), ("pl", "kurwa dupa gwałt"), ("ru", "сука жопа шлюха")],
)
def test_offensive_words_are_understood_but_never_said(language, words):
    known = table(language)
    assert set(words.split()) <= set(known.clues[known.givable :])


@every_language
@pytest.mark.parametrize("seed", "abc")
def test_whole_games_keep_to_the_rules_of_giving(language, seed):
    said = []
    for state in play(dict.fromkeys("AB", partner(language)), language, seed):
        if state.events and (clue := state.events[-1].clue):
            cards = view_of(state, state.giver).cards
            assert clue.word not in said
            said.append(clue.word)
            assert [cards[cell].key for cell in clue.meant] == ["G"] * clue.number
            visible = [fold(card.word) for card in cards if not card.covered]
            assert not any(fold(clue.word).startswith(word[:5]) for word in visible)
    assert state.over
    assert said
