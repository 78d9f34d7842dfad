// Joins the engine, the page and the host.

import { placeCallout } from "./callout.js";
import { Connection } from "./connection.js";
import { watchDialogs } from "./dialogs.js";
import { listenToHost, openingScreen, reportToHost, tellHost } from "./host.js";
import { watchKeys } from "./keys.js";
import { followLinks } from "./links.js";
import { followVisibility } from "./motion.js";
import { Page } from "./page.js";
import { showPreferences, watchPreferences } from "./preferences.js";
import { watchForGestures } from "./sound.js";
import { onStoreChange } from "./store.js";
import { showWaiting } from "./views/start.js";

let hasStarted = false;

const page = new Page((command, view) => connection.send(command, view));
const connection = new Connection({
  onReady() {
    if (hasStarted) return;
    hasStarted = true;
    performance.mark("engine-ready");
    tellHost("ready");
    keepForOffline();
  },
  onRestart: () => page.hold(),
  onReply(reply) {
    showPreferences(reply.view.preferences);
    page.show(reply.view, reply.events);
    reportToHost(reply);
  },
});

/** Only the site build has a manifest, and a service worker beside it. */
function keepForOffline() {
  if (!document.querySelector("link[rel=manifest]") || parent !== window) return;
  // Where that is not allowed, the game works as before and only needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

document.documentElement.dataset.running = "";
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-command]") : null;
  if (!button) return;
  if (!page.view) showWaiting(button);
  page.send({ type: button.getAttribute("data-command") ?? "" });
});
document.addEventListener("visibilitychange", () => {
  page.keepPace();
  followVisibility();
});
addEventListener("resize", placeCallout);
listenToHost(() => page.followHost());
onStoreChange(() => connection.send({ type: "sync" }));
watchDialogs(() => page.keepPace());
watchForGestures();
watchKeys({
  onEscape: () => page.pick(null),
  shortcutsAreOn: () => page.view?.preferences.shortcuts !== false,
});
watchPreferences((command) => connection.send(command));

page.send({ type: openingScreen() });
followLinks((command) => page.send(command));
