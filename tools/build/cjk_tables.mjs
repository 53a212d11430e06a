// Prints where the Chinese, Japanese and Korean codecs keep their tables, as [start, end] pairs.
// The structures are those of CPython's Modules/cjkcodecs/cjkcodecs.h.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const capsules = pyodide.runPython(`
[
    id(capsule)
    for region in ("cn", "hk", "jp", "kr", "tw")
    for name, capsule in vars(__import__(f"_codecs_{region}")).items()
    if name.startswith("__map_") and not name.endswith("_pair")
]`);

const { HEAPU8, HEAPU32 } = pyodide._module;
const word = (address) => HEAPU32[address / 4];
const rows = [];
for (const capsule of capsules) {
  const map = word(capsule + 8);
  for (const index of [word(map + 4), word(map + 8)].filter(Boolean)) {
    for (let row = index; row < index + 256 * 8; row += 8) {
      const [start, bottom, top] = [word(row), HEAPU8[row + 4], HEAPU8[row + 5]];
      if (start) rows.push([start, start + 2 * (top - bottom + 1)]);
    }
  }
}
console.log(JSON.stringify(rows));
