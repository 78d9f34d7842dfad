// Puts the markup, styles, bridge and engine together as one HTML file.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { borders } from "./border.js";
import { courts } from "./courts.js";
import { icon } from "./icon.js";
import { licences } from "./licences.js";
import { pyodideInfo } from "./payload.js";
import { ranks } from "./ranks.js";
import { ROOT, source } from "./source.js";

// The README names these. Firefox needs 121 for `:has`, and the others are what Pyodide needs.
const OLDEST = { Chrome: "112", Firefox: "121", Safari: "16.4" };
const TARGETS = Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version);

/**
 * @param {{ pieces: number, html: string }} engine The result of `payload`.
 */
export async function page(engine) {
  const worker = bundled("web/src/engine/worker.js", { PYODIDE_INFO: pyodideInfo });
  const bridge = bundled("web/src/main.js", { WORKER_SOURCE: worker, PIECES: engine.pieces });
  const browsers = Object.entries(OLDEST).map((browser) => browser.join(" "));
  const guard = bundled("web/src/guard.js", { OLDEST_BROWSERS: browsers.join(", ") }, ["es5"]);
  const [afternoon, evening] = [theme("index"), theme("evening")];
  /** @type {Record<string, string>} */
  const built = {
    styles: `<style>${afternoon.sheet}</style>
    <style id="evening" media="(prefers-color-scheme: dark)">${evening.sheet}</style>`,
    borders: `<style>${afternoon.images}${evening.images}</style>`,
    bridge: `<script>${bridge}</script>`,
    guard: `<script>${guard}</script>`,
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

/** @param {string} name A style sheet's. */
function theme(name) {
  const sheet = bundled(`web/styles/${name}.css`);
  const { rules, images } = borders(sheet, name);
  return { sheet: sheet + rules, images };
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
function bundled(entry, constants = {}, target = TARGETS) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(entry, ROOT))],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    target,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
