"""Joins the shell to the page, with one listener for each kind of event."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.browser import files, page
from game.browser.clock import BrowserClock
from game.browser.device import BrowserDevice
from game.browser.release import BrowserRelease
from game.browser.storage import LocalStore
from game.core.game import Refusal
from game.ui.shell.kept_screens import KeptScreens
from game.ui.shell.shell import Shell

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def _make_rtc() -> Any:
    from game.browser.rtc import BrowserRtc

    return BrowserRtc()


def _route() -> str:
    state = js.history.state
    return state if isinstance(state, str) else "home"


def _code_in(address: Any) -> str:
    """In the fragment of a link, or in what another app has shared with the installed one."""
    query = js.URLSearchParams.new(address.search)
    shared = (query.get(name) for name in ("shared", "link") if query.has(name))
    return str(address.hash[1:] or " ".join(shared))


def _take_code() -> str:
    """A code is used once: it must not come back with a reload or with Back."""
    if text := _code_in(js.location):
        js.history.replaceState(js.history.state, "", js.location.pathname)
    return text


class App:
    def __init__(self) -> None:
        self.device = BrowserDevice()
        clock = BrowserClock(self._guarded)
        self.shell = Shell(LocalStore(), clock, self.device, BrowserRelease(), _make_rtc)

    def start(self) -> None:
        shell = self.shell
        shell.start(_route(), page.fields(only_changed=True))
        self._launched_with = _take_code()
        shell.catch_up(json.loads(js.visavis.takePending()), self._launched_with)
        js.visavis.hearTaps(create_proxy(self._heard(self._tap)))
        self._listen(js.document, "submit", lambda event: event.preventDefault())
        self._listen(js.document, "change", self._change)
        self._listen(js.document, "input", self._input)
        self._listen(js.document, "close", lambda _event: self._tap("sheet", ""))
        self._listen(js.document, "keydown", self._key)
        self._listen(js.document, "visibilitychange", self._woke)
        self._listen(js.window, "online", self._woke)
        self._listen(js.window, "popstate", self._moved)
        self._listen(js.window, "storage", lambda _event: shell.changed())
        self._listen(js.window, "beforeinstallprompt", self._may_install)
        if hasattr(js, "launchQueue"):
            js.launchQueue.setConsumer(create_proxy(self._heard(self._launched)))
        if self.device.tabs:
            self._listen(self.device.tabs, "message", self._from_tab)
        js.visavis.keepScreens(create_proxy(KeptScreens(shell).changed))
        shell.refresh()
        js.visavis.ready()

    def _listen(self, target: Any, kind: str, handle: Callable[[Any], None]) -> None:
        heard = create_proxy(self._heard(handle))
        target.addEventListener(kind, heard, kind == "close")  # It does not bubble.

    def _heard(self, handle: Callable[..., None]) -> Callable[..., None]:
        def heard(*told: Any) -> None:
            # A field that a drawing removes reports a change, which belongs to no screen.
            if not self.shell.drawing:
                self._guarded(lambda: handle(*told))

        return heard

    def _guarded(self, task: Callable[[], object]) -> None:
        try:
            task()
        except Refusal as refusal:
            self.shell.refused(refusal)
        except Exception:
            if self.shell.messages.notice is None:  # Or a fault in drawing would repeat.
                self.shell.refused(Refusal("fault"))
            raise

    def _tap(self, act: str, arg: str) -> None:
        self.shell.tap(act, arg, page.fields() if self.device.has_fields else {})
        self.shell.refresh()

    def _change(self, event: Any) -> None:
        field = event.target
        if field.type != "file":
            self._tap("change", field.name)
        elif field.files.length:  # An empty file is false in Python.
            file, name, screen = field.files.item(0), field.name, self.shell.screen

            def read(data: bytes) -> None:
                field.value = ""  # So that the same file can be chosen again.
                self.shell.attempt(lambda: screen.file_chosen(name, file.name, data))

            files.read_file(file, read, lambda code: self.shell.refused(Refusal(code)))

    def _input(self, event: Any) -> None:
        field = event.target
        if (text := page.fields().get(field.name)) is not None:
            is_text = field.type not in ("radio", "checkbox", "select-one")
            self.shell.typed(field.name, text, field.id if is_text else "")
        if field.hasAttribute("data-live"):
            self._tap("change", field.name)

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")
        if key in ARROWS and (grid := event.target.closest("[data-columns]")):
            across, down = ARROWS[key]
            cells = js.Array.from_(grid.children)
            place = cells.indexOf(event.target) + across + down * int(grid.dataset.columns)
            if 0 <= place < cells.length:
                event.preventDefault()
                cells[place].focus()

    def _woke(self, _event: Any) -> None:
        self.device.renew_wake_lock()
        if not js.document.hidden:
            self.shell.session.live.transport.wake()
        self.shell.changed()

    def _moved(self, _event: Any) -> None:
        if js.location.hash:  # A link was opened in this very tab.
            js.history.replaceState(self.shell.route, "")
            self.shell.opened_link(_take_code())
        else:
            self.shell.landed(_route())
        self.shell.refresh()

    def _launched(self, launch: Any) -> None:
        """The installed app has been given a link. The first is the one that it started with."""
        text, first = _code_in(js.URL.new(launch.targetURL)), self._launched_with
        self._launched_with = ""
        if text and text != first:
            self.shell.opened_link(text)
            self.shell.refresh()

    def _may_install(self, event: Any) -> None:
        self.device.install_prompt = event

    def _from_tab(self, event: Any) -> None:
        if isinstance(text := event.data, str):
            self.shell.heard_from_tab(text)


def start() -> None:
    App().start()
