"""The player's settings and last choices, all as text."""

from __future__ import annotations

from game.app.vault import Vault
from game.core import shape
from game.core.game import Json

LONGEST_NAME = 20


def read_prefs(document: dict[str, Json]) -> dict[str, str]:
    return {
        shape.text(name, 40): shape.text(value, 2000)
        for name, value in document.items()
        if name != "v"
    }


class Prefs:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.reload()

    def reload(self) -> None:
        self._values: dict[str, str] = self._vault.read_or("prefs", read_prefs, {})

    def get(self, name: str, default: str = "") -> str:
        return self._values.get(name) or default

    def set(self, name: str, value: str) -> None:
        self.reload()  # Another tab may have changed something else.
        self._values[name] = value[:2000]
        self._vault.write("prefs", {name: value for name, value in self._values.items() if value})
