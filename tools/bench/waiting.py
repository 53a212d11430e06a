"""What a player sees while Python is on its way: the kept board, and an invite's welcome."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median

from tools.bench.lab import DESKTOP, PHONE, Lab, Row

PAINTED = """
window.board = player.shown("[data-testid=cell-24]").then(player.painted);
window.answers = player.shown("html[data-ready]").then(() => performance.now());
"""
WELCOME = 'window.figures = player.shown("[data-testid=welcome]").then(player.painted);'
PLAY_THE_COMPUTER = """async () => {
  for (const id of ["play-duet", "mode-computer", "computer-first"]) await player.tap(id);
  await player.shown("[data-testid=confirm]");
}"""
INVITE = """async () => {
  for (const id of ["play-duet", "mode-apart"]) await player.tap(id);
  return (await player.shown("[data-testid=invite-code]:not(:empty)")).textContent;
}"""


def reload(lab: Lab) -> Iterator[Row]:
    with lab.browser() as tab:
        tab.page.context.add_init_script(f"{{{PAINTED}}}")
        tab.open(lab.app.url)
        tab.wait_until_all_is_cached()
        tab.run(PLAY_THE_COMPUTER)
        for model in (DESKTOP, PHONE):
            lab.app.model, runs = model, []
            tab.slow_down(model.slowdown)
            for _ in range(lab.rounds):
                tab.page.wait_for_timeout(2000)
                tab.page.reload(wait_until="commit")
                runs.append(tab.run("Promise.all([board, answers])"))
            board, answers = (median(times) / 1000 for times in zip(*runs, strict=True))
            yield Row(
                f"Board painted after a reload, {model.name}",
                f"{board:.2f} s; Python answers at {answers:.2f}",
                ratio=f"{board / answers:.2f} of that",
                target="0.4, toward 0.5 s" if model is PHONE else "",
            )


def welcome(lab: Lab) -> Iterator[Row]:
    with lab.browser() as host:
        host.open(lab.app.url)
        invite = host.run(INVITE)
    times = lab.first_visits(WELCOME, f"#{invite}")
    what = "Welcome painted on a first visit, phone model"
    yield Row(what, f"{median(times) / 1000:.2f} s", target="1 s, toward 0.6")
