// Your cards, and the buttons that act on them.

import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { drag, endsDrag } from "../drag.js";
import { shownCard } from "./card.js";
import { html } from "./html.js";
import { markTag } from "./panel.js";

/** @import { Page } from "../page.js" */
/** @import { Action, Table } from "../protocol.js" */

/** @param {string | undefined} figure */
export const chanceTag = (figure) =>
  figure ? html`<span class="tag chance">${figure}</span>` : nothing;

/**
 * @param {Table} table
 * @param {Page} page
 */
export function yourHand(table, page) {
  const { handNumber, hand, suits, yourTurn, oneTap, suggested, chances, marks, primary } = table;
  const calling = suits.length > 0;
  /** @param {Table["hand"][0]} card */
  const button = (card) => html`
    <button type="button" data-control=${card.id} ?data-option=${!calling}
      ?data-repeats=${Boolean(card.why) || !(oneTap || card.id === page.selected)}
      class=${classMap({ dimmed: yourTurn && !calling && Boolean(card.why), suggested: card.id === suggested })}
      aria-label=${[card.name, chances[card.id] ?? marks[card.id]?.label].join(" ").trim()}
      aria-description=${card.trump ? "Trump" : nothing}
      aria-pressed=${card.id === page.selected}
      aria-disabled=${Boolean(card.why) || page.isHeld}
      @pointerdown=${(/** @type {PointerEvent} */ down) => drag(down, () => page.play(card.id))}
      @click=${(/** @type {MouseEvent} */ click) => endsDrag(click) || page.pick(card)}>
      ${shownCard(card)} ${chanceTag(chances[card.id])} ${markTag(marks[card.id] ?? null)}
    </button>`;
  // `repeat` leaves a marker behind for each card that goes, so each hand starts a new list.
  const cards = html`${repeat(hand, ({ id }) => id, button)}`;
  return html`
    <div class="hand" role="group" aria-label="Your cards" tabindex="-1"
      ?data-begins=${Boolean(primary.needs)} style="--held: ${Math.max(hand.length, 2)}">
      ${keyed(handNumber, cards)}
    </div>`;
}

/**
 * @param {Table} table
 * @param {Page} page
 */
export function actionRow({ actions, primary, oneTap }, page) {
  // One tap plays a card, so its button is needed only once a hint has picked one.
  const isNeeded = !(oneTap && primary.needs && !page.selection);
  return html`
    <div class="actions" data-walk>
      ${actions.map((action) => actionButton(action, page, false))}
      ${isNeeded ? actionButton(primary, page, true) : nothing}
    </div>`;
}

/**
 * @param {Action} action
 * @param {Page} page
 * @param {boolean} primary
 */
function actionButton(action, page, primary) {
  const { key, why, needs, command, busy } = action;
  const isBusy = Boolean(busy) && page.isAwaited(command);
  const label = isBusy ? busy : action.label;
  const detail = (command.type === "move" && page.table?.chances[command.move]) || action.detail;
  const unusable = Boolean(why) || page.isHeld || (Boolean(needs) && !page.selection);
  const suggested = command.type === "move" && command.move === page.table?.suggested;
  return html`
    <button type="button" class=${classMap({ button: true, primary, suggested })}
      data-control=${action.id} data-key=${key} aria-keyshortcuts=${key || nothing} aria-disabled=${unusable}
      ?data-repeats=${command.type === "turn_to"} aria-busy=${isBusy || nothing}
      @click=${() => page.press(action)}>
      <span>${label}${detail ? html` <small>${detail}</small>` : nothing}</span>
      ${key ? html`<kbd aria-hidden="true" translate="no">${key}</kbd>` : nothing}
    </button>`;
}
