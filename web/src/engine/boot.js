import { unzipSync } from "fflate";

/** @import { PyodideAPI } from "pyodide" */

/**
 * Python's `Application`. Each call gives a reply, "" while it has more to do, or nothing.
 * @typedef {object} Application
 * @property {(command: string) => string | undefined} receive
 * @property {() => string | undefined} step
 */

/**
 * Unpacks the engine's files into site-packages, as micropip would, and starts the engine.
 * @param {PyodideAPI} pyodide
 * @param {Uint8Array} archive
 * @returns {Application}
 */
export function boot(pyodide, archive) {
  const sitePackages = pyodide.runPython("import sys; sys.path[-1]");
  const files = unzipSync(archive);
  const folders = new Set(Object.keys(files).map((name) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) pyodide.FS.mkdirTree(`${sitePackages}/${folder}`);
  for (const [name, data] of Object.entries(files)) {
    pyodide.FS.writeFile(`${sitePackages}/${name}`, data);
  }
  const application = pyodide.runPython(`
sys.path_importer_cache.clear()
from knockout_whist.app.application import Application
Application()`);
  // The methods are looked up once, since each look-up makes a proxy.
  return { receive: application.receive.copy(), step: application.step.copy() };
}
