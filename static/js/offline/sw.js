// The service worker: serves one whole release. It takes over only once every file has arrived and
// matched its hash. The build puts RELEASE before this: {id, files: {url: integrity}, data}.
import { integrityOf, lookUp, openFiles } from "../files/storage.js";

const AT_ONCE = 6; // Each download under way takes memory that this worker is slow to give back.

const home = self.registration.scope;
const addressOf = (path) => new URL(path, home).href;

/** The few names without a hash get one, so that two releases never share a key. */
function keyOf(path) {
  if (path.startsWith("static/")) return addressOf(path);
  return addressOf(`${path || "index.html"}?${RELEASE.files[path] ?? RELEASE.id}`);
}

/** fetch's own `integrity` gathers a body in small pieces, which stay in the page's process. */
async function hashOf(blob) {
  const bytes = await blob.arrayBuffer();
  const hash = await integrityOf(bytes);
  bytes.transfer?.(0); // Frees it now: an idle worker collects no garbage.
  return hash;
}

/** Hosts may add to the page, so it is known by the release that it names, and not by a hash. */
async function fetchRight(path, integrity, mode) {
  const response = await fetch(addressOf(path), { cache: mode });
  const body = await response.blob();
  const isRight = integrity
    ? (await hashOf(body)) === integrity
    : (await body.text()).includes(`"id":"${RELEASE.id}"`);
  if (!response.ok || !isRight) throw new Error(`"${path}" is not of release ${RELEASE.id}`);
  return new Response(body, response);
}

const heldIn = async (cache) => (await cache.keys()).map(({ url }) => url);

async function store(cache, path, integrity) {
  // The page has just downloaded most of these; the HTTP cache is passed over only if it is wrong.
  const response = await fetchRight(path, integrity, "force-cache").catch(() =>
    fetchRight(path, integrity, "reload"),
  );
  await cache.put(keyOf(path), response);
}

/** What arrives is kept even if the rest fails, so that the next try needs less. */
async function fill() {
  const cache = await openFiles(home);
  const held = await heldIn(cache);
  const left = ["", ...Object.keys(RELEASE.files)].filter((path) => !held.includes(keyOf(path)));
  let failure;
  async function takeTurns() {
    while (left.length) {
      const path = left.pop();
      await store(cache, path, RELEASE.files[path]).catch((error) => {
        failure = error;
      });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (failure) throw failure;
}

/** A computer player that worked offline should still do so after the update. */
async function renewData() {
  const cache = await openFiles(home);
  const unhashed = (url) => url.replace(/\.\w+(\.\w+)$/, "$1");
  const held = await heldIn(cache);
  const isOutdated = (key) => !held.includes(key) && held.map(unhashed).includes(unhashed(key));
  const wanted = Object.values(RELEASE.data).filter(({ url }) => isOutdated(keyOf(url)));
  await Promise.allSettled(wanted.map((file) => store(cache, file.url, file.integrity)));
}

async function isOnlyTab() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(home)).length <= 1;
}

/** Older files stay while another tab may run them, and newer ones while an update is under way. */
async function tidy() {
  const cache = await openFiles(home);
  const held = await cache.keys();
  if (!(await isOnlyTab()) || self.registration.installing || self.registration.waiting) return;
  const paths = [...Object.keys(RELEASE.files), ...Object.values(RELEASE.data).map((f) => f.url)];
  const keep = new Set(["", ...paths].map(keyOf));
  await Promise.all(held.filter(({ url }) => !keep.has(url)).map((old) => cache.delete(old)));
  await caches.delete(`vav-snapshot:${new URL(home).pathname}`); // Where version 1 kept 11 MB.
}

async function serve(request, path) {
  try {
    const cached = await lookUp(await openFiles(home), keyOf(path));
    if (cached) return cached;
  } catch {
    // Broken storage must not take the site down.
  }
  return fetch(request);
}

const answers = {
  id: () => RELEASE.id,
  fill: () => fill().then(() => true),
  tidy,
  "take-over": () => void self.skipWaiting(),
  async "take-over-if-alone"() {
    const alone = await isOnlyTab();
    if (alone) self.skipWaiting();
    return alone;
  },
};

self.addEventListener("install", (event) => event.waitUntil(fill().then(renewData)));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const answer = Promise.resolve(event.data).then((question) => answers[question]());
  event.waitUntil(answer.catch(() => null).then((value) => event.ports[0]?.postMessage(value)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url
    .slice(home.length)
    .replace(/[?#].*/, "")
    .replace(/^index\.html$/, "");
  const isOurs = path === "" || path.startsWith("static/") || Object.hasOwn(RELEASE.files, path);
  if (isOurs) event.respondWith(serve(request, path));
});
