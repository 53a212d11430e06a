"""Numbers and text as few bytes, for codes that must fit a QR code."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from game.core.game import Unreadable

_ONE_BYTE = {value: bytes([value]) for value in range(128)}


def number(value: int) -> bytes:
    """Seven bits a byte, lowest first."""
    return _ONE_BYTE[value] if value < 128 else bytes([value % 128 + 128]) + number(value // 128)


def block(data: bytes) -> bytes:
    return number(len(data)) + data


@lru_cache(maxsize=256)  # Each update repeats the ids and actions of the one before.
def text(value: str) -> bytes:
    """Ids and hashes are hexadecimal, which takes half the room."""
    is_hex = len(value) % 2 == 0 and not value.strip("0123456789abcdef")
    data = bytes.fromhex(value) if is_hex else value.encode()
    return number(len(data) * 2 + is_hex) + data


def texts(values: Collection[str]) -> bytes:
    return number(len(values)) + b"".join(map(text, values))


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, size: int) -> bytes:
        start, end = self._at, self._at + size
        if end > len(self._data):
            raise Unreadable("code_mistyped")
        self._at = end
        return self._data[start:end]

    def byte(self) -> int:
        try:
            value = self._data[self._at]
        except IndexError:
            raise Unreadable("code_mistyped") from None
        self._at += 1
        return value

    def fixed(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def number(self) -> int:
        value = self.byte()
        if value < 128:
            return value
        value -= 128
        for place in range(1, 6):
            more, digit = divmod(self.byte(), 128)
            value += digit << 7 * place
            if not more:
                return value
        raise Unreadable("code_mistyped")

    def count(self, most: int) -> range:
        """How many of something follow."""
        if (count := self.number()) > most:
            raise Unreadable("code_mistyped")
        return range(count)

    def texts(self, most: int) -> list[str]:
        return [self.text() for _each in self.count(most)]

    def block(self) -> bytes:
        return self.take(self.number())

    def text(self) -> str:
        size, is_hex = divmod(self.number(), 2)
        return self.take(size).hex() if is_hex else self.take(size).decode(errors="replace")
