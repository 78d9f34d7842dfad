// Joins the engine, the page and the host.

import { AddressBar } from "./address.js";
import { askToPersist } from "./browser.js";
import { onNewDay } from "./calendar.js";
import { placeCallout } from "./callout.js";
import { Connection } from "./connection.js";
import { openDialog, watchDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { listenToHost, reportToHost, tellHost } from "./host.js";
import { watchKeys } from "./keys.js";
import { followVisibility } from "./motion.js";
import { mention, notify } from "./notices.js";
import { afterOpening, watchForOpening } from "./opening.js";
import { Page } from "./page.js";
import { showPreferences, watchPreferences } from "./preferences.js";
import { watchForGestures } from "./sound.js";
import { onStoreChange } from "./store.js";
import { guardTaps } from "./tap_guard.js";
import { keepUpToDate } from "./updates.js";
import { drawHelp } from "./views/help.js";
import { mainButton } from "./views/home.js";
import { showWaiting } from "./views/start.js";
import { keepAwake } from "./wake_lock.js";

let hasStarted = false;

const page = new Page((command, view) => connection.send(command, view));
const connection = new Connection({
  onReady(fallbacks) {
    if (hasStarted) return;
    hasStarted = true;
    performance.mark("engine-ready", { detail: { fallbacks } });
    tellHost("ready");
    keepUpToDate(() => page.view?.playing === false && !openDialog() && connection.hasStoredAll);
  },
  onRestart() {
    page.hold();
    addressBar.startAgain();
  },
  onReply(reply) {
    showPreferences(reply.view.preferences);
    page.show(reply.view, afterOpening(reply), reply.travel === "stayed");
    addressBar.show(reply);
    keepAwake(reply.view.screen.kind === "scorepad");
    reportToHost(reply);
    for (const { text, offer, isPassing } of reply.notices) {
      if (isPassing) mention(text);
      else notify(text, offer && { label: offer.label, press: () => page.press(offer) });
    }
  },
});
const addressBar = new AddressBar((command) => connection.send(command));

/** Tells the engine that storage, the date or the tab's visibility may have changed. */
const sync = () => connection.send({ type: "sync" });

/**
 * Sends the command of a button in the fixed markup, which may be pressed before the engine starts.
 * @param {Element} button
 * @param {import("./protocol.js").Command} command
 */
function press(button, command) {
  if (!page.view) showWaiting(button);
  page.send(command);
}

document.documentElement.dataset.running = "";
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-go]") : null;
  if (button) press(button, { type: "go", to: button.getAttribute("data-go") ?? "" });
});
byId("lead").onclick = () => {
  if (!page.view) showWaiting(byId("lead"));
  page.press(mainButton(page));
};
byId("new-match").onclick = () => press(byId("new-match"), { type: "new_match" });
document.addEventListener("visibilitychange", () => {
  page.keepPace();
  followVisibility();
  sync();
});
addEventListener("focus", sync);
addEventListener("resize", placeCallout);
listenToHost(() => page.followHost());
onStoreChange(sync);
onNewDay(sync);
watchDialogs(() => {
  page.followHost();
  addressBar.update();
});
drawHelp();
watchForGestures();
watchForOpening((command) => page.send(command));
guardTaps();
askToPersist();
watchKeys({
  onEscape: () => page.pick(null),
  shortcutsAreOn: () => page.view?.preferences.shortcuts !== false,
});
watchPreferences((command) => connection.send(command));
