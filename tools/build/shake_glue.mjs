// This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
// the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.

// Usage: node shake_glue.mjs WASM_FILE < GLUE. Prints Pyodide's glue without the JavaScript that only
// compiled packages could call, which is mostly OpenGL, SDL and OpenAL.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const OPENING = "async function _createPyodideModule(moduleArg={}){";
const CLOSING = "return moduleRtn}export default _createPyodideModule;";
const OFFERED = /(?<=var wasmImports=\{)[^}]+/;
const EXPORT = /(?<=[;{}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w*";/g;
const PROPERTY = /(?<=[."])[\w$]+/g;
// By the snapshot, and by PyScript.
const READ_ELSEWHERE = ["HEAPU8", "growMemory", "PATH", "PATH_FS"];

const glue = readFileSync(0, "utf8").trim();
if (!glue.startsWith(OPENING) || !glue.endsWith(CLOSING)) {
  throw new Error("Pyodide's glue has changed: it is no longer one function.");
}
let body = glue.slice(OPENING.length, -CLOSING.length);

const wasm = new WebAssembly.Module(readFileSync(process.argv[2]));
const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));
const offered = body.match(OFFERED)[0].split(",");
const taken = offered.filter((entry) => imported.has(entry.split(":")[0]));
const variables = new Set(taken.map((entry) => entry.split(":").at(-1)));
const readers = body.replace(EXPORT, "") + readFileSync("node_modules/pyodide/pyodide.mjs", "utf8");
const properties = new Set([...readers.match(PROPERTY), ...READ_ELSEWHERE]);

body = body
  .replace(OFFERED, () => taken.join())
  .replace(EXPORT, (statement, name) => (properties.has(name) ? statement : ""))
  .replace(SIGNATURE, (statement, name) => (variables.has(name) ? statement : ""))
  // A direct eval could name any variable. The page's policy forbids it anyway.
  .replace(/\beval\(/g, "(0,eval)(");

// esbuild drops unused declarations at the top level only, so the body stands there meanwhile.
const { code } = transformSync(body, {
  treeShaking: true,
  minifyWhitespace: true,
  charset: "utf8",
  logLevel: "error",
});
// In brackets, V8 compiles the function as it streams in, off the main thread.
process.stdout.write(`export default (${OPENING}${code};return moduleRtn});`);
