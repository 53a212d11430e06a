// Downloads that report their bytes, and fail with a cause that the page can explain.

export class LoadError extends Error {
  /** @param {string} cause a key of the texts in game/ui/startup */
  constructor(cause, detail) {
    super(detail);
    this.cause = cause;
  }
}

export async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new LoadError("network", url);
  });
  if (!response.ok) throw new LoadError("missing", `${response.status} ${url}`);
  return response;
}

/** Reads a response to its end, and checks that it is as long as the build says. */
export async function read(response, { url, size }, onChunk) {
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new LoadError("network", url);
    });
    if (done) break;
    received += value.length;
    onChunk(value, Math.min(received / size, 1));
  }
  if (received !== size) throw new LoadError("damaged", url);
}

export async function download(file, progress, options) {
  const chunks = [];
  await read(await request(file.url, options), file, (chunk, share) => {
    chunks.push(chunk);
    progress(share);
  });
  return new Blob(chunks);
}

export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
