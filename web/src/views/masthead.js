// The row above a table, and the menu that holds what a phone has no room for.

import { nothing } from "lit-html";
import { commandTool, dialogTool, HOME, helpAndSettings, mute } from "./bar.js";
import { smallCard } from "./card.js";
import { html } from "./html.js";
import { suitIcon } from "./icon.js";

/** @import { Page } from "../page.js" */
/** @import { Action, Button, Table } from "../protocol.js" */

/** @type {Partial<Record<Button, string>>} */
const TOOL_ICONS = {
  new_match: "new",
  restart: "restart",
  cup: "cup",
  give_up: "close",
  strategy: "strategy",
  principle: "help",
  send_study: "share",
  send_position: "share",
};

/** @param {Action} tool */
const isUpFront = ({ id }) => id === "summary";

/**
 * @param {Table} table
 * @param {Page} page
 */
export const masthead = (table, page) => html`
  <header class="title">
    <h1>${table.heading}</h1>
    <p>${table.progress.split(/(?<=·) /).map((part) => html`<span>${part}</span> `)}</p>
  </header>
  ${trumpMarker(table)}
  <nav class="bar" aria-label="Game">
    <div class="unfolded">${menu(table, page)}</div>
    ${table.score && dialogTool("Score & rules", "score", "score")}
    ${table.tools.filter(isUpFront).map((tool) => commandTool(tool, "chart", page))} ${mute(page)}
    ${dialogTool("Menu", "menu", "menu")}
  </nav>`;

/**
 * @param {Table} table
 * @param {Page} page
 */
export function menu({ tools, primary, actions }, page) {
  const onTheTable = [primary, ...actions].map(({ id }) => id);
  const shown = tools
    .filter((tool) => !isUpFront(tool) && !onTheTable.includes(tool.id))
    .map((tool) => commandTool(tool, TOOL_ICONS[tool.id] ?? "studies", page));
  return html`${commandTool(HOME, "home", page)} ${shown} ${helpAndSettings()}`;
}

/** @param {Table} table */
const trumpMarker = ({ trump, indicator }) => html`
  <p class="trump">
    ${indicator ? html`<span class="unseen">Turned up:</span>${smallCard(indicator)}` : nothing}
    <span class="marker">
      ${trump ? suitIcon(trump.id) : html`<i aria-hidden="true">?</i>`}
      <svg class="crown" aria-hidden="true"><use href="#trump-mark"></use></svg>
    </span>
    <span class="named"><small>Trump</small> <b>${trump?.name ?? "Not chosen"}</b></span>
  </p>`;
