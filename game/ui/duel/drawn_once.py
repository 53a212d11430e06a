"""A tap changes little of the screen, and building HTML is most of its cost."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec

from htpy import Node
from markupsafe import Markup

from game.ui.i18n import language

Arguments = ParamSpec("Arguments")


def drawn_once(draw: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
    """For a function that gives one element, from hashable arguments and the language alone."""

    @lru_cache(maxsize=96)
    def kept(_language: str, *args: Any, **named: Any) -> Markup:
        return Markup(draw(*args, **named))

    return lambda *args, **named: kept(language(), *args, **named)
