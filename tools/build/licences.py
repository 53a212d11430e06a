"""The licence texts of all that the site ships, and the notices and source that they ask for."""

from __future__ import annotations

import importlib.metadata
import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.build.cache import HERE
from tools.build.python import LIBRARIES, TEXT_LIBRARY
from tools.hosting import ROOT

# Texts that their packages leave out, and the notices of the computer players' data.
KEPT_HERE = ("static/licences/*.txt", "static/computer/*.txt")

SOURCE = "runtime-source.zip"

# The font's package names its distributor. The font itself names these.
FONT_HOLDER = (
    "Google Inc.\n\nThis Font",
    "Copyright 2012-2016, The Mozilla Foundation and Telefonica S.A.\n\nThis Font",
)

UPSTREAM = """\
Pyodide {version} is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide/tree/{version}
"""
CHANGES = f"""\
This site ships changed copies of these works:

- Pyodide (MPL-2.0): unused code, tables and exports are removed from its interpreter, its package
  installer and the docstrings and signatures of its proxies are left out, and its loader takes
  files from ours. These changes are under the MPL-2.0 too.
- Python (PSF-2.0): only a part of the standard library is shipped, as bytecode. asyncio keeps
  futures and tasks only, traceback has no colours, and several modules do without inspect.
  Named tuples of one length share their constructor.
- PyScript and polyscript (Apache-2.0): plugins, workers, IndexedDB storage, the watching of the
  page and PyScript's Python package are removed.
- htpy (MIT): usual nodes and attributes have short cuts, and contexts are left out.
- Fira Sans Extra Condensed (OFL-1.1): only some of its characters are shipped.

The source of all these changes is {SOURCE}, at the same address as this file.
"""


def banner(works: str) -> str:
    """For the top of a changed script, as Apache-2.0 asks in 4(b)."""
    return f"/*! {works}, changed for Vis-à-vis. See licences.txt for the changes and source. */\n"


def _is_licence(name: str) -> bool:
    return name.upper().startswith(("LICENSE", "LICENCE"))


def _manifest(folder: str) -> Any:
    return json.loads((ROOT / folder / "package.json").read_text("utf-8"))


def _npm() -> Iterator[tuple[str, list[Path]]]:
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))
    for folder, package in lock["packages"].items():
        if folder and not package.get("dev") and (ROOT / folder).is_dir():
            name = folder.rpartition("node_modules/")[2]
            texts = sorted(path for path in (ROOT / folder).iterdir() if _is_licence(path.name))
            title = f"{name} {package['version']} ({package.get('license', 'see below')})"
            author = _manifest(folder).get("author")
            yield (f"{title}, by {author}" if not texts and author else title), texts


def _python() -> Iterator[tuple[str, list[Path]]]:
    for library in (*LIBRARIES, TEXT_LIBRARY):
        files = importlib.metadata.files(library) or ()
        texts = [Path(file.locate()) for file in files if _is_licence(file.name)]
        yield f"{library} {importlib.metadata.version(library)}", texts


def text(stock: bool) -> str:
    kept = [(path.stem, [path]) for each in KEPT_HERE for path in sorted(ROOT.glob(each))]
    sections = [
        "\n".join(["=" * 78, title, "=" * 78, *(path.read_text("utf-8") for path in texts)])
        for title, texts in [("Vis-à-vis", [ROOT / "LICENSE"]), *kept, *_python(), *_npm()]
    ]
    sections = [section.replace(*FONT_HOLDER) for section in sections]
    opening = [
        "The licences of Vis-à-vis and of the works that it is built on.\n",
        UPSTREAM.format(version=_manifest("node_modules/pyodide")["version"]),
        *([] if stock else [CHANGES]),
    ]
    return "\n".join([*opening, "\n\n".join(sections)]) + "\n"


def source() -> bytes:
    """What makes the changes. The MPL-2.0 (3.2) has every site offer it, wherever it is hosted."""
    paths = [
        *(path for path in sorted(HERE.iterdir()) if path.suffix in (".py", ".mjs", ".json")),
        *(ROOT / name for name in ("LICENSE", "package.json", "static/licences/pyodide.txt")),
        *(ROOT / "static/js/runtime" / name for name in ("interpreter.js", "pyscript.js")),
    ]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in paths:
            entry = zipfile.ZipInfo(path.relative_to(ROOT).as_posix())
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
