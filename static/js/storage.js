// Cache Storage, as the page and the workers share it.

/** One cache for each copy of the site on an origin. Names are hashed, so releases can share it. */
export const openFiles = (home) => caches.open(`vav-files:${new URL(home).pathname}`);

export const openSnapshots = (home) => caches.open(`vav-snapshot:${new URL(home).pathname}`);

export const lookUp = (cache, url) => cache.match(url, { ignoreVary: true });

export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
