"""One link is a game: whole matches with every page closed between moves."""

import random

import pytest

from game.app.duel import own_cards
from game.app.games import GAMES
from game.core import codes
from game.core.game import Refusal
from game.core.languages import WORDS as LANGUAGES
from game.core.paste import find_code
from game.duel.card_sets import cards_to_json, house_set, parse_cards
from game.sync.game_code import GameCode, write_game_code
from game.sync.update import write_update
from tests.fakes.links import apart, duel_turn, open_link, pass_turn, rows, send, standing
from tests.fakes.phone import Player, connect, couple
from tests.fakes.rtc import FakeStore


@pytest.mark.parametrize("name", ["", "Ola", "Щ" * 20, "🙂" * 20])
@pytest.mark.parametrize("kind", [*LANGUAGES, "pictures", "duel"])
def test_an_invite_fits_in_320_characters_and_can_still_connect(kind, name):
    host = Player()
    host.prefs.set("name", name)
    host.live.transport.pairing.stored.set_servers("own.example", "me", "secret")
    if kind == "duel":
        host.tap("play-duel", "mode-two-phones")
    else:
        chosen = {"deck" if kind == "pictures" else "language": kind}
        host.act("go", "setup/duet/prague").tap("mode-two-phones", **chosen)
    assert len(host.act("change", "reach", reach="far").read("invite-code")) <= 320
    guest = Player(host.network)
    connect(host, guest)
    assert guest.live.connected and guest.match.save.match == host.match.save.match


def test_the_welcome_says_who_what_and_how_and_the_name_is_asked_once():
    host = Player().tap("play-duel", "mode-apart").type("name", "<b>Ola")
    message = send(host)
    assert message.startswith("<b>Ola · ") and "Play with me" in message
    guest = open_link(Player(), message)
    assert "<b>Ola invites you" in guest.text and "<b>" not in guest.html
    assert guest.html.count("<li>") == 3 and guest.read("reply-code") and guest.has("name-input")
    assert "zaprasza" in guest.tap("language-pl", "rules", "back").text
    assert not guest.has("name-input") and guest.tap("start-playing").has("duel")


@pytest.mark.parametrize(
    ("route", "named"), [("daily-together", "Daily board"), ("setup/duet/prague", "Prague")]
)
def test_the_welcome_names_a_daily_board_or_a_mission(route, named):
    invite = send(Player().act("go", route).tap("mode-apart"))
    assert f"Duet · {named}" in open_link(Player(), invite).text


def test_duet_takes_one_link_a_turn_and_old_links_are_harmless():
    host, guest = apart(language="ru")
    sent = []
    for giver, guesser in ((host, guest), (guest, host)):
        agents = giver.cells()
        assert standing(giver) == "move" and standing(giver.tap("said-it")) == "send"
        sent.append((guesser, pass_turn(giver, guesser)))
        assert (standing(giver), standing(guesser)) == ("wait", "move") and not giver.has("send")
        guesser.guess(*agents)
    assert host.read("send") == "Send the ending" and rows(host) == 1
    pass_turn(host.tap(f"match-{host.match.id}"), guest)
    assert not host.has("send") and not guest.has("send") and rows(host) == 0
    for player, message in sent:
        told = "before your last move" if player is host else "Nothing new"
        assert told in open_link(player, message).read("notice")
        assert player.attribute("result", "data-outcome") == "won"


def test_in_a_duel_one_phone_always_knows_that_it_owes_a_link():
    (sender, receiver), rng = apart("duel"), random.Random(7)
    while duel_turn(sender, rng).match.save.local.unsent:
        assert standing(sender) == "send"
        pass_turn(sender, receiver)
        sender, receiver = receiver, sender
    assert all(p.match.view(p.match.save.seat).verified for p in (sender, receiver))


def test_a_link_counts_as_sent_only_once_it_has_been_shared():
    host, _guest = apart()
    host.device.share_sheet = "is closed"
    assert host.tap("said-it", "send", "back").has("send")
    assert not host.tap("send", "to-game").has("send")


def test_a_duel_is_taken_to_another_browser_with_its_secrets():
    (host, guest), rng = apart("duel"), random.Random(3)
    pass_turn(duel_turn(host, rng), guest)
    host.tap("menu", "move-game", "copy")
    moved = open_link(Player(), host.device.copied[-1])
    pass_turn(duel_turn(guest, rng), moved)
    assert moved.match.view("A").deck == host.match.view("A").deck and standing(moved) != "wait"


@pytest.mark.parametrize("live", [False, True])
def test_a_duet_copy_that_is_merely_behind_catches_up(live):
    host, guest = apart()
    pass_turn(host.tap("said-it"), guest)
    old = Player(host.network, FakeStore(guest.store))
    guest.guess(host.cells()[0])
    pass_turn(guest.tap("stop", "said-it"), host)
    connect(host.act("reconnect"), old) if live else pass_turn(host, old)
    assert old.match.save.match == host.match.save.match and not old.has("dispute")


def whole_code(player):
    update = write_update(player.saves.get(player.match.id), (), whole=True, made=2**38)
    return codes.wrap("game", write_game_code(GameCode((update,)), GAMES))


def test_a_rival_cannot_pass_off_a_swap_as_my_own_earlier_move():
    for seed in range(50):
        (host, guest), rng = apart("duel"), random.Random(seed)
        for sender, receiver in ((host, guest), (guest, host)) * 3:
            pass_turn(duel_turn(sender, rng), receiver)
            view = receiver.match.view(receiver.match.save.seat)
            if view.phase == "swap" and view.ability.may_pass:
                forged = receiver.match.save.match.appended(receiver.match.save.seat, "N")
                sender.saves.put(sender.match.save._replace(match=forged))
                before = receiver.match.save.match
                open_link(receiver, whole_code(sender))
                assert receiver.saves.get(before.id).match == before and receiver.has("elsewhere")
                return
    pytest.fail("No swap came up")


def test_ones_own_link_and_a_cut_newest_link_are_explained():
    host, guest = apart()
    first = send(guest.tap("said-it"))
    assert "your own" in open_link(guest, first).read("notice") and guest.has("cell-0")
    assert "cut short" in open_link(host, f"{first}\n[21:04] {first[:-20]}").read("code-error")


@pytest.mark.parametrize("game", ["duet", "duel"])
def test_fuzzed_codes_give_only_our_refusals(game):
    host, guest = apart(game)
    payload, rng, refused = find_code(send(guest)).payload, random.Random(8), 0
    for _ in range(600):
        spoilt = bytearray(payload)
        spoilt[rng.randrange(len(payload))] = rng.randrange(256)
        try:
            code = codes.wrap("game", bytes(spoilt[: rng.randrange(1, 999)]), rng.choice([1, 2, 2]))
            host.session.take(code, rng.choice(["", "", "A", "B"]))
        except Refusal:
            refused += 1
    assert refused > 100
    with pytest.raises(Refusal, match="code_too_long"):
        host.session.take(codes.wrap("game", b"\4\1\0\0" + codes.deflate(b" " * 20_000_000)))
    with pytest.raises(Refusal, match="code_too_long"):
        host.session.take(codes.wrap("moves", codes.deflate(b" " * 20_000_000)))


@pytest.mark.parametrize(("game", "word"), [("duet", "Partner"), ("duel", "Rival")])
def test_an_unnamed_player_is_called_by_the_games_own_word(game, word):
    host, guest = couple(game)
    host.tap("said-it" if game == "duet" else "confirm")
    guest.guess(host.cells()[0]) if game == "duet" else guest.tap("confirm")
    host.act("give_up").act("go", "history")
    guest.tap("next-game")
    assert host.read(f"pairs-{game}") == word
    assert host.read("partners-game").startswith(f"{word} is waiting")


@pytest.mark.parametrize("game", ["duet", "duel"])
def test_the_documented_hooks_lead_from_an_invite_to_play_by_links(game):
    host = Player().tap(f"play-{game}", "mode-two-phones")
    assert host.has("ways")
    guest = open_link(Player(), host.tap("carry-moves").read("moves-code"))
    assert standing(host.tap("to-game")) == "move"
    assert guest.tap("start-playing").match.save.match == host.match.save.match


def test_an_invite_with_own_cards_can_be_declined_on_the_welcome():
    host, cards = Player(), cards_to_json(house_set())
    assert not open_link(Player(), send(Player().tap("play-duel", "mode-apart"))).has("decline")
    cards[0]["strength"] = 9
    own_cards.adopt(host.documents, host.prefs, parse_cards(cards))
    invite = send(host.tap("play-duel", "mode-apart"))
    guest = open_link(Player(), invite).tap("rules", "back", "decline", "yes")
    assert guest.read("send") == "Send the ending"
    pass_turn(guest, host)
    assert host.has("result") and not open_link(guest, invite).has("welcome")
    assert not any(each.act("go", "history").has("results-duel") for each in (host, guest))
