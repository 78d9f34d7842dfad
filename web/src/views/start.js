// What the home screen shows while the engine starts, or when it cannot.

import { all, byId } from "../dom.js";

// The download is most of the wait on a slow link, and the bar gives it that much room.
const DOWNLOAD_SHARE = 0.8;
const PYTHON_SHARE = 0.95;

/** @type {import("../engine/engine.js").Listener["progress"]} */
export function showProgress(stage, share = 1) {
  const downloading = stage === "download";
  byId("start").hidden = stage === "ready";
  byId("start-bar", HTMLProgressElement).value = downloading
    ? share * DOWNLOAD_SHARE
    : PYTHON_SHARE;
  byId("start-text").textContent =
    share < 1 ? `Loading the game: ${Math.round(share * 100)}%` : "Setting the table…";
  if (stage !== "ready") return;
  performance.mark("engine-ready");
  for (const button of all("[aria-busy]")) button.removeAttribute("aria-busy");
}

/** @param {Element} button Pressed early: its command runs once the engine is ready. */
export function showWaiting(button) {
  button.setAttribute("aria-busy", "true");
}

/** @param {string} cause */
export function showFault(cause) {
  byId("fault-cause").textContent = cause.trim().split("\n").at(-1) ?? "";
  byId("fault-retry").onclick = () => location.reload();
  byId("fault", HTMLDialogElement).showModal();
}
