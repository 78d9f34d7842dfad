// Puts the markup, styles, bridge and engine together as one HTML file.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { courts } from "./courts.js";
import { icon } from "./icon.js";
import { licences } from "./licences.js";
import { payload, pyodideInfo } from "./payload.js";
import { ranks } from "./ranks.js";
import { ROOT, source } from "./source.js";

/** @param {string} folder Where `packPython` left its archives. */
export async function page(folder) {
  const engine = payload(folder);
  const worker = bundled("web/src/engine/worker.js", { PYODIDE_INFO: pyodideInfo });
  const bridge = bundled("web/src/main.js", { WORKER_SOURCE: worker, PIECES: engine.pieces });
  /** @type {Record<string, string>} */
  const built = {
    styles: `<style>${bundled("web/styles/index.css")}</style>`,
    bridge: `<script>${bridge}</script>`,
    guard: `<script>${bundled("web/src/cut-off.js")}</script>`,
    icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon())}">`,
    licences: licences(),
    ranks: ranks(),
    courts: await courts(),
    engine: engine.html,
  };
  /** @type {(html: string) => string} */
  const filled = (html) =>
    html.replace(/<!-- include (\S+) -->/g, (_, name) => built[name] ?? filled(source(name)));
  return filled(source("index.html").replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, ""));
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
function bundled(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(entry, ROOT))],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    target: ["chrome112", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
