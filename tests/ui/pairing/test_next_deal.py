"""Who deals the next game when two phones play by links."""

import random

import pytest

from game.app.duel import own_cards
from game.app.duet import word_lists
from game.duel.card_sets import cards_to_json, house_set, parse_cards
from tests.duet.playing import WORDS
from tests.fakes.links import duel_turn, lost, open_link, pass_turn, rows, send, standing
from tests.fakes.phone import Player, connect, couple


def test_both_dealing_the_next_game_leads_to_one_game_with_both_moves():
    host, guest = lost()
    pass_turn(guest, host)
    messages = [send(player.tap("next-game", "said-it")) for player in (host, guest)]
    for player, message in zip((guest, host), messages, strict=True):
        open_link(player, message)
    assert host.match.save.match == guest.match.save.match and all(
        host.match.save.match.actions.values()
    )
    assert rows(host) == rows(guest) == 1


def test_where_only_the_host_has_the_words_the_hosts_deal_stands():
    host, guest = Player(), Player()
    own = word_lists.put(host.documents, word_lists.WordList("Ours", tuple(WORDS)))
    pass_turn(host.tap("play-duet", "mode-apart", list=own), guest)
    pass_turn(guest.tap("start-playing", "menu", "give-up", "yes"), host)
    messages = [send(player.tap("next-game", "said-it")) for player in (host, guest)]
    for player, message in zip((guest, host), messages, strict=True):
        open_link(player, message)
    assert host.match.save.match == guest.match.save.match
    assert sorted(guest.match.state.setup.words) == WORDS and not host.has("dispute")


def test_the_hosts_words_return_after_a_game_that_the_guest_dealt():
    host, guest = Player(), Player()
    guest.prefs.set("duet.language", "ru")
    own = word_lists.put(host.documents, word_lists.WordList("Ours", tuple(WORDS)))
    pass_turn(host.tap("play-duet", "mode-apart", list=own), guest)
    pass_turn(guest.tap("start-playing", "menu", "give-up", "yes"), host)
    pass_turn(guest.tap("next-game", "said-it"), host)
    assert host.match.state.setup.language == "ru"
    assert sorted(host.act("give_up").tap("next-game").match.state.setup.words) == WORDS


@pytest.mark.parametrize("host_deals_too", [False, True])
def test_own_cards_are_agreed_to_once_and_the_hosts_edits_arrive(host_deals_too):
    def edit(strength):
        cards = cards_to_json(house_set())
        cards[0]["strength"] = strength
        own_cards.adopt(host.documents, host.prefs, parse_cards(cards))
        return parse_cards(cards)

    host, guest, rng = Player(), Player(), random.Random(1)
    edit(9)
    pass_turn(host.tap("play-duel", "mode-apart"), guest)
    assert guest.has("welcome") and guest.tap("start-playing").has("duel")
    pass_turn(guest.act("give_up"), host)
    edited, from_guest = edit(8), send(duel_turn(guest.tap("next-game"), rng))
    if not host_deals_too:
        assert open_link(host, from_guest).has("duel")
        host.act("give_up")
    from_host = send(duel_turn(host.tap("next-game"), rng))
    if host_deals_too:
        open_link(host, from_guest)
    open_link(guest, from_host).act("go", f"match/{host.match.id}").tap("agree")
    assert guest.match.view("B").cards == edited and not host.has("dispute")
    assert guest.match.save.match == host.match.save.match and standing(guest) == "move"


def test_an_ending_travels_with_the_next_game_and_is_shown_first():
    host, guest = lost()
    pass_turn(guest.tap("next-game", "said-it"), host)
    assert host.attribute("result", "data-outcome") == "lost"
    assert host.tap("next-game").match.save.match == guest.match.save.match
    assert rows(guest) == 1


@pytest.mark.parametrize("route", ["history", "list", "replay"])
def test_a_partners_new_game_is_offered_and_replaces_nothing(route):
    host, guest = couple()
    host.tap("said-it")
    guest.guess(host.cells("X")[0])
    host.act("go", f"replay/{host.match.id}" if route == "replay" else route)
    guest.tap("next-game")
    assert host.shell.route.startswith(route) and guest.has("said-it")
    assert host.tap("join-partner").shell.route == guest.shell.route


def test_the_guest_deals_the_next_game_if_the_host_cannot():
    host, guest = couple()
    guest.tap("menu", "give-up", "yes")
    host.tap("back").saves.delete(guest.match.id)
    guest.tap("next-game").clock.advance(5)
    assert guest.has("said-it") and host.shell.route == guest.shell.route


def unlike_deals(game):
    """Two phones at a result, of which only the host has what the next game is dealt from."""
    if game == "duel":
        host, guest = couple("duel")
        cards = cards_to_json(house_set())
        for card in cards:
            card["id"] += "2"
        own_cards.adopt(host.documents, host.prefs, parse_cards(cards))
    else:
        host = Player()
        guest = Player(host.network)
        own = word_lists.put(host.documents, word_lists.WordList("Ours", tuple(WORDS)))
        connect(host.tap("play-duet", "mode-two-phones", list=own), guest)
    guest.act("give_up").clock.advance(1)
    return host, guest


FIRST_MOVES = [("duet", "said-it"), ("duel", "confirm")]


@pytest.mark.parametrize(("game", "move"), FIRST_MOVES)
@pytest.mark.parametrize("moved", [True, False])
def test_both_are_told_of_a_move_that_went_with_the_guests_deal(game, move, moved):
    host, guest = unlike_deals(game)
    for player in (host, guest):
        player.reload()
    from_host = send(host.tap("next-game", move))
    guest.tap("next-game", *[move] * moved).act("change", "notes", notes="Mine")
    assert ("does not count" in open_link(host, send(guest)).text) == moved
    open_link(guest, from_host).act("go", f"match/{host.match.id}").reload()
    assert guest.has("moves-dropped") == moved and guest.match.save.notes["B"] == "Mine"
    assert guest.match.save.match == host.match.save.match
    assert not (moved and guest.tap("accept-redeal").has("moves-dropped"))


@pytest.mark.parametrize(("game", "move"), FIRST_MOVES)
@pytest.mark.parametrize("moved", [True, False])
def test_a_deal_replaced_over_a_live_link_is_played_afresh(game, move, moved):
    host, guest = unlike_deals(game)
    held = []
    for sender, receiver in ((host, guest), (guest, host)):
        sender.remote.link.send = lambda text, to=receiver: held.append((to, text))
    host.tap("next-game")
    guest.tap("next-game").clock.advance(5)
    guest.tap(*[move] * moved)
    for player in (host, guest):
        del player.remote.link.send
    for receiver, text in held:
        receiver.remote.receive(text)
    assert guest.has("moves-dropped") == moved
    guest.tap(*["agree"] * (game == "duel"), move).clock.advance(1)
    assert host.match.save.match == guest.match.save.match and host.match.save.match.actions["B"]
    assert not guest.has("moves-dropped")
