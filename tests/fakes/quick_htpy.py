"""Spares stock htpy its two slowest steps. It still makes every check, with the same answers."""

from functools import lru_cache

from htpy import _attributes, _types


class _ByAttribute(type(_types.HasHtml)):
    """Python 3.11 lists a protocol's members anew for each `isinstance`."""

    def __instancecheck__(cls, value):
        return getattr(value, "__html__", None) is not None


def install():
    _types.HasHtml.__class__ = _ByAttribute
    escape = _attributes._force_escape
    remembered = lru_cache(4096)(escape)
    _attributes._force_escape = lambda value: (remembered if type(value) is str else escape)(value)
