// The Strategy screen, an idea's page, and the end of a set.

import { nothing } from "lit-html";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { commandButton, listing } from "./listing.js";
import { rounds } from "./panel.js";
import { position } from "./position.js";

/** @import { Page } from "../page.js" */
/** @import { Example, PrinciplePage, PrincipleRow, SetReport, Strategy } from "../protocol.js" */

/**
 * @param {Strategy} strategy
 * @param {Page} page
 */
export function strategyScreen({ news, aim, practise, coach, mistakes, questions }, page) {
  const content = html`
    <div class="strategy">
      <p class="lede">${news || aim}</p>
      ${mistakes && commandButton(mistakes, page)}
      <section class="section-card" aria-label="The four questions">
        ${questions.map(
          ({ question, steps }) => html`
            <div>
              <h2>${question}</h2>
              <ol class=${steps.length > 1 ? "numbered" : ""}>${steps.map((step) => html`<li>${principleRow(step, page)}</li>`)}</ol>
            </div>`,
        )}
      </section>
    </div>`;
  const footer = html`${commandButton(coach, page)} ${commandButton(practise, page, "primary")}`;
  return listing("Strategy", content, page, footer);
}

/**
 * @param {PrincipleRow} principle
 * @param {Page} page
 */
const principleRow = (principle, page) => html`
  <button type="button" class="button row" @click=${() => page.press(principle)}>
    <span>
      ${principle.label}
      ${
        principle.record
          ? html`<small class="record">
              ${principle.share === null ? nothing : html`<span class="track"><i style="--length: ${principle.share}"></i></span>`}
              ${principle.record}
              ${principle.tag ? html`<span class="tag out">${principle.tag}</span>` : nothing}
            </small>`
          : nothing
      }
    </span>
  </button>`;

/**
 * @param {PrinciplePage} principle
 * @param {Page} page
 */
export function principleScreen(principle, page) {
  const { title, place, sentence, detail, example, notes, practise, back, onward } = principle;
  const content = html`
    <div class="section-cards principle-page">
      <section class="section-card">
        <small>${place}</small>
        <blockquote>${sentence}</blockquote>
        ${detail ? html`<p>${detail}</p>` : nothing}
        ${notes.map(({ label, value }) => html`<h2>${label}</h2><div>${value}</div>`)}
      </section>
      <section class="section-card">
        ${shownExample(example)}
        ${onward && commandButton(onward, page, "row")}
      </section>
    </div>`;
  const footer = html`${commandButton(back, page)} ${commandButton(practise, page, "primary")}`;
  return listing(title, content, page, footer);
}

/** @param {Example} example */
const shownExample = (example) => html`
  <h2>An example</h2>
  <div>${example.setting}</div>
  ${position(example.picture)}
  <div>${example.reason}</div>
  <div class="felt" role="group" aria-label="The play">${rounds(example)}</div>
  <div>${example.outcome}</div>`;

/**
 * @param {SetReport} report
 * @param {Page} page
 */
export function setReportScreen({ title, score, moral, star, problems, onward, instead }, page) {
  const content = html`
    <section class="section-card set-report">
      <h2>${score}</h2>
      ${moral ? html`<div>${moral}</div>` : nothing}
      <div>
        ${problems.map(
          (problem) => html`
            <button type="button" class="button row" @click=${() => page.press(problem)}>
              <i class="sign ${problem.right ? "right" : "wrong"}" role="img" aria-label=${problem.state}>${icon(problem.right ? "check" : "close")}</i>
              <span>${problem.label} <small>${problem.detail}</small></span>
            </button>`,
        )}
      </div>
      ${star ? html`<div class="prize"><span class="stars">${icon("star")}</span><b>${star}</b></div>` : nothing}
    </section>`;
  const footer = html`${commandButton(instead, page)} ${commandButton(onward, page, "primary")}`;
  return listing(title, content, page, footer);
}
