// The parts of the home screen that are not fixed markup.

import { html, render } from "lit-html";
import { byId } from "../dom.js";
import { commonTools } from "./bar.js";
import { shownCard } from "./card.js";
import { emblem } from "./emblem.js";

/** @import { Page } from "../page.js" */

const FAN = ["7D", "JC", "QH", "KC", "AH"].map((id) => ({ id, name: "", trump: false }));

/** @param {Page} page */
export function showHome(page) {
  const saved = page.view?.home?.saved;
  const isHome = !page.view || Boolean(page.view.home);
  byId("home").hidden = !isHome;
  byId("saved").hidden = !saved;
  byId("saved-text").textContent = saved ?? "";
  byId("new-match").classList.toggle("primary", !saved);
  byId("invitation").hidden = page.view?.preferences.newcomer !== true;
  render(html`${FAN.map(shownCard)}${emblem("dog")}`, byId("fan"));
  render(commonTools(page), byId("home-tools"));
}
