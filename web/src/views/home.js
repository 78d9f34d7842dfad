// The parts of the home screen that are not fixed markup.

import { render } from "lit-html";
import { byId } from "../dom.js";
import { peek } from "../store.js";
import { helpAndSettings } from "./bar.js";
import { shownCard } from "./card.js";
import { emblem } from "./emblem.js";
import { html } from "./html.js";

/** @import { Page } from "../page.js" */
/** @import { Choice } from "../protocol.js" */

const FAN = ["7D", "JC", "QH", "KC", "AH"].map((id) => ({ id, name: "", trump: false }));

/** @type {Choice} Stands in until the engine has started, and can say what comes next. */
const CARRY_ON = { label: "Carry on", command: { type: "go", to: "next" } };

/** @param {Page} page */
export const mainButton = ({ view }) =>
  view?.screen.kind === "home" ? view.screen.lead : CARRY_ON;

/** @param {Page} page */
export function showHome(page) {
  const home = page.view?.screen.kind === "home" ? page.view.screen : null;
  byId("home").hidden = Boolean(page.view) && !home;
  if (home || (!page.view && peek("preferences/v1")?.newcomer === false)) {
    const { label, detail = "" } = mainButton(page);
    byId("lead-label").textContent = label;
    byId("lead-detail").textContent = detail;
  }
  byId("daily-state").textContent = home?.daily ?? "";
  byId("cup-state").textContent = home?.cup ?? "";
  byId("strategy-state").textContent = home?.strategy ?? "";
  render(html`${FAN.map(shownCard)}${emblem("dog")}`, byId("fan"));
  render(helpAndSettings(), byId("home-tools"));
}
