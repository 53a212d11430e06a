// The part of a start that needs no body: the downloads, compiling and reading the snapshot.
import { release, runtimeFiles } from "../files/release.js";
import { isServedLocally } from "../files/storage.js";
import { offPage } from "./off-page.js";
import { fetchRuntime, script, unpack } from "./runtime-files.js";
import { readSnapshot } from "./snapshot.js";

const arrived = new Map();
let progressed = () => {};
let downloads;

/** Gives a file its progress callback. The bar weighs files by their size on the wire. */
export const watch = (file) => (share) => {
  arrived.set(file, share * file.weight);
  progressed();
};

export function watchProgress(show) {
  const total = Object.values(runtimeFiles).reduce((sum, file) => sum + file.weight, 0);
  progressed = () => show([...arrived.values()].reduce((a, b) => a + b, 0) / total);
  progressed();
}

export function preloadModule(href) {
  const link = document.createElement("link");
  document.head.append(Object.assign(link, { rel: "modulepreload", href }));
}

export function askForRuntime() {
  const { interpreter, pyscript, main } = runtimeFiles;
  const parts = {
    ...fetchRuntime(runtimeFiles, watch, isServedLocally() && offPage),
    main: unpack(main, watch(main)).then((bytes) => new TextDecoder().decode(bytes)),
    interpreter: script(interpreter, watch(interpreter)),
  };
  const snapshot = readSnapshot();
  globalThis.visavisRuntime = { ...parts, files: runtimeFiles, lock: release.lock, snapshot };
  downloads = Promise.all(Object.values(parts));
  downloads.catch(() => {}); // The loader explains it.
  // PyScript looks for its tag as soon as it runs, so it is only fetched.
  preloadModule(pyscript.url);
}

/** Ends when all has arrived, or with the first LoadError. */
export const runtimeArrival = () => downloads;
