// How well a match was played: alone, or beside a friend's.

import { nothing } from "lit-html";
import { html } from "./html.js";

/** @import { Duel, Scorecard } from "../protocol.js" */

/** @param {Scorecard} scorecard */
export const shownScorecard = ({ accuracy, title, text, isPending }) => html`
  <div class="scorecard" aria-busy=${isPending}>
    <div class="dial" style="--accuracy: ${accuracy ?? 0}" role="img"
      aria-label="Accuracy ${accuracy ?? (isPending ? "to come" : "not given")}">
      <b>${accuracy ?? (isPending ? "…" : "–")}</b><small>accuracy</small>
    </div>
    <p><b>${title}</b> ${text ? html`<small>${text}</small>` : nothing}</p>
  </div>`;

/** @param {Duel} duel */
export const duel = ({ sides, rows }) => html`
  <table class="sheet duel">
    <thead><tr><td></td>${sides.map((side) => html`<th scope="col">${side}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([label, ...figures]) =>
          html`<tr><th scope="row">${label}</th>${figures.map((figure) => html`<td>${figure}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
