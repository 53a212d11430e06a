"""What play costs: a long history, a hundred games, and doing nothing."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median

from tools.bench.lab import Lab, Row, Tab

GAMES = ("duet", "duel")
STORED = 1000
WARM_UP_GAMES, GAMES_IN_A_TAB = 10, 100
IDLE_SECONDS = 5

COPY_MATCH = """(count) => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("vav.match."));
  const id = key.split(".").at(-1);
  for (let number = 1; number < count; number += 1) {
    const copy = String(number).padStart(id.length, "0");
    localStorage.setItem(key.replace(id, copy), localStorage.getItem(key).replaceAll(id, copy));
  }
}"""
PLAY_AGAIN = """async (count) => {
  for (let game = 0; game < count; game += 1) {
    await player.tap("next-game");
    await player.finish();
  }
}"""


def _return_to(lab: Lab, tab: Tab) -> float:
    """Open the home screen anew, and give the milliseconds until Python answers."""
    tab.page.goto("about:blank")
    tab.open(lab.app.url)
    return float(tab.run("window.readyAt"))


def _settle_in(lab: Lab, tab: Tab) -> None:
    tab.page.context.add_init_script(
        'window.readyAt = player.shown("html[data-ready]").then(() => performance.now())'
    )
    tab.open(lab.app.url)
    tab.wait_until_all_is_cached()


def each_game_dealt(lab: Lab) -> Iterator[tuple[str, Tab]]:
    with lab.browser() as tab:
        _settle_in(lab, tab)
        for game in GAMES:
            _return_to(lab, tab)
            tab.run("(game) => player.deal(game)", game)
            yield game, tab


def history(lab: Lab) -> Iterator[Row]:
    with lab.browser() as empty, lab.browser() as full:
        for tab in (empty, full):
            _settle_in(lab, tab)
        full.run("player.deal('duet').then(player.finish)")
        full.run(COPY_MATCH, STORED)
        runs = [(_return_to(lab, empty), _return_to(lab, full)) for _ in range(2 * lab.rounds)]
    none, many = (median(times) for times in zip(*runs, strict=True))
    what = f"Start with {STORED:,} finished matches, against none"
    yield Row(what, f"{many:.0f} ms against {none:.0f}", ratio=f"{many / none:.2f}", target="1")


def memory(lab: Lab) -> Iterator[Row]:
    with lab.browser() as tab:
        _settle_in(lab, tab)
        _return_to(lab, tab)
        sizes = []
        for games in (WARM_UP_GAMES, *[(GAMES_IN_A_TAB - WARM_UP_GAMES) // 2] * 2):
            for game, share in zip(GAMES, (games // 2, games - games // 2), strict=True):
                tab.run("(game) => player.deal(game).then(player.finish)", game)
                tab.run(PLAY_AGAIN, share - 1)
                tab.run("player.tap('back')")
            sizes.append((tab.megabytes(), tab.script_megabytes()))
    what = (
        f"after {WARM_UP_GAMES}, {(WARM_UP_GAMES + GAMES_IN_A_TAB) // 2} and {GAMES_IN_A_TAB} games"
    )
    for name, values in zip(
        ("Renderer memory", "JavaScript heap"), zip(*sizes, strict=True), strict=True
    ):
        figures = ", ".join(f"{value:.1f}" for value in values)
        yield Row(f"{name} {what}", f"{figures} MiB", target="flat")


def idle(lab: Lab) -> Iterator[Row]:
    for game, tab in each_game_dealt(lab):
        tab.page.wait_for_timeout(3000)
        before = tab.cpu_seconds()
        tab.page.wait_for_timeout(IDLE_SECONDS * 1000)
        share = (tab.cpu_seconds() - before) / IDLE_SECONDS
        yield Row(f"Idle {game}, all of Chromium", f"{share:.1%} of a core", target="next to none")
