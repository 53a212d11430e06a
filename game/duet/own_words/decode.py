"""Turns a file into text, or refuses. It never guesses so far that words could be garbled."""

from __future__ import annotations

import re

from game.core.game import Unreadable

MOST_BYTES = 2_000_000
_MARKS = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_TYPOGRAPHY = "\xa0„”“‘’«»–—•…№·"
_POLISH = "ąćęłńóśźż"
_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unreadable("words_too_large", megabytes=MOST_BYTES // 1_000_000)
    if data.startswith(_DOCUMENTS):
        raise Unreadable("words_not_text")
    try:
        text = unicode_text(data)
    except UnicodeDecodeError:
        text = _windows(data)
    if re.search("[\x00-\x08\x0e-\x19]", text.rstrip("\0")):
        raise Unreadable("words_not_text")
    return text


def unicode_text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding)
    # Unmarked UTF-16: in Latin and Cyrillic text every other byte is tiny.
    for high, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high and sum(byte < 5 for byte in high) > 0.8 * len(high):
            return data.decode(encoding)
    return data.decode()


def _windows(data: bytes) -> str:
    for encoding, fits in (("cp1251", _is_russian), ("cp1250", _is_polish)):
        text = data.decode(encoding, errors="replace")
        letters = [c for c in text.lower() if not c.isascii() and c not in _TYPOGRAPHY]
        if not letters or fits(text.lower(), letters):
            return text
    raise Unreadable("words_encoding")


def _is_russian(text: str, letters: list[str]) -> bool:
    # KOI8-R also decodes to Russian letters, but not to the common ones.
    common = sum(letter in "оеаинтрслк" for letter in letters)
    mixed = re.search("[a-z][а-яё]|[а-яё][a-z]", text)
    return set(letters) <= set(_RUSSIAN) and common > 0.48 * len(letters) and not mixed


def _is_polish(_text: str, letters: list[str]) -> bool:
    # Western ñ, ê and æ share their bytes with ń, ę and ć, so those prove nothing.
    return set(letters) <= set(_POLISH) and not set(letters).isdisjoint("ąłśźż")
