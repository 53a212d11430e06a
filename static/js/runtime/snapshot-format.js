// A snapshot is Python's memory after its imports. Pyodide's own format holds all 30 MB, and
// writing that back would make every page resident; ours leaves out the pages that are empty.
// Layout: the length of a JSON header (4 bytes), the header, then the pages that it lists.
import { integrityOf } from "../files/storage.js";

const PAGE = 65536;

export function capture(pyodide) {
  const references = pyodide._api.serializeHiwireState();
  const memory = pyodide._module.HEAPU8;
  const pageAt = (start) => memory.subarray(start, start + PAGE);
  const starts = [];
  for (let start = 0; start < memory.length; start += PAGE) {
    if (new Int32Array(memory.buffer, start, PAGE / 4).some(Boolean)) starts.push(start);
  }
  const header = new TextEncoder().encode(
    JSON.stringify({ references, starts, size: memory.length }),
  );
  return new Blob([Uint32Array.of(header.length), header, ...starts.map(pageAt)]);
}

export async function checkedMemory({ memory, checksum }) {
  const buffer = await memory.arrayBuffer();
  if ((await integrityOf(buffer)) !== checksum) throw new Error("damaged");
  return buffer;
}

/** Fills a fresh module's memory, and gives what Pyodide needs to find its JavaScript objects. */
export function restore(module, buffer) {
  const [length] = new Uint32Array(buffer, 0, 1);
  const header = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  const { references, starts, size } = JSON.parse(header);
  if (size > module.HEAPU8.length) module.growMemory(size);
  starts.forEach((start, index) => {
    module.HEAPU8.set(new Uint8Array(buffer, 4 + length + index * PAGE, PAGE), start);
  });
  return references;
}
