import { html } from "lit-html";

/** @import { Card } from "../view.js" */

/** @param {Card} card */
export function face({ id }) {
  const [rank, suit] = id;
  return html`
    <svg class="face suit-${suit}" viewBox="0 0 100 140" aria-hidden="true">
      <text x="9" y="48">${rank === "T" ? "10" : rank}</text>
      <use href="#suit-${suit}" x="10" y="66" width="58" height="58"></use>
    </svg>`;
}

/**
 * A card that is only there to be seen.
 * @param {Card} card
 */
export const shownCard = (card) => html`
  <span class="card" role="img" aria-label=${card.name} data-card=${card.id}>${face(card)}</span>`;

export const cardBack = () => html`<span class="card back"></span>`;
