// The scorepad, for a phone that lies on a table with a real pack.

import { nothing } from "lit-html";
import { html } from "./html.js";
import { suitIcon } from "./icon.js";
import { commandButton, listing } from "./listing.js";
import { standings } from "./score.js";

/** @import { Page } from "../page.js" */
/** @import { Option, ScorepadView } from "../protocol.js" */

/**
 * @param {ScorepadView} pad
 * @param {Page} page
 */
export function scorepadScreen(pad, page) {
  const { heading, news, lines, trumps, question, names, others, undo, onward } = pad;
  /** @type {(option: Option, content: unknown) => unknown} */
  const option = (option, content) => html`
    <button type="button" class="button" aria-pressed=${option.command.type === "answer" ? nothing : option.chosen}
      aria-disabled=${Boolean(option.why)} @click=${() => page.press(option)}>${content}</button>`;
  const trump = html`
    <div class="trump-note" role="group" aria-label="Trump">
      <b>Trump</b>
      ${trumps.map((one) => option(one, html`<span class="pip" role="img" aria-label=${one.label}>${suitIcon(one.suit.id)}</span>`))}
    </div>`;
  const content = html`
    <div class="section-cards scorepad">
      <section class="section-card">
        <h2>${heading}</h2>
        ${news ? html`<div class="news">${news}</div>` : nothing}
        <ul class="felt">${lines.map((line) => html`<li>${line}</li>`)}</ul>
        ${trumps.length > 0 ? trump : nothing}
      </section>
      ${
        question
          ? html`<section class="section-card">
              <h2 id="pad-question">${question}</h2>
              <div class="names" role="group" aria-labelledby="pad-question">
                ${names.map((one) => option(one, html`<span>${one.label}</span>`))}
              </div>
            </section>`
          : nothing
      }
      ${pad.standings && html`<section class="section-card">${standings(pad.standings)}</section>`}
    </div>
    <div class="wrap afterword">${others.map((one) => commandButton(one, page))}</div>`;
  const footer = html`${commandButton(undo, page)} ${onward && commandButton(onward, page, "primary")}`;
  return listing("Scorepad", content, page, footer);
}
