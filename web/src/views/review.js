// A review's summary. Its steps are shown on the table.

import { nothing } from "lit-html";
import { bars, chanceChart } from "./chart.js";
import { error } from "./error.js";
import { html } from "./html.js";
import { commandButton, listing, row } from "./listing.js";
import { shownScorecard, duel as sideBySide } from "./scorecard.js";

/** @import { Page } from "../page.js" */
/** @import { Findings, Review } from "../protocol.js" */

/**
 * @param {Review} review
 * @param {Page} page
 */
export function reviewScreen(review, page) {
  const { seats, scorecard, findings, duel, parting, replay, back } = review;
  const whose = seats.map(
    (seat) => html`
      <button type="button" class="button" aria-pressed=${seat.chosen} @click=${() => page.press(seat)}>
        ${seat.label}
      </button>`,
  );
  const [costliest, ...others] = findings?.errors ?? [];
  const onward = [findings?.ending, findings?.practice].map(
    (choice) => choice && row(choice, page),
  );
  const content = html`
    <div class="section-cards">
      <section class="section-card" aria-label="What to learn">
        ${whose.length > 0 ? html`<div class="wrap" role="group" aria-label="Whose review">${whose}</div>` : nothing}
        ${shownScorecard(scorecard)} ${costliest && error(costliest, page)}
        ${others.length === 0 ? onward : nothing}
      </section>
      ${
        others.length > 0
          ? html`<section class="section-card tall">
              <h2>Other errors</h2>
              ${others.map((other) => error(other, page))} ${onward}
            </section>`
          : nothing
      }
      ${findings?.best && html`<section class="section-card">${error(findings.best, page)}</section>`}
      ${
        findings?.finer.length
          ? html`<section class="section-card tall">
              <h2>Finer points</h2>
              <p>These moves kept to the principles. The expert just saw something more.</p>
              ${findings.finer.map((point) => error(point, page))}
            </section>`
          : nothing
      }
      ${
        duel &&
        html`<section class="section-card">
          <h2>${duel.winner || "The challenge"}</h2>
          ${sideBySide(duel)}
          <p>${duel.parting}</p>
          ${parting && row(parting, page)}
        </section>`
      }
      ${findings && luck(findings, page)}
    </div>
    <div class="wrap afterword">
      <button type="button" class="button" data-opens="share" aria-haspopup="dialog">Share</button>
    </div>`;
  const [main, other] = back && review.isInSeries ? [back, replay] : [replay, back];
  const footer = html`${other && commandButton(other, page)} ${commandButton(main, page, "primary")}`;
  return listing("Review", content, page, footer);
}

/**
 * @param {Review} review
 * @param {Page} page
 */
export const waysToShare = ({ shares, key }, page) => html`
  <div data-closes>${shares.map((way) => row(way, page))}</div>
  ${key ? html`<p><small>${key}</small></p>` : nothing}`;

/**
 * @param {Findings} findings
 * @param {Page} page
 */
const luck = (findings, page) => html`
  <section class="section-card">
    <h2>Luck</h2>
    <p>${findings.luck}</p>
    <details>
      <summary>The figures</summary>
      ${chanceChart(findings, page)}
      <p>${findings.caption}</p>
      ${bars(findings.bars, true)}
      <p>${findings.scale}</p>
    </details>
  </section>`;
