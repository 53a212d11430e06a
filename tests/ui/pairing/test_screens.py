import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.core.game import Refusal
from game.ui.pairing import causes
from game.ui.pairing.refusals import explain
from tests.fakes.phone import Player, connect, couple

GAME = Path(__file__).parents[3] / "game"
CAUSES = set(re.findall(r'return "(\w+)"', (GAME / "rtc/trouble.py").read_text()))


class FakeCamera:
    on = False

    def start(self, found, failed):
        self.on, self.found, self.failed = True, found, failed

    def stop(self):
        self.on = False


def hosting(network=None, game="duet"):
    return Player(network).tap(f"play-{game}", "mode-two-phones")


def connected(*players):
    return all(p.attribute("link-status", "data-state") == "connected" for p in players)


def same_match(first, second):
    return connected(first, second) and first.match.save.match == second.match.save.match


def kill_page(player):
    """A real page goes without hanging up, so what it stored about its partner stays."""
    stored = dict(player.store)
    player.reload()
    player.store.update(stored)
    player.act("play_here")


def another_tab(player):
    tabs = player, Player(player.network, player.store)
    for tab, other in (tabs, tabs[::-1]):
        tab.device.tell_other_tabs = lambda text, other=other: other.clock.after(
            0, lambda: other.shell.heard_from_tab(text)
        )
    return tabs[1]


def test_every_refusal_and_cause_has_words_of_its_own():
    sources = [*GAME.glob("rtc/*.py"), GAME / "core/codes.py", GAME / "core/paste.py"]
    named = r'"((?:code|reply|invite|rejoin|server|already)_\w+)"'
    codes = {code for path in sources for code in re.findall(named, path.read_text())}
    codes |= {"own_invite", "own_reply", "own_code", "code_old"}
    codes |= {"camera_denied", "camera_missing", "camera_insecure"}
    Player()
    texts = [explain(Refusal(code, limit=1, address="{x}")) for code in codes - set(CAUSES)]
    texts += map(causes.explain, CAUSES)
    assert all(texts) and len(set(texts)) == len(texts) > 20
    assert not re.search(r"\b(SDP|ICE|offer)\b", " ".join(texts))


def test_the_code_is_empty_until_final_and_shows_with_the_field():
    host = Player().tap("play-duet")
    host.shell.tap("start", "two-phones")
    assert re.search('data-testid="invite-code"[^>]*></p>', host.shell.html())
    assert host.read("invite-code").startswith("VAV") and host.has("code-input")
    host.tap("copy", "share")
    code = host.read("invite-code")
    assert host.device.copied == [
        code,
        f"Duet: Play with me! Just open the link:\n{host.shell.link_to(code)}",
    ]
    assert host.device.awake


def test_both_screens_name_the_public_server_once_it_is_chosen():
    host = hosting()
    assert "stun." not in host.text
    host.act("change", "reach", reach="far")
    guest = Player(host.network)
    guest.shell.opened_link(host.read("invite-code"))
    assert "stun.cloudflare.com" in host.text and "stun.cloudflare.com" in guest.text
    host.enter(guest.read("reply-code"))
    assert same_match(host, guest)


@pytest.mark.parametrize("why", ["waited", "hidden"])
@pytest.mark.parametrize("taken", [0, 1])
def test_an_invite_is_gathered_afresh_and_the_earlier_one_still_connects(why, taken):
    host = hosting()
    invites = [host.read("invite-code")]
    host.clock.advance(601) if why == "waited" else host.live.transport.wake()
    invites.append(host.act("dismiss").read("invite-code"))
    guest = Player(host.network)
    guest.shell.opened_link(invites[taken])
    host.enter(guest.read("reply-code"))
    assert invites[0] != invites[1] and same_match(host, guest)


def test_where_the_network_allows_no_link_the_same_codes_start_the_game():
    host = hosting()
    guest = Player(host.network)
    host.network.blackout()
    connect(host, guest)
    host.clock.advance(30)
    assert host.has("cell-0") and guest.tap("start-playing").has("cell-0")
    assert not any(p.has("link-trouble") or p.has("notice") for p in (host, guest))
    assert (
        host.tap("menu").act("sheet", "link").attribute("link-trouble", "data-cause")
        == "not_same_network"
    )

    # Once a route has failed, the next turn's codes hold new addresses.
    for peer in host.network.open_peers():
        peer.vanish()
    host.network.restore()
    guest.shell.opened_link(host.tap("close", "said-it", "send").read("moves-code"))
    host.enter(guest.tap("link-status").read("moves-code"))
    assert same_match(host, guest)


@pytest.mark.parametrize("fault", ["no addresses", "no WebRTC"])
def test_a_phone_that_cannot_connect_still_invites(fault):
    host = Player()
    host.network.has_addresses = False
    if fault == "no WebRTC":
        host.network.peer = Mock(side_effect=Refusal("no_webrtc"))
    host.tap("play-duet", "mode-two-phones")
    guest = Player()
    guest.shell.opened_link(host.read("invite-code"))
    assert "by links" in host.read("link-trouble") and guest.tap("start-playing").has("cell-0")


def test_two_hosts_become_a_host_and_a_guest_and_leave_no_litter():
    host = hosting()
    other = hosting(host.network, "duel")
    other.enter(host.read("invite-code"))
    host.enter(other.read("reply-code"))
    assert same_match(host, other)
    assert other.tap("back").html.count("match-row") == 1


def test_a_guest_who_taps_back_or_reloads_keeps_the_reply():
    for leave in (lambda guest: guest.tap("back"), Player.reload):
        host = hosting()
        guest = Player(host.network).tap("join")
        guest.enter(host.read("invite-code"))
        reply = guest.read("reply-code")
        leave(guest)
        host.enter(guest.read("reply-code") if guest.has("welcome") else reply)
        assert same_match(host, guest)


@pytest.mark.parametrize("game", ["duet", "duel"])
@pytest.mark.parametrize(("reloads", "codes"), [((0,), 1), ((1,), 2), ((0, 1), 2)])
def test_after_reloads_either_phone_may_show_and_two_codes_are_enough(game, reloads, codes):
    players = couple(game)
    match = players[0].match.id
    for index in reloads:
        kill_page(players[index])
    players[0].clock.advance(15)
    for player in players:
        assert "One of you shows" in player.act("reconnect").text
    players[1].enter(players[0].read("invite-code"))
    if codes == 2:
        assert "Now let the other player scan" in players[1].text
        players[0].enter(players[1].read("reply-code"))
    assert same_match(*players) and players[1].match.id == match


def test_an_old_code_does_not_disturb_a_live_link():
    host = hosting()
    guest, invite = Player(host.network), host.read("invite-code")
    connect(host, guest)
    guest.shell.opened_link(invite)
    host.tap("said-it").clock.advance(1)
    assert same_match(host, guest)


def in_a_new_tab():
    host = hosting()
    guest = Player(host.network)
    guest.shell.opened_link(host.read("invite-code"))
    tab = another_tab(host)
    tab.shell.opened_link(guest.read("reply-code"))
    host.clock.advance(30)
    return host, tab, guest


def test_a_reply_that_opens_a_new_tab_is_played_live_in_that_tab():
    old, tab, guest = in_a_new_tab()
    tab.tap("said-it")
    guest.guess(tab.cells()[0])
    assert same_match(tab, guest) and tab.match.state.found and old.has("other-tab")
    old.tap("play-here").clock.advance(1)
    guest.guess(old.cells()[0])
    assert same_match(old, guest) and len(old.match.state.found) == 2 and tab.has("other-tab")


def test_play_here_takes_one_tap_though_the_other_tab_stores_once_more():
    old, tab, _guest = in_a_new_tab()
    key = f"vav.match.{tab.match.id}"
    old.tap("play-here")
    old.store[key] += " "
    old.clock.advance(1)
    old.shell.refresh()
    assert old.has("cell-0") and not old.has("other-tab")


def test_once_the_old_tab_is_closed_the_new_one_says_so_and_reconnects():
    old, tab, guest = in_a_new_tab()
    old.shell.clock.alive, tab.device.tell_other_tabs = False, lambda _text: None
    for peer in old.network.open_peers():
        peer.vanish()
    guest.reload()
    tab.clock.advance(15)
    assert tab.tap("said-it").has("send")
    guest.act("go", "join").enter(tab.tap("link-status").read("invite-code"))
    tab.enter(guest.read("reply-code"))
    assert same_match(tab, guest)


def test_a_rejoin_link_connects_through_a_tab_that_shows_the_board():
    host, guest = couple()
    kill_page(guest)
    guest.act("reconnect")
    tab = another_tab(host)
    tab.shell.opened_link(guest.read("invite-code"))
    host.clock.advance(5)
    assert same_match(tab, guest)


def test_a_reply_whose_tab_has_gone_opens_the_game():
    host = hosting()
    guest = Player(host.network)
    guest.shell.opened_link(host.read("invite-code"))
    tab = Player(host.network, host.store)
    tab.shell.opened_link(guest.read("reply-code"))
    assert tab.has("cell-0") and not tab.has("notice")


def test_a_link_whose_game_went_to_another_tab_does_not_claim_to_deliver():
    host, guest = couple()
    Player(store=host.store).tap(f"match-{host.match.id}")
    guest.tap("said-it").clock.advance(10)
    assert guest.has("send")


def test_the_camera_outlasts_a_wrong_code_and_stops_once_the_reply_is_made():
    host = hosting()
    guest, camera = Player(host.network), FakeCamera()
    guest.device.camera = lambda: camera
    guest.tap("join", "scan")
    camera.found("https://example.org/menu")
    assert guest.has("code-error") and 'id="camera"' in guest.html and camera.on
    camera.found(host.shell.link_to(host.read("invite-code")))
    guest.shell.refresh()
    assert camera.on
    guest.clock.advance(0.1)
    assert guest.read("reply-code") and not camera.on

    guest.act("go", "join").tap("scan")
    camera.failed("camera_denied")
    assert "blocked" in guest.read("code-error") and not camera.on


def test_own_servers_are_checked_and_used_for_the_invite_on_show():
    host = hosting().act("change", "reach", reach="far").act("go", "servers")
    host.tap("server-save", addresses="<b>x")
    assert "<b>x" in host.read("server-error") and "<b>" not in host.html
    host.tap("server-save", addresses="own.example")
    assert host.read("invite-code") and "stun.cloudflare.com" not in host.text
    assert [server.url for server in host.network.peers[-1].servers] == ["stun:own.example"]


def test_a_reply_connects_though_an_own_card_set_makes_it_long():
    host = Player().tap("play-duel", "cards", "edit-art").act("change", "strength", strength="7")
    host.tap("save-card", strength="7").tap("back", "mode-two-phones")
    guest = Player(host.network)
    connect(host, guest)
    host.clock.advance(1)
    assert host.live.connected and guest.live.connected
