// Usage: node bundle.mjs WHAT OPTIONS_AS_JSON. Prints the bundled files as JSON: {path: base64}.
import { readdirSync, realpathSync } from "node:fs";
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

/** Gives modules, by their paths under node_modules, another source. */
const replacing = (sources) => ({
  name: "replacing",
  setup(plugin) {
    for (const [file, contents] of Object.entries(sources)) {
      const real = realpathSync(`node_modules/${file}`);
      plugin.onLoad({ filter: /\.js$/ }, ({ path }) => (path === real ? { contents } : undefined));
    }
  },
});

/** Leaves modules out of the bundle, to be imported from these addresses. */
const importing = (addresses) => ({
  name: "importing",
  setup: (plugin) =>
    plugin.onResolve({ filter: /./ }, ({ path }) =>
      path in addresses ? { path: addresses[path], external: true } : undefined,
    ),
});

const styles = readdirSync("static/styles")
  .filter((name) => name.endsWith(".css"))
  .sort((a, b) => (b === "base.css") - (a === "base.css") || (a < b ? -1 : 1));

// startup.css hides a kept board that needs one of these until they have come.
const boards = ["duel-result.css", "duel-table.css", "pictures.css", "shared-screen.css"];
const late = [...boards, ...styles.filter((name) => /-(motion|late)\.css$/.test(name))];

const sheet = (output, names) => ({
  stdin: {
    contents: names.map((name) => `@import "./${name}";`).join("\n"),
    resolveDir: "static/styles",
    loader: "css",
  },
  entryNames: output,
  assetNames: "[name].[hash]",
  loader: { ".svg": "file", ".png": "file", ".woff2": "file", ".woff": "file" },
});

const bundles = {
  // Nothing moves before Python runs, so the first paint does not wait for the animations,
  // nor for the styles of screens that only Python draws.
  styles: () => [
    sheet(
      "styles",
      styles.filter((name) => !late.includes(name)),
    ),
    sheet("motion", late),
  ],
  scripts: () => [
    // A browser that is too old for Python must still be able to say so.
    { entryPoints: ["static/js/start/too-old.js"], format: "iife", target: "es5" },
    {
      entryPoints: {
        loader: "static/js/start/head.js",
        sw: "static/js/offline/sw.js",
        "start-worker": "static/js/runtime/start-worker.js",
      },
      format: "iife",
      target: "es2020",
    },
    {
      entryPoints: ["start/invite", "page/qr", "page/sounds", "runtime/snapshot-worker"].map(
        (name) => `static/js/${name}.js`,
      ),
      entryNames: "[name]",
      format: "esm",
    },
  ],
  slim: ({ replaced }) => [
    {
      entryPoints: ["static/js/runtime/interpreter.js"],
      format: "esm",
      // Pyodide takes its files from the loader, which has been downloading them all along.
      define: {
        fetch: "globalThis.visavisRuntime.fetch",
        "WebAssembly.instantiateStreaming": "globalThis.visavisRuntime.instantiate",
      },
      external: ["node:*", "ws"],
    },
    {
      entryPoints: ["static/js/runtime/pyscript.js"],
      format: "esm",
      // PyScript would search every node that the app draws for scripts and py-click attributes.
      banner: { js: "class MutationObserver { observe() {} }" },
      alias: { "@pyscript/core": "./node_modules/@pyscript/core/src/core.js" },
      plugins: [replacing(replaced)],
    },
  ],
  stock: ({ external }) => [
    {
      entryPoints: {
        interpreter: "static/js/runtime/stock-interpreter.js",
        pyscript: "static/js/runtime/pyscript.js",
      },
      format: "esm",
      plugins: [importing(external)],
    },
  ],
};

const files = {};
try {
  for (const options of bundles[process.argv[2]](JSON.parse(process.argv[3]))) {
    for (const { path, contents } of (await build({ ...common, ...options })).outputFiles) {
      files[relative("out", path)] = Buffer.from(contents).toString("base64");
    }
  }
  process.stdout.write(JSON.stringify(files));
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1;
}
