import random
import re

import pytest

from game.app.duel import own_cards
from game.duel.card_sets import house_set
from game.duel.cards import Card, Modifier, OnReveal
from game.duel.game import new_setup
from game.match.save import Local
from game.ui.duel.narration import caption
from game.ui.duel.playback import FRAME_SECONDS
from game.ui.duel.setup import GameSetup

MARKUP = '<img src=x>"{0}&'


def start(phone, mode="one-phone", **fields):
    phone.do("go:setup/duel")
    phone.do(f"start:{mode}", **fields)
    phone.take()
    return phone


def lay(phone, row):
    """Choose a deck that holds the row, and lay it."""
    cards = row.split()
    spare = [card.id for card in house_set() if card.id not in cards][-2:]
    phone.do(*(f"card:{card}" for card in phone.args("card", 'aria-pressed="true"')))
    phone.do(*(f"card:{card}" for card in cards + spare), "confirm")
    phone.do(*(f"card:{card}" for card in cards), "confirm")


def first_wave(phone, row_a, pick_a, row_b, pick_b):
    """Leaves the phone with the second player, as the wave opens."""
    lay(start(phone), row_a)
    phone.do(f"spot:mine-{pick_a}", "confirm", "take_phone")
    lay(phone, row_b)
    phone.do(f"spot:mine-{pick_b}", "confirm")
    return phone


def play_out(phone, rng, check=lambda: None):
    for _tap in range(400):
        check()
        if phone.phase == "over":
            return
        if "take-phone" in phone.html:
            phone.do("take_phone")
        elif 'data-testid="pass-phone"' in phone.html:
            phone.do("pass_phone")
        elif phone.phase in ("show", "wait"):
            phone.wait(FRAME_SECONDS)
        elif phone.phase == "score":
            phone.do("next_round")
        else:
            choices = {
                "deck": lambda: ["option:random"],
                "row": lambda: [f"card:{card}" for card in rng.sample(phone.args("card"), 3)],
                "pick": lambda: [f"spot:{rng.choice(phone.args('spot', 'aria-pressed'))}"],
                "swap": lambda: [f"option:{rng.choice(phone.args('option'))}"],
            }
            phone.do(*choices[phone.phase](), "confirm")
    pytest.fail(f"stuck at {phone.phase}")


def to_one_reader(phone):
    """The caption, as a phone that is not shared would word it."""
    return caption(phone.shell.screen.board.frame())


def actions(phone):
    return phone.match.save.match.actions


def test_nothing_is_played_until_it_is_confirmed(seat):
    phone = start(seat())
    phone.do(*(f"card:{card}" for card in phone.args("card", 'aria-pressed="true"')))
    phone.do("card:vasilisk", "card:dragomir", "card:volkolak", "card:gromoboy", "confirm")
    assert "Choose 1 more card." in phone.text
    phone.do("card:likho", "card:morok")
    assert len(phone.args("card", 'aria-pressed="true"')) == 5
    assert actions(phone)["A"] == ()
    phone.do("confirm", "confirm", "card:likho", "card:vasilisk", "card:dragomir", "spot:mine-1")
    phone.do("confirm")
    assert "Next place: centre." in phone.text
    assert len(actions(phone)["A"]) == 1


def test_twins_cancel_in_plain_sight(seat):
    phone = first_wave(seat(), "art likho morok", 0, "likho art morok", 1)
    assert phone.html.count("is-flip") == 2
    assert "Revealed: Art in your row, Art in your rival’s." in to_one_reader(phone)
    phone.wait(FRAME_SECONDS)
    assert phone.html.count("is-cancel") == 2
    assert "Twins!" in phone.shell.screen.announcement()
    phone.wait()
    assert phone.phase == "pick"
    fired = phone.clock.fired
    phone.wait(600)
    assert phone.clock.fired == fired


def test_vasilisk_switches_off_the_card_opposite(seat):
    phone = first_wave(seat(), "vasilisk likho morok", 0, "likho morok yadviga", 2)
    phone.wait()
    assert "Yadviga in your row is switched off and cannot swap." in to_one_reader(phone)
    assert phone.args("spot", "is-off") == ["mine-2"]


def test_a_swap_is_named_as_i_see_it_and_shown_to_the_rival(seat):
    phone = first_wave(seat(), "svyatogor likho morok", 0, "yadviga likho morok", 0)
    assert phone.args("spot", "aria-pressed") == ["theirs-2", "theirs-1", "theirs-0"]
    phone.do("spot:theirs-0", "confirm")
    assert phone.phase == "swap"
    phone.do("spot:theirs-1", "confirm")
    assert "Yadviga swaps centre and right in your rival’s row." in to_one_reader(phone)
    assert phone.args("spot", "is-from1") == ["theirs-1"]
    phone.do("spot:mine-1", "confirm", "take_phone")
    assert phone.phase == "show"
    phone.do("confirm", "skip")
    assert "Your rival’s Yadviga swaps left and centre in your row." in to_one_reader(phone)


def test_the_score_shows_where_each_point_came_from(seat):
    phone = first_wave(seat(), "volkolak vedagor zaryana", 1, "morok svyatogor likho", 1)
    phone.do("spot:mine-0", "confirm", "take_phone", "spot:mine-0", "confirm")
    assert 'class="won"' not in phone.html
    phone.wait()
    assert "You have 12 points, your rival has 14." in to_one_reader(phone)
    assert "6 printed +4 Vedagor −6 Likho" in phone.text
    assert phone.html.count('class="won"') == 1
    phone.do("sheet:story")
    assert "Volkolak 6 +4 (Vedagor) −6 (Likho) = 4" in phone.text
    phone.do("sheet", "next_round")
    phone.take()
    phone.do("option:same")
    assert phone.args("card", 'aria-pressed="true"') != []
    phone.do("confirm")
    assert phone.phase == "pick"


@pytest.mark.parametrize("carried", [True, False])
def test_only_a_carried_wave_plays_out_when_the_match_is_opened(seat, carried):
    phone = first_wave(seat(), "art likho morok", 0, "likho art morok", 1)
    opened = phone.match
    opened.amend(mode="two-phones", local=Local("me", by_links=carried))
    phone.reload()
    assert (phone.phase, "is-flip" in phone.html) == (
        ("show", True) if carried else ("pick", False)
    )
    phone.wait()
    assert "Twins!" in phone.text


@pytest.mark.parametrize("seed", range(4))
def test_the_page_never_holds_a_card_that_this_seat_may_not_know(seat, seed):
    phone = start(seat(("en", "pl", "ru")[seed % 3]))

    def check():
        shown = set(re.findall(r"disc face-(\w+)", phone.html)) - {"back"}
        view = phone.shell.screen.board.view()
        if phone.phase is None:
            assert not shown
        elif phone.phase != "deck":
            assert shown <= {card.id for card in view.deck + view.their_cards}

    play_out(phone, random.Random(seed), check)
    assert 'data-testid="verified"' in phone.html


def test_the_first_match_is_guided_and_the_next_is_not(seat):
    phone = start(seat(), "computer")
    tips = set()
    assert len(phone.args("card", 'aria-pressed="true"')) == 5
    play_out(phone, random.Random(1), lambda: tips.add((phone.phase, "duel-tip" in phone.html)))
    assert tips >= {(phase, True) for phase in ("deck", "row", "pick", "score")}
    phone.do("next_game")
    assert "duel-tip" not in phone.html
    assert phone.args("card", 'aria-pressed="true"') == []
    phone.do("tips")
    assert "duel-tip" in phone.html


def odd_cards():
    forced = OnReveal(1, "opposite_and_neighbour", "enemy", forced=True)
    bonus = (Modifier("own_row", 1), Modifier("enemy_row", -1))
    cards = [Card(f"c{n}", f"{MARKUP}{n}", n, modifiers=bonus) for n in range(5)]
    return (cards[0]._replace(on_reveal=forced), *cards[1:])


def test_own_cards_stay_text_through_a_match_and_its_replay(seat):
    phone = seat()
    own_cards.adopt(phone.documents, phone.prefs, odd_cards())
    start(phone, "computer", level="hard")
    assert 'data-testid="sampling"' in phone.html
    assert MARKUP in phone.text

    def check():
        assert "<img" not in phone.html

    play_out(phone, random.Random(2), check)
    finished = phone.match
    for tap in ("sheet:story", "sheet:cards", f"go:replay/{finished.id}", *["step:1"] * 8):
        phone.do(tap)
        check()
        assert MARKUP in phone.text
        assert "disc face-back" not in phone.html


@pytest.mark.parametrize("own", [True, False])
def test_a_guest_reads_any_set_but_the_house_set_first(seat, own):
    phone = seat()
    setup = new_setup(odd_cards() if own else house_set())
    match_id = phone.shell.matches.start(
        "duel", setup, "two-phones", {}, seat="B", local=Local("me", agreed=False)
    )
    phone.do(f"go:match/{match_id}")
    assert ("Each enemy card gets −1." in phone.text) == own
    assert (phone.phase is None) == own
    assert "<img" not in phone.html
    phone.do("agree")
    assert phone.phase == "deck"


def test_the_rules_list_the_cards_of_the_match(seat):
    phone = seat()
    own_cards.adopt(phone.documents, phone.prefs, odd_cards())
    start(phone, "computer").do("sheet:menu")
    route = f"rules/duel/{phone.match.id}"
    assert route in phone.args("go")
    own_cards.adopt(phone.documents, phone.prefs, house_set())
    phone.do(f"go:{route}")
    assert "Each enemy card gets −1." in phone.text
    assert "Switches off every ability" not in phone.text
    phone.do("go:rules/duel/gone")
    assert "Switches off every ability" in phone.text


@pytest.mark.parametrize("chose", [True, False])
def test_the_next_game_takes_up_card_edits_only_where_the_set_was_chosen(seat, chose):
    phone = seat()
    options, my_seat = ({"cards": "own"}, "A") if chose else ({}, "B")
    setup = new_setup(odd_cards())
    match_id = phone.shell.matches.start(
        "duel", setup, "two-phones", options, seat=my_seat, local=Local("me")
    )
    edited = (*odd_cards(), Card("new", "New", 1))
    own_cards.adopt(phone.documents, phone.prefs, edited)
    phone.do(f"go:match/{match_id}")
    options = GameSetup.next_options(phone.shell, phone.shell.screen.handle)
    assert GameSetup.new_setup(phone.shell, options) == (new_setup(edited) if chose else setup)


def test_reading_a_card_changes_no_choice(seat):
    phone = start(seat(), "computer")

    def chosen():
        return phone.args("card", 'aria-pressed="true"') + phone.args("spot", 'aria-pressed="true"')

    ticked = chosen()
    phone.do("read_card:art")
    assert "you may swap this card with a neighbour" in phone.text
    assert chosen() == ticked and "art" in ticked
    phone.do("confirm", "card:art", "card:dragomir", "card:vasilisk", "read_spot:mine-1")
    assert "Each card to its right gets +2." in phone.text
    assert len(chosen()) == 3
    phone.do("confirm", "spot:mine-0", "read_spot:mine-2")
    assert "Switches off every ability" in phone.text
    assert chosen() == ["mine-0"]


def test_two_people_are_not_given_the_same_suggestion(seat):
    phone, decks = start(seat()), set()
    for _again in range(12):
        phone.do("option:suggested")
        decks.add(tuple(phone.args("card", 'aria-pressed="true"')))
    assert len(decks) > 1 and {len(deck) for deck in decks} == {5}


def scored_round(phone):
    """The holder has Morok, Svyatogor and Likho; the rival Dragomir, Vedagor and Zaryana."""
    first_wave(phone, "morok svyatogor likho", 1, "dragomir vedagor zaryana", 1)
    phone.do("spot:mine-0", "confirm", "take_phone", "spot:mine-0", "confirm")
    assert not phone.shell.screen.board.public()
    phone.wait()
    return phone


def test_the_rivals_row_reads_as_i_see_it(seat):
    phone = scored_round(seat())
    phone.do("spot:theirs-0")
    assert "Each card to its left gets +2. Left and right are as you see them." in phone.text
    phone.do("sheet:story")
    assert re.search("Player 2: Zaryana [^;]*; Vedagor [^;]*; Dragomir", phone.text)


def test_each_bonus_flies_from_its_source(seat):
    html = scored_round(seat()).html
    flights = {
        spot: re.findall(r"spark \w+ across(\S+) down(\S+) [^>]*>([^<]*)", inside)
        for spot, inside in re.findall(r'data-arg="(\w+-\d)"(.*?)</button>', html)
    }
    assert flights["theirs-1"] == [("1", "0", "+2")]
    assert flights["theirs-2"] == [("2", "0", "+2"), ("1", "0", "+4")]
    assert flights["mine-2"] == [("-1", "0", "−1")]
    assert flights["mine-1"] == []


def test_only_a_score_is_for_both_players(seat):
    phone = scored_round(seat())
    board = phone.shell.screen.board
    assert board.public()
    assert "Player 2 wins the round" in phone.text
    phone.do("sheet:cards")
    assert "In your deck" not in phone.text
    phone.do("sheet", "next_round")
    assert phone.has("take-phone") and "disc" not in phone.html


def test_next_round_is_covered_however_soon_it_is_tapped(seat):
    phone = first_wave(seat(), "morok svyatogor likho", 1, "dragomir vedagor zaryana", 1)
    phone.do("spot:mine-0", "confirm", "take_phone", "spot:mine-0", "confirm", "skip")
    assert phone.phase == "score"
    phone.do("next_round")
    assert phone.has("take-phone")


def test_in_russian_a_swap_in_the_rivals_own_row_is_no_attack(seat):
    phone = first_wave(seat("ru"), "svyatogor likho morok", 0, "art likho morok", 0)
    phone.do("option:01", "confirm", "spot:mine-0", "confirm", "take_phone", "skip")
    assert "Арт у соперника меняет карты в своём ряду" in to_one_reader(phone)
    assert "меняется с соседом; +1 за обмен" in phone.text


def test_the_rules_say_what_is_ours(seat):
    phone = seat()
    phone.do("go:rules/duel")
    for words in ("our house set", "unofficial fan version", "publisher is not known to us"):
        assert words in phone.text


def test_on_one_phone_a_first_deck_can_be_confirmed_at_once_though_none_is_shown(seat):
    phone = start(seat())
    for _seat in "AB":
        assert phone.phase == "deck" and not phone.args("card", 'aria-pressed="true"')
        phone.do("card:art", "confirm")
        assert phone.phase == "deck"
        phone.do("card:art", "confirm")
        assert phone.phase == "row" and len(phone.args("card")) == 5
        phone.do(*(f"card:{card}" for card in phone.args("card")[:3]), "confirm")
        phone.do("spot:mine-0", "confirm", "take_phone")


def test_the_suggestion_can_be_played_with_the_house_cards_under_other_ids(seat):
    phone = seat()
    renamed = tuple(card._replace(id=f"{card.id}2") for card in house_set())
    own_cards.adopt(phone.shell.documents, phone.shell.prefs, renamed)
    start(phone).do("option:suggested", "confirm")
    assert phone.phase == "row"
