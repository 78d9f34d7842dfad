// The bar along the top of a screen.

import { html } from "lit-html";
import { icon } from "./icon.js";

/**
 * @param {string} label
 * @param {string} symbol
 * @param {string} command
 */
export const commandTool = (label, symbol, command) => html`
  <button type="button" class="tool" title=${label} data-command=${command}>
    ${icon(symbol)}<span>${label}</span>
  </button>`;

/**
 * @param {string} label
 * @param {string} symbol
 * @param {string} dialog
 */
export const dialogTool = (label, symbol, dialog) => html`
  <button type="button" class="tool" title=${label} data-opens=${dialog} aria-haspopup="dialog">
    ${icon(symbol)}<span>${label}</span>
  </button>`;

/** @param {unknown[]} tools Those that belong to the screen, between Home and Help. */
export const bar = (tools) => html`
  <nav class="bar" aria-label="Game">
    ${commandTool("Home", "home", "home")} ${tools} ${dialogTool("Help", "help", "help")}
  </nav>`;
