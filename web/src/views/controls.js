// Your cards, and the buttons that act on them.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { face } from "./card.js";

/** @import { Page } from "../page.js" */
/** @import { Action, Table } from "../view.js" */

/** @type {Action} Holds the main button's place while a finished trick settles. */
const SETTLING = { label: "One moment", command: { type: "" }, key: "", why: "One moment." };

/**
 * @param {Table} table
 * @param {Page} page
 */
export function yourHand({ hand, suits, yourTurn }, page) {
  const calling = suits.length > 0;
  /** @param {Table["hand"][0]} card */
  const button = (card) => html`
    <button type="button" data-card=${card.id} ?data-option=${!calling}
      class=${classMap({ card: true, dimmed: yourTurn && !calling && Boolean(card.why) })}
      aria-label=${card.name} aria-pressed=${card.id === page.selected}
      aria-disabled=${Boolean(card.why)} @click=${() => page.pick(card)}>
      ${face(card)}
    </button>`;
  return html`
    <div class="hand" role="group" aria-label="Your cards">
      ${repeat(hand, ({ id }) => id, button)}
    </div>`;
}

/**
 * @param {Table} table
 * @param {Page} page
 */
export function actionRow({ actions, primary }, page) {
  return html`
    <div class="actions" data-walk>
      ${repeat(
        actions,
        ({ label }) => label,
        (action) => actionButton(action, page, false),
      )}
      ${actionButton(page.settled ? primary : SETTLING, page, true)}
    </div>`;
}

/**
 * @param {Action} action
 * @param {Page} page
 * @param {boolean} primary
 */
function actionButton(action, page, primary) {
  const { label, key, why, needs } = action;
  const unusable = Boolean(why) || !page.settled || (Boolean(needs) && !page.selected);
  return html`
    <button type="button" class=${classMap({ button: true, primary, settling: action === SETTLING })}
      data-key=${key} aria-keyshortcuts=${key || nothing} aria-disabled=${unusable}
      @click=${() => page.press(action)}>
      <span>${label}</span>${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
}
