"""Versioned documents in the phone's storage. Play goes on, from memory, whatever storage does."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from game.core import shape
from game.core.game import Json, Refusal, Unreadable
from game.core.shuffle import digest

FORMAT = 2
PREFIX = "vav."
MATCH = "match."
# Browsers allow about 5 MB. Safari counts two bytes a character, so that is the figure to fear.
CAPACITY = 2_600_000

# It is worked out from other documents when it is missing, so none is better than a stale one.
INDEX = "unfinished"
UNRECORDED = "unrecorded"  # names a match whose records may lag behind it
_REBUILT = ("lease", "focus", INDEX, UNRECORDED, "seen", "line", "asked", "parts")
_TRIAL = "trial."
_LISTING = "*"  # Ends a noted key that stands for the names of all that begin so.
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))

T = TypeVar("T")
Empty = TypeVar("Empty")


class Store(Protocol):
    """localStorage. Every method raises Refusal: `storage_full` or `storage_blocked`."""

    def get(self, key: str, /) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class DocumentKind(NamedTuple):
    """What a backup needs to know. A kind that ends in a dot has a document for each name."""

    read: Callable[[dict[str, Json]], Any]
    # Given the name and what was read: True if that added something, False if it held nothing
    # new, None if ours had to stay.
    merge: Callable[[Documents, str, Any], bool | None]
    # For a kind that is told apart by contents: all that is here, which an import reads once.
    held: Callable[[Documents], Iterable[Hashable]] | None = None


class _Unsaved(NamedTuple):
    raw: str
    cause: str
    replaces: str | None  # Once storage holds anything else, another tab has gone on without it.


def open_document(raw: str, parse: Callable[[dict[str, Json]], T]) -> T:
    try:
        document = shape.parse(raw)
        if shape.whole(document.get("v"), 1) > FORMAT:
            raise Unreadable("save_newer")
        return parse(document)
    except Refusal as refusal:
        newer = refusal.code in ("save_newer", "needs_update")
        raise Unreadable("save_newer" if newer else "save_damaged") from None


class Documents:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, _Unsaved] = {}
        self._unreadable: dict[str, str] = {}
        self._before: dict[str, str | None] | None = None
        self._must_store = False
        self._reads: dict[str, str | None] | None = None
        self.passed_over: dict[str, str] = {}  # why something the player made is not showing

    @property
    def troubles(self) -> list[str]:
        """Why something lives only in memory: storage is full or blocked, or the save is newer."""
        self._drop_overtaken(list(self._unsaved))
        return sorted({unsaved.cause for unsaved in self._unsaved.values()}, reverse=True)

    @property
    def trouble(self) -> str | None:
        return next(iter(self.troubles), None)

    def raw(self, key: str) -> str | None:
        if self._unsaved:
            self._drop_overtaken([key])
        raw = self._unsaved[key].raw if key in self._unsaved else self._stored(key)
        if self._reads is not None:
            self._reads[key] = raw
        return raw

    @contextmanager
    def noting_reads(self) -> Iterator[dict[str, str | None]]:
        """Gives every document and listing that is read inside, as it was, missing ones too."""
        self._reads = {}
        try:
            yield self._reads
        finally:
            self._reads = None

    def unchanged(self, noted: Mapping[str, str | None]) -> bool:
        return all(
            was == (" ".join(self.names(key[:-1])) if key.endswith(_LISTING) else self.raw(key))
            for key, was in noted.items()
        )

    def read(self, key: str, parse: Callable[[dict[str, Json]], T]) -> T | None:
        raw = self.raw(key)
        if raw is None:
            return None
        try:
            return open_document(raw, parse)
        except Unreadable as refusal:
            self._unreadable[key] = refusal.code
            raise

    def read_or(self, key: str, parse: Callable[[dict[str, Json]], T], default: Empty) -> T | Empty:
        try:
            found = self.read(key, parse)
        except Unreadable as refusal:
            if key.partition(".")[0] not in _REBUILT:
                newer = refusal.code == "save_newer"
                self.passed_over[key] = "save_newer" if newer else "data_damaged"
            return default
        return default if found is None else found

    def mark_damaged(self, key: str) -> None:
        self._unreadable[key] = "save_damaged"

    def write(self, key: str, document: dict[str, Json], *, or_refuse: bool = False) -> bool:
        """False if it lives only in memory. With `or_refuse`, it raises and changes nothing."""
        raw = _ENCODER.encode({"v": FORMAT, **document})
        self._put(key, raw, or_refuse=or_refuse)
        self._retry(but=key)
        return key not in self._unsaved

    def is_stored(self, key: str) -> bool:
        """Whether a reload would find any version of it."""
        return self._stored(key) is not None

    def remove(self, key: str) -> None:
        self._erase(key)
        self._retry()  # There may be room now.

    def set_aside(self, key: str) -> None:
        """Move a damaged document out of the way of a good one."""
        if raw := self.raw(key):
            self._erase(key)
            self._put(_kept(key, raw), raw)

    def names(self, start: str = "") -> list[str]:
        try:
            stored = [key[len(PREFIX) :] for key in self._store.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        except Refusal:
            stored = []
        names = sorted(key for key in {*stored, *self._unsaved} if key.startswith(start))
        if self._reads is not None:
            self._reads[start + _LISTING] = " ".join(names)
        return names

    def fullness(self) -> float:
        return sum(len(key) + len(self.raw(key) or "") for key in self.names()) / CAPACITY

    # Changes that can be taken back

    @contextmanager
    def undoable(self) -> Iterator[Callable[[], None]]:
        """Gives a function that puts back what was changed inside, unless it has changed since."""
        before: dict[str, str | None] = {}
        after: dict[str, str | None] = {}

        def undo() -> None:
            due = [key for key in before if key != INDEX and self.raw(key) == after[key]]
            self._erase(INDEX)
            # What shrinks goes first, so that there is room.
            for key in sorted(due, key=lambda key: len(before[key] or "") - len(after[key] or "")):
                if (raw := before[key]) is None:
                    self._erase(key)
                else:
                    self._put(key, raw)

        self._before = before
        try:
            yield undo
        finally:
            self._before = None
            after.update({key: self.raw(key) for key in before})

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """The first write that cannot be stored is refused, and everything is put back."""
        if cause := next((cause for cause in self.troubles if cause != "save_newer"), None):
            raise Refusal(cause)
        index = self.raw(INDEX)
        try:
            with self.undoable() as undo:
                self._must_store = True
                try:
                    yield
                finally:
                    self._must_store = False
        except Refusal:
            undo()
            if index is not None:
                self._put(INDEX, index)
            raise

    def try_room(self, raws: Mapping[str, str]) -> None:
        """Raises unless storage would take all of these as well. Only trying can tell."""
        try:
            for number, (key, raw) in enumerate(raws.items()):
                # Keys take room too, so the stand-in is as long as the real one.
                self._store.set(PREFIX + f"{_TRIAL}{number}".ljust(len(key), "-"), raw)
        finally:
            self._end_trial()

    def _end_trial(self) -> bool:
        left = self.names(_TRIAL)
        for key in left:
            self._erase(key)
        return bool(left)

    # Storage itself

    def _stored(self, key: str) -> str | None:
        try:
            return self._store.get(PREFIX + key)
        except Refusal:
            return None

    def _note_change(self, key: str) -> None:
        if self._before is not None and key not in self._before:
            self._before[key] = self.raw(key)

    def _erase(self, key: str) -> None:
        self._note_change(key)
        for known in (self._unsaved, self._unreadable, self.passed_over):
            known.pop(key, None)
        with suppress(Refusal):
            self._store.remove(PREFIX + key)

    def _put(self, key: str, raw: str, *, or_refuse: bool = False) -> None:
        self._note_change(key)
        try:
            self._make_way(key)
            self._store.set(PREFIX + key, raw)
        except Refusal as refusal:
            if refusal.code == "storage_full" and self._end_trial():  # A crash left it there.
                self._put(key, raw, or_refuse=or_refuse)
                return
            if or_refuse or (self._must_store and refusal.code != "save_newer"):
                raise
            if key == INDEX:
                self._erase(key)
            self._unsaved[key] = _Unsaved(raw, refusal.code, self._stored(key))
        else:
            if self._unsaved.pop(key, None):
                self._erase(INDEX)  # Another tab may have made it without this document.

    def _retry(self, but: str = "") -> None:
        self._drop_overtaken(list(self._unsaved))
        for key in list(self._unsaved):
            if key != but and key in self._unsaved:
                self._put(key, self._unsaved[key].raw)

    def _drop_overtaken(self, keys: Iterable[str]) -> None:
        for key in keys:
            if key in self._unsaved and self._stored(key) != self._unsaved[key].replaces:
                del self._unsaved[key]

    def _make_way(self, key: str) -> None:
        """A newer release's document stays where it is; a damaged one is set aside."""
        cause = self._unreadable.get(key)
        if cause == "save_newer":
            raise Refusal(cause)
        if cause and (old := self._store.get(PREFIX + key)):
            self._store.set(PREFIX + _kept(key, old), old)
        self._unreadable.pop(key, None)
        self.passed_over.pop(key, None)


def _kept(key: str, raw: str) -> str:
    return f"kept.{key}.{digest(raw, 6)}"
