// The page's only script: shows the first screen, starts Python, and gives it window.visavis.
import { download, LoadError } from "./download.js";
import { addressOf, release } from "./release.js";
import { fetchRuntime, script } from "./runtime-files.js";
import { closeShell, openShell, takePending } from "./shell.js";
import { closeStatus, showFailure, showProgress, showStatus } from "./status.js";

const root = document.documentElement;
const app = document.getElementById("app");
const starting = new AbortController();
let failed = false;

function fail(error) {
  if (failed) return;
  failed = true;
  const detail = String(error?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
  showFailure(error instanceof LoadError ? error.cause : "crashed", detail, () =>
    location.reload(),
  );
}

async function start() {
  const files = {};
  for (const [role, file] of Object.entries(release.runtime)) {
    files[role] = { ...file, url: addressOf(file.url) };
  }
  const total = Object.values(files).reduce((sum, file) => sum + file.weight, 0);
  const arrived = new Map();
  const watch = (file) => (share) => {
    arrived.set(file, share * file.weight);
    showProgress([...arrived.values()].reduce((a, b) => a + b) / total);
  };
  const parts = fetchRuntime(files, watch);
  globalThis.visavisRuntime = {
    ...parts,
    lock: release.lock,
    beforeMain() {},
    runMain(run) {
      try {
        run();
      } catch (error) {
        fail(error);
        reportError(error);
      }
    },
  };
  await Promise.all([
    ...Object.values(parts),
    script(files.interpreter, watch(files.interpreter)),
    script(files.pyscript, watch(files.pyscript)),
    download(files.main, watch(files.main)),
  ]);
}

window.visavis = {
  takePending,
  ready() {
    starting.abort();
    closeShell();
    closeStatus();
    root.dataset.ready = "";
  },
  morph: (html) => globalThis.visavisRuntime.morph(app, html),
  loadModule: (name) => import(addressOf(release.modules[name])),
  release: {
    offlineState: () => "unavailable",
    updateWaiting: () => false,
    applyUpdate() {},
    isCached: () => false,
    prefer() {},
    watch() {},
    async fetch(path, progress, done) {
      let bytes;
      try {
        bytes = new Uint8Array(await (await download(release.data[path], progress)).arrayBuffer());
      } catch {}
      done(bytes);
    },
  },
};

openShell(showStatus);
showStatus();
addEventListener("unhandledrejection", ({ reason }) => fail(reason), { signal: starting.signal });
start().catch(fail);
