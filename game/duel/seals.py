"""Commit and reveal: a seal binds a player to a value without showing it."""

from __future__ import annotations

from binascii import b2a_base64
from hashlib import sha256
from typing import NamedTuple

from game.core.game import Seat, Secrets

SALT_BYTES = 16
SALT_LENGTH = 22
# 160 bits of SHA-256: short enough for a QR code, and a collision costs 2**80 hashes.
_SEAL_BYTES = 20
SEAL_LENGTH = 27


class Envelope(NamedTuple):
    """What a seal is for. A seal copied to another match, round, seat or slot does not open."""

    match_id: str
    round: int
    seat: Seat
    slot: str

    def seal(self, value: str, salt: str) -> str:
        text = f"duel1|{self.round}|{self.seat}|{self.slot}|{value}|{salt}|{self.match_id}"
        return _encode(sha256(text.encode(errors="replace")).digest()[:_SEAL_BYTES])

    def close(self, value: str, entropy: bytes) -> tuple[str, Secrets]:
        """A seal, and the secret that opens it."""
        if len(entropy) < SALT_BYTES:
            raise ValueError("a salt needs 128 bits")
        salt = _encode(entropy[:SALT_BYTES])
        seal = self.seal(value, salt)
        # Filed under its seal, a secret is never overwritten by a move that is made again.
        return seal, {seal: value + salt}

    def recall(self, seal: str, secrets: Secrets) -> tuple[str, str] | None:
        """The value and salt of a seal, unless its secret is lost or damaged."""
        secret = secrets.get(seal, "")
        value, salt = secret[:-SALT_LENGTH], secret[-SALT_LENGTH:]
        return (value, salt) if self.seal(value, salt) == seal else None


def _encode(data: bytes) -> str:
    return b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
