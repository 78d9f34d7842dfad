import { byId } from "../dom.js";

/** @import { View } from "../view.js" */

/** @param {View["home"]} home */
export function showHome(home) {
  byId("home").hidden = !home;
  byId("saved").hidden = !home?.saved;
  byId("saved-text").textContent = home?.saved ?? "";
  byId("new-match").classList.toggle("primary", !home?.saved);
}
