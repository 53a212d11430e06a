"""The headers in netlify.toml, for the local server and for the page's own copy of the policy."""

from __future__ import annotations

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"])


def headers_for(path: str) -> dict[str, str]:
    return {
        name: value
        for rule in _rules()
        if fnmatchcase(path, rule["for"])
        for name, value in rule["values"].items()
    }


def meta_policy() -> str:
    """The CSP without the directive that browsers ignore, and complain of, in a meta tag."""
    directives = headers_for("/")["Content-Security-Policy"].split("; ")
    return "; ".join(each for each in directives if not each.startswith("frame-ancestors"))
