// Starts a second Python off the main thread, imports the app, and stores its memory.
// The build puts MODULES before this: the names to import.

import { inSnapshots, integrityOf } from "../files/storage.js";
import { fetchRuntime, unpack } from "./runtime-files.js";
import { capture } from "./snapshot-format.js";

// Reading the player's catalogue and drawing the first screens once fills the caches that a start would.
// Frozen objects are never scanned again, which shortens every later collection.
const WARM_UP = `
import gc, importlib, sys
from game.core import archives
finders = sys.meta_path[:]
for piece in pieces.split():
    archives.add(f"/lib/{piece}.zip")
for name in names.split():
    importlib.import_module(name)
sys.meta_path[:] = finders
from game.ui import i18n
from game.ui.shell import prerender
if language:
    with open("/catalogue.mo", "rb") as file:
        i18n.load(lambda path: file.read(), [language])
prerender.pages("en")
gc.collect()
gc.freeze()
`;

async function make({ language, catalogue, files, pieces, lock, home, key, device }) {
  // Pyodide takes another path on iOS, and the snapshot fits only the path that made it. It knows
  // an iPad by its touch points, which a worker's navigator lacks.
  for (const [name, value] of Object.entries(device))
    Object.defineProperty(navigator, name, { value });
  const here = (_job, _file, itself) => itself();
  globalThis.visavisRuntime = { ...fetchRuntime(files, () => () => {}, here), lock };
  const { loadPyodide } = await import(files.interpreter.url);
  const pyodide = await loadPyodide({ _makeSnapshot: true });
  for (const [name, file] of Object.entries(pieces))
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(await unpack(file, () => {})));
  if (catalogue) pyodide.FS.writeFile("/catalogue.mo", catalogue);
  const given = {
    language: catalogue ? language : "",
    names: MODULES.join(" "),
    pieces: Object.keys(pieces).join(" "),
  };
  pyodide.runPython(`exec(${JSON.stringify(WARM_UP)}, ${JSON.stringify(given)})`);
  const memory = capture(pyodide);
  const checksum = await integrityOf(await memory.arrayBuffer());
  await inSnapshots(home, "readwrite", (store) => {
    store.clear();
    return store.put({ memory, checksum }, key);
  });
}

addEventListener("message", ({ data }) =>
  make(data).then(
    () => postMessage(null),
    (error) => postMessage(String(error)),
  ),
);
