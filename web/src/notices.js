import { html, render } from "lit-html";
import { byId } from "./dom.js";
import { icon } from "./views/icon.js";

/** @type {Set<string>} */
const told = new Set();
/** @type {string[]} */
const waiting = [];

/**
 * Shows a message above the game until it is dismissed. None is shown twice in a visit.
 * @param {string} text
 */
export function notify(text) {
  if (told.has(text)) return;
  told.add(text);
  waiting.push(text);
  draw();
}

function dismiss() {
  waiting.shift();
  draw();
}

function draw() {
  const notice = (/** @type {string} */ text) => html`
    <p>${text}</p>
    <button type="button" class="tool" aria-label="Dismiss" @click=${dismiss}>
      ${icon("close")}
    </button>`;
  render(waiting[0] ? notice(waiting[0]) : null, byId("notice"));
}
