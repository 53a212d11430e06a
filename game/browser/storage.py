"""localStorage, with its failures turned into refusals."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from game.core.game import Refusal


# Each crossing into JavaScript makes a proxy, and a tap reads storage several times.
@cache
def _storage() -> Any:
    storage = js.localStorage  # Even naming it throws where site data is blocked.
    if not hasattr(storage, "getItem"):
        raise Refusal("storage_blocked")
    return storage


def _with_storage(use: Callable[[Any], Any]) -> Any:
    try:
        return use(_storage())
    except JsException as error:
        full = "quota" in str(error).lower()
        raise Refusal("storage_full" if full else "storage_blocked") from None
    except AttributeError:
        raise Refusal("storage_blocked") from None


class LocalStore:
    def get(self, key: str) -> str | None:
        value = _with_storage(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _with_storage(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _with_storage(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        listed = _with_storage(lambda storage: js.JSON.stringify(js.Object.keys(storage)))
        return list(json.loads(listed))
