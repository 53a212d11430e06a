"""Just enough of the WebAssembly binary format to edit exports, the table, bodies and data."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")

IMPORTS, EXPORTS, ELEMENTS, CODE, DATA = 2, 7, 9, 10, 11
FUNCTION, GLOBAL = 0, 3
HEADER = b"\0asm\1\0\0\0"
ACTIVE_AT_CONSTANT = b"\x00\x41"
END = b"\x0b"


class Export(NamedTuple):
    name: str
    kind: int
    target: int


class Segment(NamedTuple):
    prefix: bytes
    address: int
    data: bytes


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        return self.take(self.number())

    def vector(self, item: Callable[[_Reader], T]) -> list[T]:
        return [item(self) for _ in range(self.number())]

    def placement(self) -> tuple[bytes, int]:
        """A segment's header as it stands, and the address that it gives."""
        start = self.at
        flags, address, end = self.take(2), self.number(), self.take(1)
        if (flags, end) != (ACTIVE_AT_CONSTANT, END):
            raise ValueError("a segment is not at a fixed address")
        return self.data[start : self.at], address

    def import_kind(self) -> int:
        _module, _name, kind = self.sized(), self.sized(), self.number()
        if kind not in (FUNCTION, GLOBAL):
            raise ValueError("an import is neither a function nor a global")
        _type = self.number() if kind == FUNCTION else self.take(2)
        return kind


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _vector(items: Iterable[bytes]) -> bytes:
    encoded = list(items)
    return _number(len(encoded)) + b"".join(encoded)


class Binary:
    def __init__(self, data: bytes) -> None:
        whole = _Reader(data.removeprefix(HEADER))
        self._sections: list[tuple[int, bytes]] = []
        while whole.at < len(whole.data):
            self._sections.append((whole.number(), whole.sized()))
        read = {kind: _Reader(content) for kind, content in self._sections}

        first = read[IMPORTS].vector(_Reader.import_kind).count(FUNCTION)
        self.bodies = dict(enumerate(read[CODE].vector(_Reader.sized), first))
        self.exports = read[EXPORTS].vector(
            lambda r: Export(r.sized().decode(), r.number(), r.number())
        )
        ((self._table_prefix, self.table),) = read[ELEMENTS].vector(
            lambda r: (r.placement()[0], r.vector(_Reader.number))
        )
        self.segments = read[DATA].vector(lambda r: Segment(*r.placement(), r.sized()))

    def encode(self) -> bytes:
        edited = {
            EXPORTS: _vector(
                _sized(name.encode()) + _number(kind) + _number(target)
                for name, kind, target in self.exports
            ),
            ELEMENTS: _vector([self._table_prefix + _vector(map(_number, self.table))]),
            CODE: _vector(map(_sized, self.bodies.values())),
            DATA: _vector(each.prefix + _sized(each.data) for each in self.segments),
        }
        return HEADER + b"".join(
            _number(kind) + _sized(edited.get(kind, content)) for kind, content in self._sections
        )
