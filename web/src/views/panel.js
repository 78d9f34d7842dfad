// The cut, the summary of a hand, and the result of a match or a study.

import { html, nothing } from "lit-html";
import { cardBack, shownCard } from "./card.js";
import { stars } from "./icon.js";

/** @import { Cut, Summary, Verdict } from "../view.js" */

/** @param {Summary | Cut | Verdict} content */
export function panel(content) {
  return html`
    <section class="panel scrolls ${content.kind}" aria-labelledby="panel-title" tabindex="0">
      <h2 id="panel-title">${content.title}</h2>
      ${"rounds" in content ? rounds(content) : "rows" in content ? fates(content) : score(content)}
      <p>${content.text}</p>
    </section>`;
}

/** @param {Verdict} verdict */
const score = (verdict) =>
  verdict.stars ? html`<p>${stars(verdict.stars)}<small>${verdict.score}</small></p>` : nothing;

/** @param {Summary} summary */
const fates = ({ rows }) => html`
  <table>
    <thead class="unseen"><tr><th>Player</th><th>Tricks</th><th>Result</th></tr></thead>
    <tbody>
      ${rows.map(
        ({ name, tricks, status, fate }) => html`
          <tr>
            <th scope="row">${name}</th>
            <td>${tricks}</td>
            <td><span class="tag ${status}">${fate}</span></td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Cut} cut */
const rounds = ({ rounds }) => html`
  <div class="rounds">
    ${rounds.map((round, index) => html`<ul aria-label="Cut ${index + 1}">${round.map(cutCard)}</ul>`)}
  </div>`;

/** @param {Cut["rounds"][0][0]} entry */
const cutCard = ({ name, card, won }) => html`
  <li class=${won ? "marked" : ""}>
    <span class="name">${name}</span>
    ${card ? shownCard(card) : cardBack()}
    ${won ? html`<span class="tag mark">Calls</span>` : nothing}
  </li>`;
