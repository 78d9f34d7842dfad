import { nothing } from "lit-html";
import { bar } from "./bar.js";
import { html } from "./html.js";

/** @import { Page } from "../page.js" */
/** @import { Choice } from "../protocol.js" */

/**
 * The frame of a screen whose content scrolls.
 * @param {string} title
 * @param {unknown} content
 * @param {Page} page
 * @param {unknown} [footer] Stays in view.
 */
export const listing = (title, content, page, footer) => html`
  <div class="listing">
    <header><h1>${title}</h1>${bar(page)}</header>
    <div class="scrolls" data-walk>${content}</div>
    ${page.refusal ? html`<p class="prompt refusal"><span>${page.refusal}</span></p>` : nothing}
    ${page.report ? html`<p class="prompt report"><span>${page.report}</span></p>` : nothing}
    ${footer ? html`<footer data-walk>${footer}</footer>` : nothing}
  </div>`;

/**
 * A button in a list, which leads somewhere.
 * @param {Choice} choice
 * @param {Page} page
 */
export const row = (choice, page) => commandButton(choice, page, "row");

/**
 * @param {Choice} choice
 * @param {Page} page
 * @param {"" | "primary" | "row"} look
 */
export const commandButton = (choice, page, look = "") => html`
  <button type="button" class="button ${look}" aria-disabled=${Boolean(choice.why)}
    @click=${() => page.press(choice)}>
    <span>${choice.label}${choice.detail ? html` <small>${choice.detail}</small>` : nothing}</span>
  </button>`;
