"""The screens that show before Python has loaded, drawn at build time by the same code."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from game.app.games import GAMES
from game.ui.shell import Shell

ROUTES = ("home", "join", *(f"{screen}/{game}" for screen in ("setup", "rules") for game in GAMES))


class _NewPhone:
    """Stands in for every port: a phone with nothing stored, which does nothing."""

    def __init__(self, language: str) -> None:
        self._answers = {"languages": [language], "keys": [], "offline_state": "caching"}

    def __getattr__(self, name: str) -> Callable[..., object]:
        return lambda *_args, **_named: self._answers.get(name)


def pages(language: str) -> dict[str, str]:
    """The caller loads the catalogues first, with `i18n.load`."""
    port = cast(Any, _NewPhone(language))
    shell = Shell(port, port, port, port, port.rtc)
    drawn = {}
    for route in ROUTES:
        shell.start(route, {})
        drawn[route] = shell.html()
    return drawn
