// Downloads that report their bytes, and fail with a cause that the page can explain.

export class LoadError extends Error {
  /** @param {string} cause a key of the texts in game/ui/startup */
  constructor(cause, url, detail = url) {
    super(detail);
    this.cause = cause;
    this.url = url;
  }
}

export async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new LoadError("network", url);
  });
  if (!response.ok) throw new LoadError("missing", url, `${response.status} ${url}`);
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
