// Two moves, each played out on one supposed deal.

import { html } from "./html.js";
import { rounds } from "./panel.js";

/** @import { ShowMe } from "../protocol.js" */

/** @param {ShowMe} shown */
export const supposition = ({ note, lines }) => html`
  <div class="supposition">
    <p>${note}</p>
    ${lines.map(
      (line) => html`
        <div role="group" aria-label=${line.title}>
          <b>${line.title}</b>
          <div class="felt">${rounds(line)}</div>
          <div>${line.outcome}</div>
        </div>`,
    )}
  </div>`;
