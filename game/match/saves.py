"""All matches on this phone: one document each, and a short index of the unfinished."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.core import shape
from game.core.game import Json, Unreadable
from game.match import format_1
from game.match.registry import Games
from game.match.save import Save, read_save
from game.storage.documents import INDEX, MATCH, UNRECORDED, Documents


def _read_index(document: dict[str, Json]) -> list[str]:
    return [shape.name(match_id) for match_id in shape.items(document.get("ids"), 100_000)]


def _read_unrecorded(document: dict[str, Json]) -> tuple[str, str]:
    return shape.name(document.get("game")), shape.name(document.get("match"))


def read_known_save(games: Games, document: dict[str, Json]) -> Save:
    save = read_save(document)
    if save.match.game not in games or save.mode not in games[save.match.game].modes:
        raise Unreadable("needs_update")
    return format_1.migrate(games, save, document) if document["v"] == 1 else save


class Saves:
    def __init__(self, documents: Documents, games: Games) -> None:
        self._documents, self._read = documents, partial(read_known_save, games)
        self._last_index: tuple[str | None, list[str]] = None, []  # as stored, and as read

    def get(self, match_id: str) -> Save | None:
        return self._documents.read(MATCH + match_id, self._read)

    def stamp(self, match_id: str) -> str | None:
        """Differs whenever any tab has written the match."""
        return self._documents.raw(MATCH + match_id)

    def distrust(self, match_id: str) -> None:
        """Its moves break the rules: keep it, should a good copy come to take its place."""
        self._documents.mark_damaged(MATCH + match_id)

    def put(self, save: Save, *, or_refuse: bool = False) -> None:
        """In this order, a crash can only leave the index naming a match too many."""
        if save.in_progress:
            self._index(save.id, unfinished=True)
        self._documents.write(MATCH + save.id, save.to_json(), or_refuse=or_refuse)
        if not save.in_progress:
            self._index(save.id, unfinished=False)

    def can_keep(self, match_id: str) -> bool:
        """False in a browser that allows no saving, where a match lasts as long as its page."""
        documents = self._documents
        return "storage_blocked" not in documents.troubles or documents.is_stored(MATCH + match_id)

    @contextmanager
    def recording(self, save: Save) -> Iterator[None]:
        """Around a match's write and those that follow from it, which a crash may cut short."""
        self._documents.write(UNRECORDED, {"game": save.match.game, "match": save.id})
        try:
            yield
        finally:
            self.recorded()

    def unrecorded(self) -> tuple[str, str] | None:
        """The game and the id of a match whose `recording` never ended."""
        return self._documents.read_or(UNRECORDED, _read_unrecorded, None)

    def recorded(self) -> None:
        self._documents.remove(UNRECORDED)

    def put_one_of_many(self, save: Save) -> None:
        """Leaves the index to be made again, rather than rewrite it for each."""
        self._documents.remove(INDEX)
        self._documents.write(MATCH + save.match.id, save.to_json())

    def delete(self, match_id: str) -> None:
        self._documents.remove(MATCH + match_id)
        self._index(match_id, unfinished=False)

    def unfinished(self) -> tuple[list[Save], dict[str, str]]:
        """Read through the index, so that start-up does not grow with the history."""
        saves, unreadable = self._load(self._unfinished_ids())
        return [save for save in saves if save.in_progress], unreadable

    def everything(self) -> tuple[list[Save], dict[str, str]]:
        return self._load([key[len(MATCH) :] for key in self._documents.names(MATCH)])

    def _load(self, ids: list[str]) -> tuple[list[Save], dict[str, str]]:
        """The saves, newest first, and why each of the rest cannot be read."""
        saves, unreadable = [], {}
        for match_id in ids:
            try:
                if save := self.get(match_id):
                    saves.append(save)
            except Unreadable as refusal:
                unreadable[match_id] = refusal.code
        return sorted(saves, key=lambda save: -save.updated), unreadable

    def _unfinished_ids(self) -> list[str]:
        raw = self._documents.raw(INDEX)
        if raw and raw == self._last_index[0]:
            return self._last_index[1]
        ids = self._documents.read_or(INDEX, _read_index, None)
        if ids is not None:
            self._last_index = raw, ids
        else:
            ids = [save.match.id for save in self.everything()[0] if save.in_progress]
            if self._documents.names(MATCH):
                self._documents.write(INDEX, {"ids": ids})
        return ids

    def _index(self, match_id: str, *, unfinished: bool) -> None:
        ids = self._unfinished_ids()
        if (match_id in ids) != unfinished:
            ids = [*ids, match_id] if unfinished else [i for i in ids if i != match_id]
            self._documents.write(INDEX, {"ids": ids})
