import { html } from "lit-html";

/** @param {string} name A symbol in art/icons.svg. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;

/** @param {string} suit */
export const suitIcon = (suit) =>
  html`<svg class="icon suit-${suit}" aria-hidden="true"><use href="#suit-${suit}"></use></svg>`;
