"""Checks on the shape of outside JSON. Each returns the value, typed, or raises Unreadable."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import TypeVar

from game.core.game import Json, Unreadable

T = TypeVar("T")
_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), sort_keys=True
)


def _wrong() -> Unreadable:
    return Unreadable("malformed")


def parse(source: str | bytes) -> dict[str, Json]:
    return mapping(parse_any(source))


def parse_any(source: str | bytes) -> Json:
    try:
        return json.loads(source if isinstance(source, str) else source.decode())
    except (ValueError, RecursionError):
        raise _wrong() from None


def dump(value: Json) -> str:
    """One spelling for each value, so that it can be hashed."""
    return _ENCODER.encode(value)


def mapping(value: Json) -> dict[str, Json]:
    if not isinstance(value, dict):
        raise _wrong()
    return value


def items(value: Json, most: int, least: int = 0) -> list[Json]:
    if not isinstance(value, list) or not least <= len(value) <= most:
        raise _wrong()
    return value


def text(value: Json, most: int, least: int = 0) -> str:
    if not isinstance(value, str) or not least <= len(value) <= most:
        raise _wrong()
    try:
        value.encode()  # JSON can spell half a surrogate pair, which nothing else can carry.
    except UnicodeEncodeError:
        raise _wrong() from None
    return value


def texts(value: Json, most: int, longest: int) -> tuple[str, ...]:
    return tuple(text(item, longest) for item in items(value, most))


def whole(value: Json, least: int = 0, most: int = 2**53) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _wrong()
    return value


def flag(value: Json) -> bool:
    if not isinstance(value, bool):
        raise _wrong()
    return value


def one_of(value: Json, choices: Collection[T]) -> T:
    for choice in choices:
        if type(value) is type(choice) and value == choice:
            return choice
    raise _wrong()


def name(value: Json) -> str:
    """An id that is safe in a storage key and in a route."""
    found = text(value, 40, 1)
    if not (found.isascii() and found.replace("-", "").isalnum()):
        raise _wrong()
    return found
