"""Two whole apps, joined by a fake link."""

import json
import random
from base64 import b64decode, b64encode

import pytest

from game.app.duet import records
from game.app.games import GAMES
from game.sync.messages import read_message, say_update
from game.sync.update import Part, write_update
from tests.fakes.phone import Player, connect, couple
from tests.sync.schedules import duel_move


def message(player, **changes):
    update = write_update(player.match.save, (), whole=True, made=2**38)._replace(**changes)
    return say_update(update, GAMES, focus=1).text


def forged(player, **lists):
    match = player.match.save.match
    return message(player, parts={s: Part(0, "", lists.get(s, match.actions[s])) for s in "AB"})


def play_duel(host, guest, moves=999):
    rng = random.Random(5)
    for _ in range(moves):
        for player in (host, guest):
            seat = player.match.save.seat
            if seat in player.match.deciders():
                player.match.play(seat, duel_move(player.match.view(seat), rng))
        host.clock.advance(0.1)


def test_pairing_opens_the_same_board_with_opposite_keys():
    host, guest = couple()
    assert host.match.save.match == guest.match.save.match
    assert len(set(host.cells()) & set(guest.cells())) == 3
    assert guest.attribute("link-status", "data-state") == "connected"
    assert host.device.awake


def test_a_move_is_saved_before_it_is_sent():
    host, _guest = couple()
    stored = []
    host.live.transport.pairing.send = lambda _text: stored.append(
        host.store[f"vav.match.{host.match.id}"]
    )
    host.tap("said-it")
    assert '"c0"' in stored[0]


def test_a_move_made_while_the_link_is_down_arrives_later():
    host, guest = couple()
    host.tap("said-it")
    host.network.blackout()
    host.clock.advance(30)
    assert guest.attribute("link-status", "data-state") == "silent"
    guest.guess(host.cells()[0])
    host.network.restore()
    host.clock.advance(30)
    assert len(host.cells()) == 8 and not guest.match.save.undelivered


def test_the_guests_first_claim_is_pending_and_loses_a_tie():
    host, guest = couple()
    host.network.blackout()
    guest.tap("said-it")
    host.tap("said-it")
    assert guest.read("prompt") == "Your clue is pending…"
    host.network.restore()
    host.clock.advance(30)
    assert guest.read("prompt") == "Your turn to guess"


def test_both_tapping_next_game_leads_to_one_match():
    host, guest = couple()
    host.tap("said-it")
    guest.guess(host.cells("X")[0])
    first = host.match.id
    for player in (host, guest):
        player.shell.tap("next_game")
    host.clock.advance(5)
    assert host.shell.route == guest.shell.route != f"match/{first}"
    assert [len(p.saves.unfinished()[0]) for p in (host, guest)] == [1, 1]


def test_both_starting_a_game_at_once_leads_to_one_match():
    host, guest = couple()
    for player in (host, guest):
        player.tap("back", "play-duel")
    for player in (host, guest):
        player.shell.tap("start", "two-phones")
    host.clock.advance(5)
    assert host.shell.route == guest.shell.route and host.has("duel")
    assert [len(p.saves.unfinished()[0]) for p in (host, guest)] == [2, 2]


def test_the_guests_next_game_follows_the_hosts_campaign():
    host = Player().tap("play-duet", "campaign", "city-prague", "mode-two-phones")
    guest = Player(host.network)
    connect(host, guest)
    for giver, guesser in ((host, guest), (guest, host)):
        guesser.guess(*giver.tap("said-it").cells())
    assert "Berlin" in guest.tap("next-game").text
    assert records.cities_won(host.documents) == records.cities_won(guest.documents) != {}


def test_an_ending_made_with_no_link_arrives_with_the_next_game():
    host, guest = couple()
    host.tap("said-it")
    ended = host.match.id
    for player in (host, guest):
        player.live.hang_up()
    guest.guess(host.cells("X")[0])
    assert guest.read("send") == "Send the ending"
    host.shell.opened_link(guest.tap("next-game", "link-status").read("invite-code"))
    assert host.match.id == ended and host.match.save.outcome == "lost"
    assert host.tap("next-game").match.id == guest.match.id


def test_an_earlier_match_is_shared_only_when_asked_for():
    host, guest = couple()
    first = host.match.id
    host.tap("back", "play-duel", "mode-two-phones")
    guest.tap("join-partner", "back", f"match-{first}")
    assert guest.attribute("link-status", "data-state") == "elsewhere" and host.has("duel")
    guest.tap("link-status", "call-partner")
    assert host.has("duel")
    assert host.tap("join-partner").shell.route == f"match/{first}"


def test_reconnecting_after_a_reload_opens_the_match_that_was_chosen():
    host, guest = couple()
    first = host.match.id
    host.tap("back", "play-duel", "mode-two-phones", "back").reload()
    host.tap(f"match-{first}", "link-status").clock.advance(30)
    guest.act("go", "join").enter(host.read("invite-code"))
    assert host.shell.route == guest.shell.route == f"match/{first}"


def test_a_deleted_duet_comes_back_with_the_partners_next_move():
    host, guest = couple()
    guest.tap("back", "history", f"delete-{host.match.id}", "yes")
    host.tap("said-it")
    assert guest.saves.get(host.match.id).match == host.match.save.match


def test_another_game_starts_over_the_same_link_and_keeps_the_first():
    host, guest = couple()
    guest.tap("back", "play-duel", "mode-two-phones")
    host.tap("join-partner")
    play_duel(host, guest)
    assert host.match.view("B").verified and host.match.save.match.game == "duel"
    assert [save.match.game for save in host.saves.unfinished()[0]] == ["duet"]


def lose_storage(host):
    host.reload()
    host.tap("link-status")
    stranger = Player(host.network)
    host.clock.advance(3)
    stranger.tap("join").enter(host.read("invite-code"))
    assert "data-key" not in stranger.html
    stranger.tap("i-am-member" if stranger.has("i-am-member") else "i-am-other")
    if stranger.has("elsewhere"):
        stranger.tap("send")
    stranger.clock.advance(1)
    host.enter(stranger.read("reply-code"))
    return stranger


def test_a_phone_that_lost_its_storage_gets_duet_back():
    host, guest = couple()
    host.tap("said-it")
    guest.guess(*host.cells()[:2])
    restored = lose_storage(host)
    assert restored.match.save.match == guest.match.save.match
    assert restored.cells() == guest.cells()


def test_a_lost_duel_goes_on_over_a_live_connection_once_the_rival_agrees():
    host, guest = couple("duel")
    play_duel(host, guest, 2)
    restored = lose_storage(host)
    assert "lost their secret cards" in host.read("consent") and not restored.has("duel")
    host.tap("admit").clock.advance(5)
    assert restored.attribute("duel", "data-phase") == "deck"
    play_duel(host, restored)
    assert host.match.view("A").verified and host.match.view("A").restarts == (("theirs", 1),)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda guest: "{", "unreadable"),
        (lambda guest: "[" * 100_000, "unreadable"),
        (lambda guest: " " * 300_000, "256 kB"),
        (lambda guest: '{"v": 3}', "newer version"),
        (lambda guest: message(guest, id="other", rules=99), "newer version"),
        (lambda guest: forged(guest, B=["s"]), "against the rules"),
        (lambda guest: forged(guest, B=["g99"]), "unreadable"),
        (lambda guest: message(guest, setup=None, setup_hash="00"), "unreadable"),
    ],
)
def test_a_bad_message_is_explained_and_changes_nothing(spoil, told):
    host, guest = couple()
    host.tap("said-it")
    before = dict(host.store)
    host.live.receive(spoil(guest))
    assert told in host.read("notice") and host.store == before
    assert told != "newer version" or "older version" in guest.text


def test_fuzzed_messages_never_raise():
    host, guest = couple()
    host.tap("said-it")
    rng, opened = random.Random(6), host.match
    junk = [None, True, -1, 1.5, 10**30, "", "A", "\ud800", [], {}, [[]], ["g1"], {"A": 1}]
    for _ in range(1000):
        document = json.loads(message(guest, id=rng.choice([opened.id, "new"])))
        payload = bytearray(b64decode(document["update"]))
        payload[rng.randrange(len(payload))] = rng.randrange(256)
        document["update"] = b64encode(payload).decode()
        if rng.random() < 0.2:
            document[rng.choice(list(document))] = rng.choice(junk)
        before = dict(host.store)
        host.live.receive(json.dumps(document))
        assert host.saves.get(opened.id).match.actions["A"]
        host.store.clear()
        host.store.update(before)


def test_a_copy_that_went_another_way_follows_the_line_that_the_partner_has():
    host, guest = couple()
    host.tap("said-it")
    backup, agents = dict(guest.store), host.cells()
    guest.guess(agents[0])
    guest.store.update(backup)
    guest.tap("play-here").clock.advance(1)
    assert host.match.save.match == guest.match.save.match
    guest.store.update(backup)
    guest.network.blackout()
    guest.tap("play-here").guess(agents[1])
    guest.network.restore()
    guest.clock.advance(30)
    assert host.match.state.found == guest.match.state.found == {agents[0]}
    assert guest.attribute("moves-dropped", "data-whose") == "mine"


def test_a_false_opening_is_reported():
    host, guest = couple("duel")
    send = guest.live.transport.pairing.send

    def cheat(text):
        if update := read_message(text, GAMES).update:
            # Name another position than the sealed one.
            part = update.parts["B"]
            actions = [f"O{(int(a[1]) + 1) % 3}{a[2:]}" if a[0] == "O" else a for a in part.actions]
            parts = {**update.parts, "B": part._replace(actions=tuple(actions))}
            text = say_update(update._replace(parts=parts), GAMES, confirm=True).text
        send(text)

    guest.live.transport.pairing.send = cheat
    play_duel(host, guest, 30)
    assert "different from what it had sealed" in host.read("dispute")


def test_giving_up_reaches_the_partner():
    host, guest = couple("duel")
    guest.tap("menu", "give-up", "yes")
    assert [p.attribute("result", "data-outcome") for p in (host, guest)] == ["won", "lost"]
