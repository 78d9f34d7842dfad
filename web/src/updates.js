// Keeps the hosted site for offline play, and takes up a new release in an app that is left open.

import { isFramed } from "./browser.js";

/**
 * Registers the service worker, which only the site build has. Its manifest marks that build.
 * @param {() => boolean} canReload Whether a reload would now interrupt nothing.
 */
export function keepUpToDate(canReload) {
  if (!document.querySelector("link[rel=manifest]") || isFramed) return;
  const workers = navigator.serviceWorker;
  let isOutdated = false;
  // Where registration is refused, the game still works, but needs the network to load.
  workers?.register("service-worker.js").catch(() => {});
  workers?.addEventListener("message", () => {
    isOutdated = true;
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (isOutdated && canReload()) location.reload();
    else workers?.ready.then(({ active }) => active?.postMessage("look for a release"));
  });
}
