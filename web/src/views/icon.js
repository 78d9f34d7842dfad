import { html } from "./html.js";

/** @param {string} name A symbol in art/icons.svg. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;

/** @param {string} suit */
export const suitIcon = (suit) =>
  html`<svg class="icon suit-${suit}" aria-hidden="true"><use href="#suit-${suit}"></use></svg>`;

/** @param {number} earned Out of three. */
export const stars = (earned) =>
  html`<span class="stars">${[1, 2, 3].map((star) => icon(star <= earned ? "star" : "no-star"))}</span>`;

/** @param {import("../protocol.js").StarView[]} stars Those of one table of the Cup. */
export const tableStars = (stars) => html`
  <span class="stars" role="img" aria-label=${stars.map(({ label, state }) => `${label}: ${state}`).join(". ")}>
    ${stars.map(({ isEarned }) => html`<span ?data-earned=${isEarned}>${icon(isEarned ? "star" : "no-star")}</span>`)}
  </span>`;
