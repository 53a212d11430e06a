// Bundles the scripts and styles, and prints the files as JSON: {path: base64}.
import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

const common = {
  bundle: true,
  minify: true,
  write: false,
  outdir: "out",
  charset: "utf8",
  legalComments: "none",
  target: ["chrome112", "firefox112", "safari16.4"],
  logLevel: "error",
};

/** Replaces the modules whose paths match with the given source. */
const replacing = (filter, contents) => ({
  name: String(filter),
  setup: (plugin) => plugin.onLoad({ filter }, () => ({ contents })),
});

const styles = readdirSync("static/styles")
  .filter((name) => name.endsWith(".css"))
  .sort((a, b) => (b === "base.css") - (a === "base.css") || (a < b ? -1 : 1));

const bundles = {
  styles: () => [
    {
      stdin: {
        contents: styles.map((name) => `@import "./${name}";`).join("\n"),
        resolveDir: "static/styles",
        loader: "css",
      },
      assetNames: "[name].[hash]",
      loader: { ".svg": "file", ".png": "file", ".woff2": "file", ".woff": "file" },
    },
  ],
  scripts: () => [
    // A browser that is too old for Python must still be able to say so.
    { entryPoints: ["static/js/loader.js", "static/js/sw.js"], format: "iife", target: "es2020" },
    { entryPoints: ["static/js/qr.js", "static/js/snapshot-worker.js"], format: "esm" },
    {
      entryPoints: ["static/js/interpreter.js"],
      format: "esm",
      // Pyodide takes its files from the loader, which has been downloading them all along.
      define: {
        fetch: "globalThis.visavisRuntime.fetch",
        "WebAssembly.instantiateStreaming": "globalThis.visavisRuntime.instantiate",
      },
      external: ["node:*", "ws"],
    },
    {
      entryPoints: ["static/js/pyscript.js"],
      format: "esm",
      // PyScript would search every node that the app draws for scripts and py-click attributes.
      banner: { js: "class MutationObserver { observe() {} }" },
      plugins: [
        // The editor, the terminal and the rest.
        replacing(/@pyscript.core.src.plugins\.js$/, "export default {}"),
        replacing(/core.src.plugins.(codemirror|donkey)\.js$/, "export default {}"),
        replacing(/core.src.stdlib.pyscript\.js$/, "export default {}"),
        replacing(/polyscript.esm.(interpreter.pyodide_graph|3rd-party.(zip|toml))\.js$/, ""),
        // Its workers, which the CSP would not let run.
        replacing(/polyscript.esm.worker.xworker\.js$/, "export default () => {}"),
        // These two open IndexedDB first, which stops the start where storage is blocked.
        replacing(/@pyscript.core.src.fs\.js$/, ""),
        replacing(
          /idb-map.sync\.js$/,
          "export default class extends Map { constructor() { super() } sync() {} close() {} }",
        ),
      ],
    },
  ],
};

const files = {};
try {
  for (const options of bundles[process.argv[2]]()) {
    for (const { path, contents } of (await build({ ...common, ...options })).outputFiles) {
      files[relative("out", path)] = Buffer.from(contents).toString("base64");
    }
  }
  process.stdout.write(JSON.stringify(files));
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1;
}
