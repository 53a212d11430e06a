"""Scans QR codes into `<video id="camera" data-keep>`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.browser.qr import with_qr_module


class Camera:
    def __init__(self) -> None:
        self._listeners: tuple[Any, ...] = ()
        self._stop: Callable[[], None] | None = None

    def start(self, found: Callable[[str], None], failed: Callable[[str], None]) -> None:
        """`failed` gets `camera_denied`, `camera_missing` or `camera_insecure`."""
        self.stop()
        if not getattr(js.navigator, "mediaDevices", None):
            failed("camera_missing" if js.isSecureContext else "camera_insecure")
            return
        listeners = self._listeners = (create_proxy(found), create_proxy(failed))

        def begin(module: Any) -> None:
            if self._listeners is listeners:
                self._stop = module.scan(*listeners)

        with_qr_module(begin, lambda: failed("camera_missing"))

    def stop(self) -> None:
        if self._stop:
            self._stop()
        for listener in self._listeners:
            listener.destroy()
        self._listeners, self._stop = (), None
