// The three kinds of chart: bars, a match's chance of winning, and accuracy over time.

import { nothing, svg } from "lit-html";
import { html } from "./html.js";

/** @import { Page } from "../page.js" */
/** @import { Bar, Findings, Trend } from "../protocol.js" */

/**
 * @param {Bar[]} all
 * @param {boolean} isTwoWay Whether the bars start from the middle, so that losses run to the left.
 */
export const bars = (all, isTwoWay = false) => html`
  <dl class="bars ${isTwoWay ? "two-way" : ""}">
    ${all.map(
      ({ label, detail, value, length }) => html`
        <dt>${label}${detail ? html` <small>${detail}</small>` : nothing}</dt>
        <dd>
          <span class="track"><i class=${length < 0 ? "loss" : ""} style="--length: ${Math.abs(length)}"></i></span>
          <b>${value}</b>
        </dd>`,
    )}
  </dl>`;

/**
 * Returns a function that gives the middle of each of `count` columns, in percent.
 * @param {number} count
 */
const columns = (count) => (/** @type {number} */ place) => ((place + 0.5) / count) * 100;

/** @param {unknown} shapes */
const plot = (shapes) =>
  html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">${shapes}</svg>`;

/**
 * Charts the chance of winning. A costly choice is a sheer drop, and a tap goes to that step.
 * @param {Findings} findings
 * @param {Page} page
 */
export function chanceChart({ points, chartInWords }, page) {
  const x = columns(points.length);
  const line = points.map(
    ({ before, after }, n) => `${x(n)},${100 - before} ${x(n)},${100 - after}`,
  );
  /** @type {(point: Findings["points"][0], place: number) => unknown} */
  const column = ({ hand, before, after, isError, go }) => html`
    <span title=${go.label} @click=${() => page.press(go)}>
      ${hand ? html`<small class="hand-mark">${hand}</small>` : nothing}
      ${isError ? html`<i class="drop" style="bottom: ${after}%; height: ${before - after}%"></i>` : nothing}
    </span>`;
  return html`
    <div class="chart chances" role="img" aria-label=${chartInWords}>
      ${plot(svg`<polygon points="${x(0)},100 ${line.join(" ")} ${x(points.length - 1)},100"/>
        <polyline points=${line.join(" ")}/>`)}
      ${[0, 50, 100].map((chance) => level(`${chance}%`, chance))}
      <div class="steps">${points.map(column)}</div>
    </div>`;
}

/** @param {Trend} trend */
export function trendChart({ points, levels, key, inWords }) {
  const floor = Math.floor(Math.min(60, ...points.map(({ match }) => match)) / 10) * 10;
  const height = (/** @type {number} */ figure) => ((figure - floor) / (100 - floor)) * 100;
  const x = columns(points.length);
  const line = points.flatMap(({ average }, n) =>
    average === null ? [] : [[x(n), 100 - height(average)]],
  );
  // The line runs on to the edge, so that a single match shows too.
  const ends = line.slice(-1).map(([, y]) => [100, y]);
  return html`
    <div class="chart trend" role="img" aria-label=${inWords}>
      ${plot(svg`<polyline points=${[...line, ...ends].join(" ")}/>`)}
      <div class="levels">${levels.map(({ label, accuracy }) => level(`${label} ${accuracy}`, height(accuracy)))}</div>
      ${level(`${floor}`, 0)}
      ${points.map(({ match, kind }, n) => html`<i class="dot ${kind}" style="left: ${x(n)}%; bottom: ${height(match)}%"></i>`)}
    </div>
    <p class="dots-key" aria-hidden="true">
      ${Object.entries(key).map(([kind, label]) => html`<span><i class="dot ${kind}"></i>${label}</span>`)}
    </p>`;
}

/**
 * @param {string} label
 * @param {number} height
 */
const level = (label, height) =>
  html`<div class="level" style="bottom: ${height}%"><small>${label}</small></div>`;
