"""What the app needs from a phone. game/browser/ provides it; tests provide fakes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], None]


class Store(Protocol):
    """localStorage. Every method raises Refusal: `storage_full` or `storage_blocked`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def after(self, seconds: float, then: Callable[[], None]) -> Cancel: ...


class Release(Protocol):
    """The release that this page runs, and its files."""

    def offline_state(self) -> str:
        """`caching`, `ready`, `failed`, or `unavailable` where there is no service worker."""

    def update_waiting(self) -> bool: ...
    def apply_update(self) -> None: ...

    def is_cached(self, path: str) -> bool:
        """Whether a file such as `computer/duet-pl.bin` is there for offline play."""

    def prefer(self, path: str) -> None:
        """Cache this file first among those that are fetched in the background."""

    def fetch(
        self,
        path: str,
        progress: Callable[[float], None],
        done: Callable[[bytes | None], None],
    ) -> None:
        """Load a file under static/. `progress` gets 0 to 1; `done` gets None on failure."""

    def watch(self, changed: Callable[[], None]) -> None: ...
