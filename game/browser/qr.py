"""Fills every `<div data-qr="TEXT" data-keep>` with its QR code."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js


def with_qr_module(then: Callable[[Any], None], failed: Callable[[], None]) -> None:
    def loaded(done: Any) -> None:
        if done.exception():
            failed()
        else:
            then(done.result())

    js.visavis.loadModule("qr").add_done_callback(loaded)


def draw_all() -> None:
    """Call after each paint. If the module cannot be fetched, the next paint tries again."""
    if js.document.querySelector("[data-qr]"):
        from game.ui.pairing.widgets import qr_too_long

        with_qr_module(lambda module: module.drawAll(qr_too_long()), lambda: None)
