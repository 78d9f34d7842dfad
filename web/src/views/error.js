// One of a review's errors: where it was made, the better move, and why.

import { nothing } from "lit-html";
import { html } from "./html.js";
import { row } from "./listing.js";
import { position } from "./position.js";
import { supposition } from "./show_me.js";

/** @import { Page } from "../page.js" */
/** @import { ErrorView } from "../protocol.js" */

/**
 * @param {ErrorView} error
 * @param {Page} page
 */
export const error = (
  { severity, go, cost, principle, reason, luck, picture, showMe },
  page,
) => html`
  <article class="review-error" data-severity=${severity}>
    ${row({ ...go, detail: `${go.detail} ${cost}` }, page)}
    ${picture && position(picture)}
    <p>${reason}</p>
    ${showMe && html`<details><summary>Show me</summary>${supposition(showMe)}</details>`}
    ${luck ? html`<p class="luck">${luck}</p>` : nothing}
    ${principle && html`<div class="principle">${row(principle, page)}</div>`}
  </article>`;
