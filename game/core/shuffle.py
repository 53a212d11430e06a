"""Orders and digests from SHA-256, which every phone and every release computes alike."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def digest(text: str, length: int = 12) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def shuffled(items: Sequence[T], seed: str) -> list[T]:
    order = sorted(range(len(items)), key=lambda i: sha256(f"{seed}/{i}".encode()).digest())
    return [items[i] for i in order]
