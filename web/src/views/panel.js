// The cut, the summary of a hand, and the result of a match or a study.

import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { cardBack, smallCard } from "./card.js";
import { playerEmblem } from "./emblem.js";
import { html } from "./html.js";
import { stars, tableStars } from "./icon.js";
import { crest } from "./moments.js";
import { sheet, standings } from "./score.js";
import { duel } from "./scorecard.js";

/** @import { Holding, LastTrick, Mark, Panel, Round, Showing, Speech, Summary, VerdictView } from "../protocol.js" */

/** @param {Panel} content */
export function panel(content) {
  const rows =
    "rows" in content
      ? content.rows
      : "sheet" in content && !content.duel
        ? content.sheet.lines
        : [];
  const classes = {
    [content.kind]: true,
    long: rows.length > 4,
    "with-hands": "hands" in content && content.hands.length > 0,
  };
  return html`
    <section class="panel scrolls ${classMap(classes)}" aria-labelledby="panel-title" tabindex="0"
      ?data-begins=${content.kind === "curtain"}>
      <div class="headline">${crest(content)}<h2 id="panel-title">${content.title}</h2></div>
      ${details(content)}
      ${content.text ? html`<p>${"sheet" in content && content.stars ? tableStars(content.stars) : nothing}${content.text}</p>` : nothing}
      ${"speech" in content && content.speech ? speech(content.speech) : nothing}
    </section>`;
}

/** @param {Speech} speech */
const speech = ({ face, name, line }) => html`
  <div class="speech">${playerEmblem(face)}<q><span class="unseen">${name}: </span>${line}</q></div>`;

/** @param {Panel} content */
function details(content) {
  if ("rounds" in content) return rounds(content);
  if ("sheet" in content) {
    if (content.duel) return duel(content.duel);
    return content.standings ? standings(content.standings) : sheet(content.sheet);
  }
  if (content.kind === "hands") return holdings(content.hands, content.title);
  return "rows" in content ? fates(content) : score(content);
}

/** @param {VerdictView} verdict */
const score = ({ stars: earned, score, hands }) =>
  earned
    ? html`
      <p class="earned">${stars(earned)}<small>${score}</small></p>
      ${holdings(hands, "The cards at the start")}`
    : nothing;

/**
 * @param {Holding[]} hands
 * @param {string} label
 */
export const holdings = (hands, label) =>
  html`<div class="holdings" role="group" aria-label=${label}>${hands.map(holding)}</div>`;

/** @param {Holding} holding */
const holding = ({ name, laid, cards }) => html`
  <div role="group" aria-label=${name}>
    <b class="name">${name}</b>
    ${laid && html`<span class="gone"><span class="unseen">played</span>${smallCard(laid)}</span>`}
    ${cards.map(smallCard)}
  </div>`;

/** @param {Summary} summary */
const fates = ({ rows }) => html`
  <table>
    <thead class="unseen"><tr><th>Player</th><th>Tricks</th><th>Result</th></tr></thead>
    <tbody>
      ${rows.map(
        ({ face, name, tricks, status, fate }) => html`
          <tr>
            <th scope="row"><div>${playerEmblem(face)}${name}</div></th>
            <td class="count-of">${tricks}</td>
            <td><span class="tag ${status}">${fate}</span></td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{ rounds: Round[] }} content */
export const rounds = ({ rounds }) => html`
  <div class="rounds">
    ${rounds.map(({ label, plays }) => html`<div><small aria-hidden="true">${label}</small><ul aria-label=${label}>${plays.map(showing)}</ul></div>`)}
  </div>`;

/** @param {Showing} entry */
const showing = ({ name, card, knocked, mark }) => html`
  <li class=${mark ? "marked" : ""}>
    <span class="name">${name}</span>
    ${card ? smallCard(card) : knocked ? html`<span class="knock">Knock</span>` : cardBack()}
    ${markTag(mark)}
  </li>`;

/** @param {Mark | null} mark */
export const markTag = (mark) =>
  mark ? html`<span class="tag mark" data-mark=${mark.kind}>${mark.label}</span>` : nothing;

/** @param {LastTrick} trick */
export const lastTrick = (trick) => html`${rounds(trick)}<p>${trick.text}</p>`;
