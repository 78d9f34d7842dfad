// Joins the engine, the storage and the page.

import { placeCallout } from "./callout.js";
import { watchDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { startEngine } from "./engine/engine.js";
import { watchKeys } from "./keys.js";
import { followLinks } from "./links.js";
import { followVisibility } from "./motion.js";
import { notify } from "./notices.js";
import { Page } from "./page.js";
import { showPreferences, watchPreferences } from "./preferences.js";
import { watchForGestures } from "./sound.js";
import { onStoreChange, Store } from "./store.js";
import { showFault, showProgress, showWaiting } from "./views/start.js";

/** @import { Command } from "./view.js" */

const store = new Store(() => notify(byId("no-storage").textContent));
const page = new Page(transmit);
const post = startEngine({
  progress: showProgress,
  fault: showFault,
  reply({ view, events, store: changes, notices }) {
    store.write(changes);
    showPreferences(view.preferences);
    page.show(view, events);
    notices.forEach(notify);
  },
});

/**
 * @param {Command} command
 * @param {number} view The number of the view that the command answers.
 */
function transmit(command, view = 0) {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  post({ ...command, view, today, seeds: [newSeed(), newSeed()], stored: store.changes() });
}

function newSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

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
watchForGestures();
watchDialogs(() => page.keepPace());
watchPreferences(transmit);
watchKeys({
  onEscape: () => page.pick(null),
  shortcutsAreOn: () => page.view?.preferences.shortcuts !== false,
});
onStoreChange(() => transmit({ type: "sync" }));
page.send({ type: "home" });
followLinks((command) => page.send(command));
