// Shows the first screen, starts Python, and gives it window.visavis.
import { isCached, loadData, prefer, watchData } from "../files/data-files.js";
import { importTwice, LoadError, twice } from "../files/download.js";
import { addressOf, home, release, runtimeFiles } from "../files/release.js";
import { isServedLocally, openFiles } from "../files/storage.js";
import { applyUpdate, keepOffline, status, takeWaitingUpdate } from "../offline/offline.js";
import { guardAgainstSecondTaps } from "../page/second-tap.js";
import { markShown } from "../page/shown.js";
import { stopWorker } from "../runtime/off-page.js";
import { fetchPiece, fetchPieces, hasPiece, takePiece } from "../runtime/pieces.js";
import { script, unpack } from "../runtime/runtime-files.js";
import { runtimeArrival, watch, watchProgress } from "../runtime/runtime-start.js";
import { dropSnapshot, ensureSnapshot, wasRestored } from "../runtime/snapshot.js";
import { closeShell, openShell, readFields, takePending } from "./early-screens.js";
import { keepScreens, keepScreensSoon, takeFile } from "./last-screen.js";
import { clearFailure, closeStatus, showFailure, showProgress, showStatus } from "./status.js";

const LONGEST_SILENCE_MS = 30_000;

const app = document.getElementById("app");
const starting = new AbortController();
const watchers = [];
let hasFailed = false;
let noUpdateToTake;
let silence;
let textLibrary;
const catalogues = new Map();

/** A wrong answer may have been cached for a year, so it is replaced before the reload. */
async function retry(error) {
  if (error.url && error.cause !== "network") {
    try {
      await fetch(addressOf("sw.js"), { cache: "no-store" }); // Offline, our copy is the only one.
      if ("caches" in window) await (await openFiles(home)).delete(error.url, { ignoreVary: true });
      await (await fetch(error.url, { cache: "reload" })).blob();
    } catch {
      // The reload will say what is still wrong.
    }
  }
  location.reload();
}

function explain(error) {
  const lastLine = String(error?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
  const cause = error instanceof LoadError ? error.cause : "crashed";
  showFailure(cause, lastLine.replace(home, ""), () => retry(error ?? {}));
}

async function fail(error) {
  if (hasFailed || starting.signal.aborted) return;
  hasFailed = true;
  clearTimeout(silence);
  const isSuspect = wasRestored() && !(error instanceof LoadError);
  if (isSuspect && (await dropSnapshot())) location.reload();
  else explain(error);
}

function showShare(share) {
  if (hasFailed) return;
  clearFailure();
  showProgress(share);
  clearTimeout(silence);
  // A dead connection gives no error. The download goes on, and may yet clear the message.
  if (share < 1) silence = setTimeout(explain, LONGEST_SILENCE_MS, new LoadError("network", ""));
}

/** Python finds it at hand, and so draws its first screen in the right language. */
async function loadCatalogue() {
  const path = `locales/${document.documentElement.lang}.mo`;
  if (!release.data[path] || catalogues.has(path)) return;
  const bytes = await loadData(path);
  if (bytes) catalogues.set(path, bytes);
  else if (path.includes(`/${document.documentElement.lang}.`))
    throw new LoadError("network", path);
  await loadCatalogue(); // The player may have chosen another meanwhile.
}

const loadFont = (face) => face.load().catch(() => {});

/** The link is idle while the interpreter starts. The rest of the app can wait, if Home is first. */
async function fetchLikelyPieces() {
  const { app, snapshot } = globalThis.visavisRuntime;
  const isHome = !location.hash && (history.state ?? "home") === "home";
  // With the font at hand, a board is laid out once.
  if ((await Promise.all([snapshot, app]))[0]) return document.fonts.forEach(loadFont);
  const names = Object.keys(release.pieces);
  await fetchPieces(isHome && !isServedLocally() ? names.filter((name) => name !== "rest") : names);
}

/** The boards' styles and animations, which no screen needs before Python. */
const loadMotion = (href) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new LoadError("network", href));
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** PyScript imports the interpreter by the address in its tag, which must be the one that worked. */
async function startPyScript({ interpreter, pyscript }) {
  await globalThis.visavisRuntime.interpreter;
  const tag = document.querySelector("script[type=py]");
  const config = { ...JSON.parse(tag.getAttribute("config")), interpreter: interpreter.url };
  tag.setAttribute("config", JSON.stringify(config));
  await script(pyscript, watch(pyscript));
}

async function start() {
  if (!window.WebAssembly) throw new LoadError("browser", "", "No WebAssembly");
  watchProgress(showShare);
  const motion = twice(() => loadMotion(addressOf(release.motion)));
  Object.assign(globalThis.visavisRuntime, {
    mayRun: () => Promise.all([noUpdateToTake.then(loadCatalogue), motion]),
    runMain(run) {
      try {
        run();
      } catch (error) {
        fail(error);
        reportError(error);
      }
    },
  });
  fetchLikelyPieces().catch(() => {}); // Python asks again for any that it needs.
  await Promise.all([runtimeArrival(), startPyScript(runtimeFiles), loadCatalogue(), motion]);
}

/** With no service worker to keep them, this page holds them in case the network goes. */
function holdFiles() {
  if (status.offline !== "unavailable" && status.offline !== "failed") return;
  fetchPieces().then((areHere) => areHere && ensureSnapshot());
  loadTextLibrary().catch(() => {});
}

function changed() {
  holdFiles();
  for (const watcher of watchers) watcher();
}

/** The zip that game/browser/files.py installs. A failed download may be tried again. */
function loadTextLibrary() {
  const file = { ...release.text, url: addressOf(release.text.url) };
  textLibrary ??= unpack(file, () => {}).catch((error) => {
    textLibrary = undefined;
    throw error;
  });
  return textLibrary;
}

window.visavis = {
  takePending,
  readFields: (onlyEdited) => JSON.stringify(readFields(onlyEdited)),
  ready() {
    starting.abort();
    clearTimeout(silence);
    closeShell();
    closeStatus();
    document.documentElement.dataset.ready = "";
    setTimeout(() => {
      stopWorker();
      watchData(changed).catch(() => {});
      keepOffline(changed);
      holdFiles();
    });
  },
  keepScreens,
  hearTaps: (handle) => globalThis.visavisRuntime.hearTaps(handle),
  morph(html) {
    globalThis.visavisRuntime.morph(app, html);
    markShown();
    keepScreensSoon();
  },
  loadModule: (name) => importTwice({ url: addressOf(release.modules[name]) }),
  loadTextLibrary,
  release: {
    offlineState: () => status.offline,
    updateWaiting: () => status.updateWaiting,
    applyUpdate: () => void applyUpdate(),
    isCached,
    prefer,
    hasPiece,
    takePiece,
    fetchPiece,
    fetch(path, progress, done) {
      const atHand = catalogues.get(path) ?? takeFile(path);
      if (atHand) done(atHand);
      else loadData(path, progress).then(done);
    },
    watch: (watcher) => void watchers.push(watcher),
  },
};

guardAgainstSecondTaps(app);
// The catalogue is tried again when Python is about to run.
openShell(() => loadCatalogue().catch(() => {}), showStatus);
addEventListener(
  "unhandledrejection",
  (event) => {
    if (event.reason instanceof LoadError) event.preventDefault();
    fail(event.reason);
  },
  { signal: starting.signal },
);
noUpdateToTake = takeWaitingUpdate(start().catch(fail));
