"""A tap changes little of the screen, and building HTML is most of Python's share of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from game.ui.i18n import language

Arguments = ParamSpec("Arguments")
_VALUES = (str, int, tuple, type(None))


def drawn_once(draw: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
    """For a part that depends on its arguments and the language alone."""

    @lru_cache(maxsize=128, typed=True)
    def kept(_language: str, *args: Any, **named: Any) -> Markup:
        return Markup(fragment[draw(*args, **named)])

    @wraps(draw)
    def recall(*args: Any, **named: Any) -> Markup:
        # An element or a list is new each time, so there would be nothing to find it by.
        for value in (*args, *named.values()):
            if not isinstance(value, _VALUES):
                return kept.__wrapped__(language(), *args, **named)
        return kept(language(), *args, **named)

    return recall
