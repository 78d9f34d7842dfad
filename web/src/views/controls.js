// Your cards, and the buttons that act on them.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { shownCard } from "./card.js";

/** @import { Page } from "../page.js" */
/** @import { Action, Table } from "../view.js" */

/** @type {Action} Holds the main button's place while a finished trick settles. */
const SETTLING = { label: "One moment", command: { type: "" }, key: "", why: "One moment." };

/**
 * @param {Table} table
 * @param {Page} page
 */
export function yourHand({ heading, hand, suits, yourTurn }, page) {
  const calling = suits.length > 0;
  /** @param {Table["hand"][0]} card */
  const button = (card) => html`
    <button type="button" ?data-option=${!calling}
      class=${classMap({ dimmed: yourTurn && !calling && Boolean(card.why) })}
      aria-label=${card.name} aria-description=${card.trump ? "Trump" : nothing}
      aria-pressed=${card.id === page.selected}
      aria-disabled=${Boolean(card.why)} @click=${() => page.pick(card)}>
      ${shownCard(card)}
    </button>`;
  // `repeat` leaves a marker behind for each card that goes, so each hand starts a new list.
  const cards = html`${repeat(hand, ({ id }) => id, button)}`;
  return html`
    <div class="hand" role="group" aria-label="Your cards">
      ${keyed(heading, cards)}
    </div>`;
}

/**
 * @param {Table} table
 * @param {Page} page
 */
export function actionRow({ actions, primary }, page) {
  return html`
    <div class="actions" data-walk>
      ${actions.map((action) => actionButton(action, page, false))}
      ${actionButton(page.unsettled.includes(primary.label) ? SETTLING : primary, page, true)}
    </div>`;
}

/**
 * @param {Action} action
 * @param {Page} page
 * @param {boolean} primary
 */
function actionButton(action, page, primary) {
  const { label, detail, key, why, needs, command } = action;
  const unusable =
    Boolean(why) || page.unsettled.includes(label) || (Boolean(needs) && !page.selection);
  const suggested = command.type === page.selected;
  return html`
    <button type="button" class=${classMap({ button: true, primary, suggested, settling: action === SETTLING })}
      data-key=${key} aria-keyshortcuts=${key || nothing} aria-disabled=${unusable}
      @click=${() => action === SETTLING || page.press(action)}>
      <span>${label}${detail ? html` <small>${detail}</small>` : nothing}</span>
      ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
}
