"""Drawing into the page, reading its fields, and keeping focus where a keyboard expects it."""

from __future__ import annotations

from typing import Any

import js

# Past every reader's limit, so that each can still say "too long".
LONGEST_FIELD = 2_000_001


def fields(*, only_changed: bool = False) -> dict[str, str]:
    found = {}
    for field in js.document.querySelectorAll("#app [name]:not([type=file])"):
        kind = field.type
        if kind in ("radio", "checkbox"):
            if (kind == "radio" and not field.checked) or (
                only_changed and field.checked == field.defaultChecked
            ):
                continue
            found[field.name] = field.value if field.checked else ""
        elif not only_changed or _was_edited(field):
            # Through bytes, since half a surrogate pair would break everything downstream.
            found[field.name] = field.value[:LONGEST_FIELD].encode(errors="replace").decode()
    return found


def _was_edited(field: Any) -> bool:
    if field.tagName == "SELECT":
        return not field.selectedOptions.item(0).defaultSelected
    return bool(field.value != field.defaultValue)


class Page:
    def __init__(self) -> None:
        self._html = ""
        self._opener: Any = None

    @property
    def has_fields(self) -> bool:
        return ' name="' in self._html

    def show(self, html: str, *, fresh: bool) -> None:
        if html == self._html and not fresh:
            return
        had_sheet, has_sheet = ('role="dialog"' in page for page in (self._html, html))
        self._html = html
        focused = js.document.activeElement
        js.visavis.morph(html)
        if "data-qr=" in html:
            from game.browser import qr

            qr.draw_all()
        if fresh:
            js.scrollTo(0, 0)
            _focus("#page h1")
        elif has_sheet and not had_sheet:
            self._opener = focused
            _focus("#sheet-title")
        elif had_sheet and not has_sheet and self._opener and self._opener.isConnected:
            self._opener.focus()
        elif focused and not focused.isConnected:
            _focus("#sheet-title" if has_sheet else "[data-refocus], #page main h2, #page h1")


def _focus(selectors: str) -> None:
    for selector in selectors.split(", "):
        if element := js.document.querySelector(selector):
            if element.tabIndex < 0:
                element.tabIndex = -1
            element.focus(js.JSON.parse('{"preventScroll": true}'))
            return
