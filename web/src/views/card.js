import { html } from "lit-html";

/** @import { Card } from "../view.js" */

/** @param {Card} card */
export function face({ id }) {
  const [rank, suit] = id;
  return html`
    <svg class="face suit-${suit}" viewBox="0 0 100 140" preserveAspectRatio="xMinYMin slice"
      aria-hidden="true">
      <text x="4" y="50" class="rank-${rank}">${rank === "T" ? "10" : rank}</text>
      <use href="#suit-${suit}" x="3" y="64" width="48" height="48"></use>
    </svg>`;
}

/**
 * A card that is only there to be seen.
 * @param {Card} card
 */
export const shownCard = (card) => html`
  <span class="card" role="img" aria-label=${card.name} data-card=${card.id}>${face(card)}</span>`;

export const cardBack = () => html`<span class="card back"></span>`;
