import { nothing } from "lit-html";
import { bars, trendChart } from "./chart.js";
import { html } from "./html.js";
import { commandButton, listing, row } from "./listing.js";
import { posted } from "./poster.js";
import { shownScorecard } from "./scorecard.js";

/** @import { Page } from "../page.js" */
/** @import { Poster, Statistics, Weakness } from "../protocol.js" */

/** @type {Omit<Poster, "kind" | "title">} */
const NOTHING_YET = {
  heading: "No matches yet",
  text: "Winning is mostly luck, so the game weighs your choices instead. Play a match, and your accuracy will be drawn here.",
  scorecard: null,
  button: { label: "New match", command: { type: "new_match" } },
};

/**
 * @param {Statistics} statistics
 * @param {Page} page
 */
export function statisticsScreen(statistics, page) {
  const { levels, reach, facts, weakness, kept, recent, earlier } = statistics;
  const hasPlayed = recent.length + levels.length > 0;
  const content = html`
    <div class="section-cards">
      ${hasPlayed ? accuracy(statistics) : posted(NOTHING_YET, page)}
      <section class="section-card">
        <h2>Results</h2>
        ${levels.length > 0 ? results(levels) : nothing}
        <dl class="figures">${facts.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
        ${reach.length > 0 ? html`<details><summary>How far you get</summary>${bars(reach)}</details>` : nothing}
      </section>
      ${weakness && costs(weakness, page)}
      ${
        recent.length > 0
          ? html`<section class="section-card">
              <h2>Recent matches</h2>
              <p>${kept}</p>
              <div>${recent.map((match) => row(match, page))}</div>
              ${earlier && commandButton(earlier, page)}
            </section>`
          : nothing
      }
    </div>`;
  return listing("Statistics", content, page);
}

/** @param {Statistics} statistics */
const accuracy = ({ trend, weighing }) => html`
  <section class="section-card">
    <h2>How well you play</h2>
    ${trend && html`${shownScorecard(trend.scorecard)} ${trendChart(trend)}`}
    <p>
      ${trend ? "Each dot is a match." : "Finish a match alone against the computer, and it will be drawn here."}
      Accuracy starts at 100, and each error takes some off. ${trend?.rule} ${weighing}
    </p>
  </section>`;

/**
 * @param {Weakness} weakness
 * @param {Page} page
 */
const costs = ({ text, buttons }, page) => html`
  <section class="section-card">
    <h2>What to work on</h2>
    <div>${text}</div>
    <div>${buttons.map((button) => row(button, page))}</div>
  </section>`;

/** @param {Statistics["levels"]} levels */
const results = (levels) => html`
  <table class="sheet">
    <thead><tr><th>Level</th><th>Matches</th><th>Wins</th><th>By chance</th></tr></thead>
    <tbody>
      ${levels.map(
        ({ level, matches, wins, byChance }) =>
          html`<tr><th scope="row">${level}</th><td>${matches}</td><td>${wins}</td><td>${byChance}</td></tr>`,
      )}
    </tbody>
  </table>
  <p>“By chance” is how often you would win if everyone played equally well.</p>`;
