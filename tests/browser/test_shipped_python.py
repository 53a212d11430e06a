"""The slimmed interpreter and libraries, run under Node from the built files."""

import gzip
import json
import subprocess

from game.core import languages
from game.ui import i18n, pieces
from game.ui.shell import prerender
from tools.build.interpreter import PYODIDE
from tools.catalogues import compile_all

# Run by both Pythons, so that the short cuts in the shipped htpy are held to the stock output.
AWKWARD_HTML = """str(__import__("htpy").div(
    ".a", {"<k>": "'"}, class_=["<b>", {'"c': True}, None], title='"><x>&', n=1, on=True, off=None,
    kept=__import__("markupsafe").Markup("<m>"),
)[
    "<script>&'\\"", __import__("markupsafe").Markup("<i>"), None, False, True, 0,
    [("<", [lambda: "<f>"])], (text for text in "<>"), __import__("htpy").br,
    __import__("htpy").fragment[__import__("htpy").p(class_="", id="", data_a_b="<")["<"]],
])"""

POLISH, RUSSIAN = "żółć\nłąka\nźrebię", "ёлка\nсолнце\nтрактор"
SAVED = [
    (POLISH, "", "cp1250"),
    (RUSSIAN, "", "cp1251"),
    *((RUSSIAN, "", name) for name in ("utf-8", "utf-16-le", "utf-16-be")),
    *(
        (POLISH, "\ufeff", name)
        for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    ),
]
FILES = [(mark + text).encode(name) for text, mark, name in SAVED]

LATER = pieces.everything()

CHECKS = f"""
import hashlib, importlib, json, secrets, sys, traceback, unicodedata, zipimport, zlib
from js import Promise
sys.path.insert(0, "/app.zip")
from game.core import archives
for piece in ["app", *{LATER!r}]:
    archives.add(f"/{{piece}}.zip")
    for path in zipimport.zipimporter(f"/{{piece}}.zip")._get_files():
        if path.startswith("game/") and path.endswith(".pyc") and path != "game/main.pyc":
            importlib.import_module(path[:-4].removesuffix("/__init__").replace("/", "."))
archives.add("/text.zip")
from game.core.text_files import decode
from game.core import languages
from game.ui import i18n
from game.ui.shell import prerender
i18n.load(lambda path: open("/pl.mo", "rb").read(), ["pl"])
try:
    [].apend
except AttributeError:
    explained = traceback.format_exc()
text = "żółć".encode() * 500
json.dumps({{
    "pages": prerender.pages("pl"),
    "languages": " ".join(languages.INTERFACE + languages.WORDS + languages.COMPUTER),
    "awkward": {AWKWARD_HTML},
    "files": [decode(data, "pl") for data in {FILES!r}],
    "zlib": [zlib.decompress(zlib.compress(text, level)) == text for level in (0, 1, 9)],
    "sha256": hashlib.sha256(b"abc").hexdigest()[:8],
    "composed": unicodedata.normalize("NFC", "z\\u0307"),
    "promised": await Promise.resolve(20).then(lambda number: number + 1),
    "explained": explained,
}})
"""

RUN = """
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
process.on("uncaughtException", (error) => { console.error(error); process.exit(1); });
const pyodide = await loadPyodide();
for (const name of readdirSync(".").filter((name) => /[.](zip|mo)$/.test(name)))
  pyodide.FS.writeFile(`/${name}`, readFileSync(name));
console.log(await pyodide.runPythonAsync(readFileSync(0, "utf8")));
"""


def test_every_module_imports_and_behaves_as_with_the_stock_libraries(site, tmp_path):
    def shipped(pattern):
        (file,) = site.glob(f"static/{pattern}")
        return gzip.decompress(file.read_bytes()) if file.suffix == ".bin" else file.read_bytes()

    files = {
        "pyodide.asm.wasm": shipped("pyodide.*.wasm"),
        "pyodide.asm.mjs": shipped("pyodide.*.js"),
        "python_stdlib.zip": shipped("stdlib.*"),
        "app.zip": shipped("app.*"),
        **{f"{piece}.zip": shipped(f"app-{piece}.*") for piece in LATER},
        "text.zip": shipped("text.*"),
        "pl.mo": shipped("locales/pl.*"),
        "run.mjs": RUN.encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for name in ("pyodide.mjs", "pyodide-lock.json"):
        (tmp_path / name).write_bytes((PYODIDE / name).read_bytes())
    (tmp_path / "node_modules").symlink_to(PYODIDE.parent)
    output = subprocess.check_output(["node", "run.mjs"], cwd=tmp_path, input=CHECKS.encode())
    seen = json.loads(output)

    i18n.load(compile_all().__getitem__)
    assert "Did you mean: 'append'" in seen.pop("explained")
    assert seen == {
        "pages": prerender.pages("pl"),
        "languages": " ".join(languages.INTERFACE + languages.WORDS + languages.COMPUTER),
        "awkward": eval(AWKWARD_HTML),
        "files": [text for text, _, _ in SAVED],
        "zlib": [True] * 3,
        "sha256": "ba7816bf",
        "composed": "ż",
        "promised": 21,
    }
