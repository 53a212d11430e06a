"""Results of slow steps, kept under build/ by a hash of their inputs."""

from __future__ import annotations

import hashlib
import os
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tools.hosting import ROOT

HERE = Path(__file__).parent
CACHE = ROOT / "build" / "cache"


class BuildError(Exception):
    """A step failed for a reason that its message gives in full."""


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


@cache
def _toolchain() -> bytes:
    return (ROOT / "package-lock.json").read_bytes()


def slot(*inputs: bytes | str) -> Path:
    return CACHE / digest(_toolchain(), *inputs)


def write(path: Path, data: bytes) -> None:
    """Write at once or not at all, so that builds may run side by side."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)


def cached(make: Callable[[], bytes], *inputs: bytes | str) -> bytes:
    path = slot(*inputs)
    if not path.exists():
        write(path, make())
    return path.read_bytes()


def start_node(script: str | Path, *arguments: str | Path) -> subprocess.Popen[bytes]:
    command = ["node", str(HERE / script), *map(str, arguments)]
    try:
        return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except FileNotFoundError:
        raise BuildError("Node 20 or newer is needed, and `node` is not on PATH.") from None


def run_node(script: str | Path, *arguments: str | Path, given: bytes = b"") -> bytes:
    process = start_node(script, *arguments)
    output, _ = process.communicate(given)
    if process.returncode:
        raise BuildError(f"{script} failed; its message is above.")
    return output
