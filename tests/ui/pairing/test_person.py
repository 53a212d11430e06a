"""The page for one person, each pair's campaign, and how many taps an evening takes."""

import json
import random

import pytest

from game.app.duet import records
from game.match import people
from tests.fakes.links import apart, duel_turn, lost, open_link, pass_turn, rows, send
from tests.fakes.phone import QuickPlayer as Player
from tests.fakes.rtc import FakeStore


class Camera:
    def start(self, found, failed):
        self.found = found

    def stop(self): ...


class Room:
    """Two phones, and the taps and scans on both. Opening the camera belongs to its scan."""

    def __init__(self):
        self.host = Player()
        self.guest = Player(self.host.network)
        self.host.prefs.set("name", "Ola")
        self.guest.prefs.set("name", "Вера")
        self.taps = self.scans = 0

    def tap(self, player, *test_ids):
        self.taps += len(test_ids)
        player.tap(*test_ids).clock.advance(3)

    def scan(self, player, code):
        self.scans += 1
        camera = Camera()
        player.device.camera = lambda: camera
        player.tap("scan")
        camera.found(player.shell.link_to(code))
        player.clock.advance(3)

    def connect(self):
        self.scan(self.guest, self.host.read("invite-code"))
        self.scan(self.host, self.guest.read("reply-code"))

    def first_game(self):
        self.tap(self.host, "play-duet", "mode-two-phones")
        self.tap(self.guest, "join")
        self.connect()
        return self

    def win(self):
        for giver, guesser in ((self.host, self.guest), (self.guest, self.host)):
            guesser.guess(*giver.tap("said-it").cells())
        self.taps = self.scans = 0
        return self

    def next_evening(self):
        for player in (self.host, self.guest):
            player.act("go", "home").reload()
        self.host.clock.advance(2 * 24 * 3600)
        return self

    def together(self, hook):
        both = self.host, self.guest
        live = all(each.attribute("link-status", "data-state") == "connected" for each in both)
        alike = self.host.shell.route == self.guest.shell.route
        return live and alike and all(each.has(hook) for each in both)


@pytest.fixture(scope="module")
def after_prague():
    room = Room().first_game().win().next_evening()
    return dict(room.host.store), dict(room.guest.store)


@pytest.fixture
def room(after_prague):
    """The second evening, with both phones on Home."""
    room = Room()
    for player, stored in zip((room.host, room.guest), after_prague, strict=True):
        player.store.update(stored)
        player.reload()
    return room


def test_a_first_game_takes_three_taps_and_two_scans():
    room = Room().first_game()
    assert room.together("cell-0") and (room.taps, room.scans) == (3, 2)


@pytest.mark.parametrize("starter", ["host", "guest"])
@pytest.mark.parametrize("door", ["partner", "join"])
def test_the_next_mission_takes_three_taps_and_two_scans(room, starter, door):
    if starter == "guest":
        room.host, room.guest = room.guest, room.host
    room.tap(room.host, "partner")
    assert "On to Berlin" in room.host.text
    room.tap(room.host, "person-next")
    room.tap(room.guest, door)
    room.connect()
    assert room.together("cell-0") and (room.taps, room.scans) == (3, 2)
    assert "Berlin" in room.guest.text and room.host.cells() != room.guest.cells()


def test_changing_game_while_connected_takes_two_taps(room):
    host, guest = room.host.tap("partner", "person-next"), room.guest.tap("partner")
    host.clock.advance(3)
    room.connect()
    guest.guess(host.tap("said-it").cells("X")[0])
    room.tap(guest, "other-games", "our-duel")
    assert room.together("duel") and room.taps == 2
    for player in (host, guest):
        player.act("go", "home")
    room.tap(host, "partner", "our-daily")
    assert room.together("cell-0") and room.taps == 4 and "daily" in guest.match.save.options


def test_a_first_duel_with_a_known_person_asks_nobody_who_they_are(room):
    room.tap(room.host, "partner", "our-duel")
    room.tap(room.guest, "partner")
    room.connect()
    assert room.together("duel")
    stranger = open_link(
        Player(), room.host.act("go", "home").session.code_for(room.host.match.id, connect=False)
    )
    assert stranger.has("i-am-sender") and not stranger.has("duel")


@pytest.mark.parametrize("first", ["host", "guest"])
def test_when_both_tap_the_main_button_one_mission_is_kept(room, first):
    for player in (room.host, room.guest):
        room.tap(player, "partner", "person-next")
    if first == "guest":
        room.host, room.guest = room.guest, room.host
    room.connect()
    assert room.together("cell-0") and rows(room.host) == rows(room.guest) == 1


def test_a_game_that_was_only_dealt_is_not_dealt_again_and_waits_for_nobody(room):
    first = room.host.tap("partner", "person-next").match.id
    assert "Not started" in room.host.act("go", "home").read(f"match-{first}")
    assert not room.host.attribute("partner", "data-state")
    assert room.host.tap("partner", "person-next").match.id == first and rows(room.host) == 1


def test_the_main_button_is_the_game_that_waits_for_me():
    host, guest = apart("duel")
    pass_turn(duel_turn(guest, random.Random(1)), host)
    assert host.act("go", "home").attribute("partner", "data-state") == "waits"
    assert host.tap("partner").read("person-next") == "Your move"
    assert host.tap("person-next").has("duel")


def test_a_phone_connected_to_one_person_does_not_deal_them_anothers_game():
    host, _kim = lost()
    pass_turn(_kim, host)
    kim = host.match.save.partner.id
    room = Room()
    room.host, room.guest = host.act("go", "home"), Player(host.network)
    room.first_game()
    host.act("go", f"person/{kim}").tap("our-duel")
    assert host.match.save.partner.id == kim and rows(room.guest) == 1


def test_each_pair_has_its_own_map(room):
    host, ola = room.host, room.guest.session.people.my_id
    assert set(records.cities_won(host.documents, ola)) == {"prague"}
    for pair in ("", records.COMPUTER, "someone"):
        assert (
            host.act("go", f"campaign//{pair}").attribute("city-berlin", "data-state") == "locked"
        )
    assert host.act("go", "campaign").attribute("city-berlin", "data-state") == "open"
    host.act("change", "pair", pair=records.COMPUTER)
    assert host.attribute("city-berlin", "data-state") == "locked"
    host.act("go", "home").tap("partner", "our-map", "city-cairo")
    assert host.read("person-next") == "On to Cairo"


def test_progress_of_format_1_is_kept_for_every_pair_and_through_a_backup():
    old = {"v": 1, "earlier": {"9/9": 4}, "wins": {"abc": ["11/2", 7, "Ola"]}}
    player = Player(store=FakeStore({"vav.scores": json.dumps(old)}))
    player.tap("play-duet", "campaign", "city-cairo", "mode-one-phone", "take-phone").win_alone()
    restored = Player()
    restored.import_backup(player.export())
    for documents in (player.documents, restored.documents):
        assert set(records.cities_won(documents, "")) == {"prague", "berlin", "cairo"}
        for pair in (records.COMPUTER, "someone"):
            assert set(records.cities_won(documents, pair)) == {"prague", "berlin"}


def test_my_name_for_a_person_shows_everywhere_and_is_never_sent(room):
    host = room.host.tap("partner", "edit-person").tap("save-name", called="  <b>Mum ")
    assert "<b>Mum" in host.text and "<b>" not in host.html
    host.act("change", "where", where="apart").tap("person-next", "start-playing", "said-it")
    assert "To guess: <b>Mum" in host.text
    open_link(room.guest, send(host))
    assert "Mum" not in str(room.guest.store) and "Mum" in host.act("go", "home").text
    restored = Player()
    restored.import_backup(host.export())
    assert "Mum" in restored.act("go", "home").text
    assert "Вера" in host.tap("partner", "edit-person").tap("save-name", called="").text


def test_an_invites_label_names_a_guest_who_gives_no_name():
    host = Player().tap("play-duet", "mode-apart")
    invite, match = send(host), host.match.id
    assert host.act("go", "home").read(f"match-{match}").startswith("Invite · ")
    assert (
        host.tap(f"label-{match}")
        .tap("save-name", called="Kim")
        .read(f"match-{match}")
        .startswith("Kim · ")
    )
    pass_turn(open_link(Player(), invite).tap("start-playing", "said-it"), host)
    assert "Kim" in host.act("go", "home").tap("partner").text


def test_two_entries_become_one_with_both_records_and_undo_parts_them(room):
    host, first = room.host, room.guest.session.people.my_id
    other = Player()
    pass_turn(host.tap("play-duet", "mode-apart", "start-playing", "said-it"), other)
    pass_turn(other.tap("start-playing").act("give_up"), host)
    host.act("go", f"person/{other.session.people.my_id}").tap(
        "edit-person", f"merge-{first}", "yes"
    )
    assert "On to Berlin" in host.text and "Вера" in host.text
    assert len(host.session.people.partners()) == 1
    host.tap("notice-offer")
    assert "First mission" in host.text and len(host.session.people.partners()) == 2


def test_merges_in_opposite_directions_and_in_a_chain_end_in_one_person():
    one, other = Player(), Player()
    people.merge(one.documents, "a", "b")
    people.merge(other.documents, "b", "a")
    people.merge(other.documents, "a", "c")
    people.rename(other.documents, "a", "Kim")
    one.import_backup(other.export())
    known_as = people.namer(one.documents)
    assert {known_as(each, "") for each in "abc"} == {("c", "Kim")}


def test_rows_tell_a_mission_the_daily_board_and_a_rival_apart():
    player = Player().tap("play-duet", "campaign", "city-prague", "mode-one-phone")
    player.act("go", "home").tap("play-duel", "mode-computer")
    player.act("go", "daily-together").tap("mode-one-phone")
    for route in ("home", "history"):
        text = player.act("go", route).text
        for title in ("Prague", "Kolobok", "Daily board"):
            assert f"{title} · Continue" in text


def test_home_keeps_two_rows_above_the_games_and_reads_no_finished_match(room):
    host = room.host
    finished = set(host.documents.names("match."))
    for _game in range(5):
        host.tap("play-duet", "mode-one-phone").act("go", "home")
    assert host.html.partition("more-games")[0].count('data-testid="match-') == 2
    with host.documents.noting_reads() as read:
        host.shell.html()
    assert finished and not finished & set(read) and host.has("partner")


def test_set_up_warns_of_a_duel_by_links_and_names_whom_live_play_asks():
    player = Player().tap("play-duel")
    assert "12 to 20 messages" in player.text and "stun.cloudflare.com" in player.text
    assert not player.network.peers
    assert player.tap("mode-live-apart").shell.route == f"pair/{player.match.id}/far"
    assert player.live.network().reach == "far"
    player.live.servers.set_own("own.example", "", "")
    text = player.act("go", "setup/duet").text
    assert "your own server" in text and "12 to 20" not in text and "video call" in text


def test_an_evening_in_a_room_asks_no_server_though_the_last_was_far_apart():
    room = Room()
    room.tap(room.host, "play-duet", "mode-live-apart")
    room.guest.shell.opened_link(room.host.read("invite-code"))
    room.guest.clock.advance(5)
    room.host.enter(room.guest.read("reply-code"))
    room.host.act("give_up").act("go", "home").reload()
    made = len(room.host.network.peers)
    room.tap(room.host, "partner", "person-next")
    new = room.host.network.peers[made:]
    assert new and not any(peer.servers for peer in new)
