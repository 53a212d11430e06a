"""Remembers what was worked out from a value that cannot be hashed, such as a set-up."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
Result = TypeVar("Result")
MOST_REMEMBERED = 8


def once_per_object(work: Callable[[T], Result]) -> Callable[[T], Result]:
    """Only for values that nobody changes in place.

    An equal value does not count as the same, since `1 == True` and only one may be allowed.
    """
    # Holding the value keeps its id from going to another.
    known: dict[int, tuple[T, Result]] = {}

    def remembered(value: T) -> Result:
        found = known.pop(id(value), None) or (value, work(value))
        known[id(value)] = found
        if len(known) > MOST_REMEMBERED:
            del known[next(iter(known))]
        return found[1]

    return remembered
