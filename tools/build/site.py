"""Puts a release together."""

from __future__ import annotations

import json
from pathlib import Path

from tools.build import fonts, licences, originals, page, pictures, python, runtimes
from tools.build.cache import BuildError, digest, write
from tools.build.files import Files, bundle
from tools.build.interpreter import PYODIDE
from tools.catalogues import compile_all
from tools.hosting import ROOT

_MODULES = ("invite", "qr", "sounds", "start-worker")


def _constant(name: str, value: object) -> bytes:
    return f"const {name} = {json.dumps(value, ensure_ascii=False)};\n".encode()


def assemble(stock: bool = False) -> dict[str, bytes]:
    if not stock:
        originals.check()
    files = Files()
    catalogues = compile_all()
    early = page.early_screens(catalogues)
    library, app, later, text, warm = python.archives(stock)
    scripts, styles = bundle("scripts"), bundle("styles")

    links = {f"static/{name}": url for name, url in files.add_folder("icons").items()}
    css = fonts.add(files, styles.pop("styles.css"), styles)
    links["static/styles.css"] = files.add("styles.css", css)
    motion = files.add("motion.css", styles.pop("motion.css"))
    files.data |= {f"static/{name}": data for name, data in styles.items()}
    service_worker = scripts.pop("sw.js")
    scripts["snapshot-worker.js"] = _constant("MODULES", warm) + scripts["snapshot-worker.js"]
    scripts["invite.js"] = _constant("WELCOMES", page.early_welcomes()) + scripts["invite.js"]
    links |= {f"static/js/{name}": files.add(name, data) for name, data in scripts.items()}
    links["game/main.py"] = files.add("main.py", (ROOT / "game" / "main.py").read_bytes())

    runtime = runtimes.stock(files) if stock else runtimes.slim(files, library)
    runtime |= {"app": files.add_packed("app.bin", app), "main": links["game/main.py"]}
    links["static/js/interpreter.js"] = runtime["interpreter"]
    pieces = {name: files.add_packed(f"app-{name}.bin", piece) for name, piece in later.items()}
    text_library = files.add_packed("text.bin", text)
    files.data["manifest.webmanifest"] = page.manifest(links)
    files.data["licences.txt"] = licences.text(stock).encode()
    # A phone fetches its own language to start, and keeps the others for offline use afterwards.
    by_language = catalogues | {f"pages/{code}.json": page.packed(early[code]) for code in early}
    data = {path: files.add(path, content) for path, content in by_language.items()}
    data[pictures.ART] = files.add(pictures.ART, pictures.art())
    # Too many to list in the page, so they share one hash.
    names = pictures.captions()
    names_hash = digest(*names.values())[:10]
    for path, content in names.items():
        files.add(path, content, names_hash)
    needed = {address: files.integrity(address) for address in sorted(files.data)}
    data |= files.add_folder("computer")
    if not stock:
        files.data[licences.SOURCE] = licences.source()

    worker = links["static/js/snapshot-worker.js"]
    key = digest(worker, *runtime.values(), *pieces.values(), *catalogues.values())[:16]
    snapshot = {"key": key, "worker": worker}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    release = {
        "runtime": {role: files.entry(address) for role, address in runtime.items()},
        "pieces": {name: files.entry(address) for name, address in pieces.items()},
        "lock": {"info": lock["info"], "packages": {}},
        "snapshot": None if stock else snapshot,  # It reaches into Pyodide's private parts.
        "modules": {name: links[f"static/js/{name}.js"] for name in _MODULES},
        "motion": motion,
        "text": files.entry(text_library),
        "captions": names_hash,
        "data": {path: files.entry(address) for path, address in data.items()},
    }
    index = page.index(links, release, early)
    release_id = digest(index, json.dumps(needed), service_worker)[:16]
    kept = {
        path: {"url": address, "integrity": files.integrity(address)}
        for path, address in data.items()
    }
    listing = {"id": release_id, "files": needed, "data": kept}
    return files.data | {
        "index.html": index.replace(page.RELEASE_ID, release_id).encode(),
        "sw.js": _constant("RELEASE", listing) + service_worker,
    }


def build(out: Path, stock: bool = False) -> None:
    """Make `out` hold exactly this release."""
    old = [path for path in out.rglob("*") if path.is_file()]
    if old and not (out / "licences.txt").exists():
        raise BuildError(f"{out} holds files that are not a build of this site: choose another.")
    site = assemble(stock)
    # The two files that name a release go last, once all that they name is there.
    for name in sorted(site, key=lambda name: name in ("index.html", "sw.js")):
        write(out / name, site[name])
    for path in old:
        if path.relative_to(out).as_posix() not in site:
            path.unlink(missing_ok=True)
