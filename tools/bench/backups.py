"""How long a large backup takes to import, and to refuse where it does not fit."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median

from tools.bench.lab import Lab, Row

GAMES = 2000

IMPORT = """async ([count, roomLeft]) => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("vav.match."));
  const [id, raw, documents] = [key.split(".").at(-1), localStorage.getItem(key), {}];
  for (let number = 0; number < count; number += 1) {
    const copy = String(number).padStart(id.length, "0");
    documents[`match.${copy}`] = raw.replaceAll(id, copy);
  }
  const text = JSON.stringify({ v: 1, app: "vis-a-vis", documents, unreadable: {} });
  if (roomLeft) {
    localStorage.setItem("room", text.slice(0, text.length * roomLeft));
    try {
      for (let n = 0; ; n += 1) localStorage.setItem(`filler${n}`, "x".repeat(20000));
    } catch {
      localStorage.removeItem("room");
    }
  }
  await player.tap("back");
  await player.tap("settings");
  const [field, chosen] = [await player.shown("[name=backup]"), new DataTransfer()];
  chosen.items.add(new File([text], "backup.json"));
  field.files = chosen.files;
  const report = document.querySelector("[data-testid=import-report]");
  const start = performance.now();
  field.dispatchEvent(new Event("change", { bubbles: true }));
  while (!document.querySelector(".problem") && !report.textContent.includes(count)) {
    await player.painted();
  }
  if (!document.querySelector(".problem") !== !roomLeft) throw new Error("Misjudged");
  return performance.now() - start;
}"""


def backups(lab: Lab) -> Iterator[Row]:
    for what, count, room_left, target in (
        ("Refusing {:,} games, with room for 80% of the file", GAMES, 0.8, "under 2 s"),
        ("Importing {:,} games", GAMES // 2, 0, ""),
        ("Importing {:,} games", GAMES, 0, "linear"),
    ):
        times = []
        for _round in range(lab.rounds):
            with lab.browser() as tab:
                tab.open(lab.app.url)
                tab.wait_until_all_is_cached()
                tab.run("player.deal('duet').then(player.finish)")
                times.append(tab.run(IMPORT, [count, room_left]))
        yield Row(what.format(count), f"{median(times) / 1000:.1f} s", target=target)
