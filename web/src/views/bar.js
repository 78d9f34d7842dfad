// The bar along the top of a screen.

import { html } from "./html.js";
import { icon } from "./icon.js";

/** @import { Page } from "../page.js" */
/** @import { Choice } from "../protocol.js" */

/** @type {Choice} */
export const HOME = { label: "Home", command: { type: "go", to: "home" } };

/**
 * A toolbar button that sends a command. In the menu, it also closes the dialog.
 * @param {Choice} choice
 * @param {string} symbol
 * @param {Page} page
 */
export const commandTool = (choice, symbol, page) => html`
  <button type="button" class="tool" title=${choice.label} data-closes @click=${() => page.press(choice)}>
    ${icon(symbol)}<span>${choice.label}</span>
  </button>`;

/**
 * @param {string} label
 * @param {string} symbol
 * @param {string} dialog
 */
export const dialogTool = (label, symbol, dialog) => html`
  <button type="button" class="tool" title=${label} data-closes data-opens=${dialog}
    aria-haspopup="dialog">
    ${icon(symbol)}<span>${label}</span>
  </button>`;

export const helpAndSettings = () =>
  html`${dialogTool("Help", "help", "help")} ${dialogTool("Settings", "settings", "settings")}`;

/** @param {Page} page */
export const mute = (page) => html`
  <button type="button" class="tool" title="Mute" data-key="m" aria-pressed=${page.muted}
    @click=${() => page.toggleMute()}>
    ${icon(page.muted ? "muted" : "sound")}<span>Mute</span>
  </button>`;

/** @param {Page} page */
export const bar = (page) => html`
  <nav class="bar" aria-label="Game">${commandTool(HOME, "home", page)} ${helpAndSettings()} ${mute(page)}</nav>`;
