import { html, nothing } from "lit-html";
import { bar } from "./bar.js";

/** @import { Page } from "../page.js" */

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
    ${footer ? html`<footer data-walk>${footer}</footer>` : nothing}
  </div>`;
