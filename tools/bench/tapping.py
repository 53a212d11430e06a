"""From the finger leaving the glass to the frame after the screen has changed."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import quote

from tools.bench.lab import DESKTOP, PHONE, Lab, Model, Row, Tab
from tools.bench.play import each_game_dealt

AIM = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 120));
  const target = player.next();
  if (!target) return null;
  window.delay = new Promise((resolve) => addEventListener(
    "click",
    async (event) => {
      const heard = performance.now();
      let handled;
      addEventListener("click", () => { handled = performance.now(); }, {once: true});
      const painted = await player.painted();
      resolve([heard - event.timeStamp, handled - heard, painted - handled]);
    },
    {once: true, capture: true},
  ));
  target.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
# What the browser and the machine cost with no app at all.
BARE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">
<button style="touch-action: manipulation; width: 200px; height: 60px">0</button>
<script>
  const button = document.querySelector("button");
  button.onclick = () => { button.textContent = Number(button.textContent) + 1; };
  player.next = () => (button.textContent < 40 ? button : null);
</script>"""


class Tap(NamedTuple):
    """Milliseconds."""

    to_click: float
    handler: float
    rendering: float


def taps(lab: Lab) -> Iterator[Row]:
    for game, tab in each_game_dealt(lab):
        played = _play(tab, PHONE)
        yield Row(f"Tap to paint at 4×, {game}", _spread(played), target="50 ms")
        yield Row(f"Its parts, {game}", _parts(played))
        tab.run("player.tap('next-game')")
        yield Row(f"Tap to paint unthrottled, {game}", _spread(_play(tab, DESKTOP)))
    with lab.browser() as tab:
        tab.page.goto(f"data:text/html,{quote(BARE_PAGE)}")
        played = _play(tab, PHONE)
    yield Row("Tap to paint at 4×, a page of one button", _spread(played))
    yield Row("Its parts, one button", _parts(played))


def _play(tab: Tab, model: Model) -> list[Tap]:
    tab.slow_down(model.slowdown)
    played = []
    while point := tab.run(AIM):
        tab.page.touchscreen.tap(*point)
        played.append(Tap(*tab.run("window.delay")))
    tab.slow_down(1)
    return played


def _spread(played: list[Tap]) -> str:
    delays, third = [sum(tap) for tap in played], len(played) // 3
    return (
        f"median {median(delays):.0f} ms, 90% under {quantiles(delays, n=10)[-1]:.0f}; "
        f"first third {median(delays[:third]):.0f}, last {median(delays[-third:]):.0f}"
    )


def _parts(played: list[Tap]) -> str:
    to_click, handler, rendering = map(median, zip(*played, strict=True))
    return f"touch to click {to_click:.0f} ms, handler {handler:.0f}, rendering {rendering:.0f}"
