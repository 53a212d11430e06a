"""What play costs: a tap, a long history, a hundred games, and doing nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median, quantiles

from tools.bench.lab import PHONE, Lab, Row, Tab

GAMES = ("duet", "duel")
STORED = 1000
WARM_UP_GAMES, GAMES_IN_A_TAB = 10, 100
IDLE_SECONDS = 5

# From the finger leaving the glass to the frame after the screen has changed.
AIM = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 120));
  const target = player.next();
  if (!target) return null;
  window.delay = new Promise((resolve) => addEventListener(
    "click",
    async (event) => {
      const heard = performance.now();
      const painted = await player.painted();
      resolve([painted - event.timeStamp, painted - heard]);
    },
    {once: true, capture: true},
  ));
  target.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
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


def _each_game_dealt(lab: Lab) -> Iterator[tuple[str, Tab]]:
    with lab.browser() as tab:
        _settle_in(lab, tab)
        for game in GAMES:
            _return_to(lab, tab)
            tab.run("(game) => player.deal(game)", game)
            yield game, tab


def taps(lab: Lab) -> Iterator[Row]:
    for game, tab in _each_game_dealt(lab):
        tab.slow_down(PHONE.slowdown)
        delays = []
        while point := tab.run(AIM):
            tab.page.touchscreen.tap(*point)
            delays.append(tab.run("window.delay"))
        tab.slow_down(1)
        whole, from_click = zip(*delays, strict=True)
        yield Row(f"Tap to paint at 4×, {game}", _spread(whole), target="50 ms")
        yield Row(f"The part from the click event on, {game}", _spread(from_click))


def _spread(delays: Sequence[float]) -> str:
    third = len(delays) // 3
    return (
        f"median {median(delays):.0f} ms, 90% under {quantiles(delays, n=10)[-1]:.0f}; "
        f"first third of the game {median(delays[:third]):.0f}, last {median(delays[-third:]):.0f}"
    )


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
    for game, tab in _each_game_dealt(lab):
        tab.page.wait_for_timeout(3000)
        before = tab.cpu_seconds()
        tab.page.wait_for_timeout(IDLE_SECONDS * 1000)
        share = (tab.cpu_seconds() - before) / IDLE_SECONDS
        yield Row(f"Idle {game}, all of Chromium", f"{share:.1%} of a core", target="next to none")
