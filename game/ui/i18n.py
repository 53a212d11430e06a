"""The interface language. English is the source text; the others are gettext catalogues."""

from __future__ import annotations

import gettext
from collections.abc import Callable, Iterable
from io import BytesIO

from game.core import assets

LANGUAGES = {"pl": "Polski", "ru": "Русский", "en": "English"}

_catalogues: dict[str, gettext.NullTranslations] = {"en": gettext.NullTranslations()}
_language = "en"


def load(read: Callable[[str], bytes], languages: Iterable[str] = ("pl", "ru")) -> None:
    for code in languages:
        _catalogues[code] = gettext.GNUTranslations(BytesIO(read(f"locales/{code}.mo")))


def use(code: str) -> None:
    global _language
    if code not in _catalogues:
        load(assets.read, [code])
    _language = code


def language() -> str:
    return _language


def preferred(tags: Iterable[str]) -> str:
    return next((tag[:2].lower() for tag in tags if tag[:2].lower() in LANGUAGES), "en")


def _(message: str) -> str:
    return _catalogues[_language].gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogues[_language].ngettext(one, many, abs(count))


def pgettext(context: str, message: str) -> str:
    return _catalogues[_language].pgettext(context, message)
