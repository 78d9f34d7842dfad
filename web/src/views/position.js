// A small picture of a position, on a patch of cloth.

import { nothing } from "lit-html";
import { smallCard } from "./card.js";
import { html } from "./html.js";
import { suitIcon } from "./icon.js";
import { markTag } from "./panel.js";

/** @import { CardView, Picture } from "../protocol.js" */

/** @param {Picture} picture */
export function position({ trump, trick, hand, marks }) {
  /** @param {CardView} card */
  const held = (card) => html`<span>${smallCard(card)}${markTag(marks[card.id] ?? null)}</span>`;
  return html`
    <div class="position">
      ${trump && html`<div><small>Trump</small><p role="img" aria-label=${trump.name}>${suitIcon(trump.id)}</p></div>`}
      ${trick.length > 0 ? html`<div><small>On the table</small><p>${trick.map(smallCard)}</p></div>` : nothing}
      <div><small>In hand</small><p>${hand.map(held)}</p></div>
    </div>`;
}
