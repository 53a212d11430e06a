"""Starting with the server stopped, and from a snapshot."""

import json

import pytest
from playwright.sync_api import expect

from game.core import languages
from tests.browser import duel_play, duet_play
from tests.browser.test_pictures import expect_captions

WITH_SNAPSHOT = """async (change) => {
  const answer = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await answer(indexedDB.open(`vav-snapshot:${location.pathname}`));
  const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  while (!(await answer(store().count()))) await new Promise((go) => setTimeout(go, 100));
  const [key] = await answer(store().getAllKeys());
  let {memory, checksum} = await answer(store().get(key));
  const bytes = new Uint8Array(await memory.arrayBuffer());
  if (change === "flip") bytes[bytes.length >> 1] ^= 1;
  if (change === "forge") {
    bytes.fill(0, 4, 40);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    checksum = `sha256-${btoa(String.fromCharCode(...hash))}`;
  }
  if (change) await answer(store().put({memory: new Blob([bytes]), checksum}, key));
  database.close();
}"""
VERSION_1_SNAPSHOT = "window.caches?.open(`vav-snapshot:${location.pathname}`)"
MESSENGER = "delete Navigator.prototype.serviceWorker; delete window.caches"
BROKEN_WORKER = """window.workersAskedFor = 0;
window.Worker = class {
  constructor() { workersAskedFor += 1; setTimeout(() => this.onerror(new Event("error"))); }
  postMessage() {}
  terminate() {}
}"""
CRASH_AFTER_RESTORE = """addEventListener("py:ready", () => {
  if (document.documentElement.dataset.start === "snapshot") visavis.takePending = () => 0;
})"""


# As Safari has them: an iPad passes for a Mac, and only the page can tell.
APPLE = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15"
NAVIGATOR = """for (const [name, value] of Object.entries({{platform: "{}", maxTouchPoints: 5}})) {{
  Object.defineProperty(Navigator.prototype, name, {{ get: () => value }});
}}"""


def expect_start(page, kind):
    expect(page.locator("html")).to_have_attribute("data-start", kind)


def deal_and_seal(page):
    """A Duet deal, and the secrets behind a sealed duel deck, on a phone that remembers nothing."""
    duet_play.start(page, "one-phone")
    words = [card["word"] for card in duet_play.board(page)]
    duel_play.tap(page, "back")
    duel_play.start(page, "one-phone")
    duel_play.choose_deck(page)
    stored = page.evaluate("({...localStorage})")
    saves = [json.loads(text) for key, text in stored.items() if key.startswith("vav.match.")]
    (duel,) = (save for save in saves if save["match"]["game"] == "duel")
    page.evaluate("localStorage.clear(); history.replaceState(null, '')")
    return words, list(duel["secrets"]["A"].values())


def test_with_the_server_stopped_two_restores_give_different_deals_and_salts(phone, server):
    server.held = "computer/"
    page = phone(service_worker=True, init_script=VERSION_1_SNAPSHOT)
    expect_start(page, "cold")
    expect(page.locator("footer")).to_contain_text("is not downloaded", timeout=120_000)
    assert page.locator("html[data-offline-ready]").count() == 0
    server.released.set()
    expect(phone.offline_ready(page).locator("footer")).to_contain_text("Ready to play offline")
    assert not page.evaluate("caches.has(`vav-snapshot:${location.pathname}`)")
    assert next(path for path in server.downloads if "computer/" in path).count("duet-en") == 1
    big = [path for path in server.downloads if path.endswith((".wasm", ".bin"))]
    assert len(big) == len(set(big)), "nothing large is downloaded twice"
    server.stop()

    restores = []
    for _ in range(2):
        expect_start(phone.reload(page), "snapshot")
        restores.append(deal_and_seal(page))
    (words, secrets), (other_words, other_secrets) = restores
    assert len(words) == 25 and words != other_words
    assert secrets and not set(secrets) & set(other_secrets)

    page.goto(f"{server.url}index.html?from=chat")
    duel_play.tap(phone.offline_ready(page), "language-ru")
    expect(page.locator("footer")).to_contain_text("без")


def test_all_that_home_offers_plays_in_every_language_once_it_says_ready(phone, server):
    page = phone(service_worker=True, snapshot=False, locale="de-DE", reduced_motion="reduce")
    phone.offline_ready(page)
    server.stop()

    duet_play.tap(page, "daily-puzzle")
    expect(page.get_by_test_id("puzzle")).to_be_visible()
    duet_play.tap(page, "back", "play-duel", "level-hard", "mode-computer")
    expect(page.get_by_test_id("duel")).to_be_visible()
    duet_play.tap(page, "back", "play-duet", "deck-pictures", "mode-table-code")
    pictures = page.evaluate("history.state")
    duet_play.tap(page, "back")
    for language in languages.INTERFACE:
        page.get_by_test_id(f"language-{language}").dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", language)
        duet_play.tap(page, "daily")
        expect(page.get_by_test_id("computer-first")).to_be_visible()
        duet_play.tap(page, "back")
        duet_play.visit(page, pictures)
        expect_captions(page, language)
        duet_play.tap(page, "back")
    duet_play.tap(page, "play-duet")
    page.get_by_test_id("caption-language").select_option("hi")
    duet_play.tap(page, "mode-table-code")
    expect_captions(page, "hi")


def test_a_messengers_browser_makes_the_snapshot_and_starts_from_it(phone):
    page = phone(snapshot=True, init_script=MESSENGER)
    assert page.evaluate("[navigator.serviceWorker, window.caches]") == [None, None]
    expect_start(page, "cold")
    page.evaluate(WITH_SNAPSHOT)
    page.close()
    page = page.context.new_page()
    page.goto(phone.server.url)
    expect_start(phone.ready(page), "snapshot")
    duet_play.start(page, "one-phone")
    assert len(duet_play.board(page)) == 25


def test_a_damaged_or_refused_snapshot_gives_a_normal_start_and_is_made_again(phone):
    page = phone.offline_ready(phone(service_worker=True))
    for change in ("flip", "forge"):
        page.evaluate(WITH_SNAPSHOT, change)
        expect_start(phone.reload(page), "cold")
        phone.offline_ready(page)
    expect_start(phone.reload(page), "snapshot")
    assert not phone.faults

    page.add_init_script(BROKEN_WORKER)  # The page then does the start's work itself.
    expect_start(phone.reload(page), "snapshot")
    assert page.evaluate("workersAskedFor") == 1
    assert not phone.faults

    page.add_init_script(CRASH_AFTER_RESTORE)
    page.reload(wait_until="commit")
    page.wait_for_selector("html[data-ready][data-start=cold]", timeout=120_000)
    phone.faults.clear()


@pytest.mark.parametrize(
    ("platform", "system"),
    [("iPhone", "iPhone; CPU iPhone OS 18_0 like Mac OS X"), ("MacIntel", "Macintosh")],
    ids=["iPhone", "iPad"],
)
def test_pyodides_path_for_ios_plays_cold_and_from_the_snapshot(phone, platform, system):
    page = phone(
        service_worker=True, user_agent=APPLE.format(system), init_script=NAVIGATOR.format(platform)
    )
    expect_start(page, "cold")
    duet_play.start(page, "one-phone")
    words = [card["word"] for card in duet_play.board(page)]
    expect_start(phone.reload(phone.offline_ready(page)), "snapshot")
    duet_play.tap(page, "take-phone")
    assert [card["word"] for card in duet_play.board(page)] == words


def test_offline_play_does_not_need_a_snapshot(phone, server):
    page = phone.offline_ready(phone(service_worker=True, snapshot=False))
    server.stop()
    expect_start(phone.reload(page), "cold")


def test_a_cut_first_caching_is_reported_and_resumes(phone, server):
    server.cut = "static/qr."
    page = phone(service_worker=True)
    expect(page.locator("footer")).to_contain_text("Not saved for offline play")
    assert page.locator("html[data-offline-ready]").count() == 0
    server.cut = None
    page.evaluate("dispatchEvent(new Event('online'))")
    phone.offline_ready(page)
