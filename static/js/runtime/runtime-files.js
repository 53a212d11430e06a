// Fetches all of Python at once, instead of in the chain in which PyScript would find it.
import { download, importTwice, LoadError, read, request, twice } from "../files/download.js";

export async function compile(file, progress, isLocal, cache) {
  const response = await request(file.url, { cache });
  // Browsers keep compiled code only for a response that reaches compileStreaming untouched.
  const count = (chunk, offset) => progress((offset + chunk.length) / file.size);
  // The service worker's copy has been checked, and comes too fast to be worth counting.
  const counted = isLocal ? progress(1) : read(response.clone(), file, count);
  const compiled =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const [arrival, result] = await Promise.allSettled([counted, compiled]);
  if (arrival.reason) throw arrival.reason;
  if (result.reason) throw new LoadError("browser", file.url, String(result.reason));
  return result.value;
}

/** The file's bytes. Those of a .bin are gunzipped. */
export const unpack = (file, progress, signal) =>
  twice(async (cache) => {
    const packed = await download(file, progress, { cache, signal });
    if (!file.url.endsWith(".bin")) return packed;
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer().catch(() => {
      throw new LoadError("damaged", file.url);
    });
  });

/** A module's bytes cannot be watched, so they count when it has arrived. */
export async function script(file, progress = () => {}) {
  try {
    const module = await importTwice(file);
    progress(1);
    return module;
  } catch (error) {
    // import() does not say what went wrong, and a plain download does.
    await download(file, () => {});
    const cause = error instanceof SyntaxError ? "browser" : "network";
    throw new LoadError(cause, file.url, String(error));
  }
}

/**
 * Promises of what interpreter.js needs. `watch(file)` gives that file's progress callback.
 * `locally` is given when the files are on the phone, and may do a job elsewhere.
 */
export function fetchRuntime({ wasm, glue, library, app }, watch, locally) {
  const get = (job, file, itself) =>
    locally ? locally(job, file, itself).finally(() => watch(file)(1)) : itself(file);
  const unpacked = (file) => get("unpack", file, () => unpack(file, watch(file)));
  const compiling = get("compile", wasm, () =>
    twice((cache) => compile(wasm, watch(wasm), locally, cache)),
  );
  // Over a network the app comes last, so that it downloads while the interpreter starts.
  return {
    wasm: compiling,
    glue: script(glue, watch(glue)),
    library: unpacked(library),
    app: Promise.resolve(locally || compiling).then(() => unpacked(app)),
  };
}
