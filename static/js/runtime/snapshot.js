// The page's side of the snapshot. It is only a cache: nothing here may stop a start.
import { loadData } from "../files/data-files.js";
import { addressOf, home, pieceFiles, release, runtimeFiles } from "../files/release.js";
import { inSnapshots } from "../files/storage.js";
import { offPage } from "./off-page.js";
import { checkedMemory, restore } from "./snapshot-format.js";

// The stock runtime has no snapshot, and on plain http none could be checked.
const key = crypto.subtle && release.snapshot?.key;
const LONGEST_READ_MS = 5_000;
const LONGEST_MAKING_MS = 90_000;
const root = document.documentElement;
let making;

export const wasRestored = () => root.dataset.start === "snapshot";

/** Whether it is gone. */
export async function dropSnapshot() {
  try {
    await inSnapshots(home, "readwrite", (store) => store.clear());
    return true;
  } catch {
    return false;
  }
}

async function refused(reason) {
  console.warn("Starting without the snapshot:", reason);
  root.dataset.start = "cold";
  await dropSnapshot();
}

async function read() {
  const stored = await inSnapshots(home, "readonly", (store) => store.get(key));
  if (!stored) return null;
  let buffer;
  // The interpreter is set up meanwhile.
  const checked = offPage("checkedMemory", stored, checkedMemory).then((bytes) => {
    buffer = bytes;
  });
  checked.catch(() => {});
  return {
    checked,
    restore(module) {
      const references = restore(module, buffer);
      buffer = null;
      root.dataset.start = "snapshot";
      return references;
    },
    refused,
  };
}

/** This build's snapshot, or null. */
export function readSnapshot() {
  root.dataset.start = "cold";
  if (!key) return null;
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_READ_MS, null));
  return Promise.race([read().catch(refused), late]);
}

async function make() {
  if (!key || (await inSnapshots(home, "readonly", (store) => store.count(key)))) return;
  const { userAgent, platform, maxTouchPoints } = navigator;
  const device = { userAgent, platform, maxTouchPoints };
  const language = root.lang;
  const path = `locales/${language}.mo`;
  const catalogue = release.data[path] && (await loadData(path));
  const parts = { files: runtimeFiles, pieces: pieceFiles, lock: release.lock };
  const worker = new Worker(addressOf(release.snapshot.worker), { type: "module" });
  worker.postMessage({ ...parts, language, catalogue, home, key, device });
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? reject(data) : resolve());
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
    setTimeout(reject, LONGEST_MAKING_MS, "it took too long");
  }).finally(() => worker.terminate());
}

/** Ends when there is a snapshot, or when making one has failed. A page tries once. */
export function ensureSnapshot() {
  making ??= make().catch((error) => console.warn("No snapshot was made:", error));
  return making;
}
