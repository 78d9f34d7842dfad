import { html, render } from "lit-html";
import { byId } from "./dom.js";
import { icon } from "./views/icon.js";

/** @type {string[]} */
const waiting = [];

/**
 * Shows a message above the game until it is dismissed.
 * @param {string} text
 */
export function notify(text) {
  if (waiting.includes(text)) return;
  waiting.push(text);
  draw();
}

/** @param {string} text A message that no longer applies. */
export function withdraw(text) {
  if (!waiting.includes(text)) return;
  waiting.splice(waiting.indexOf(text), 1);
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
