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
  const asking = html`
    <h2 id="pad-question">${question}</h2>
    <div class="names" role="group" aria-labelledby="pad-question">
      ${names.map((one) => option(one, html`<span>${one.label}</span>`))}
    </div>`;
  const score = pad.standings && standings(pad.standings);
  // The button that answers stays with its question, so that it is never pressed blind.
  const content = html`
    <div class="section-cards scorepad">
      <section class="section-card">
        <h2>${heading}</h2>
        ${news ? html`<div class="news">${news}</div>` : nothing}
        <ul class="felt">${lines.map((line) => html`<li>${line}</li>`)}</ul>
        ${trumps.length > 0 ? trump : nothing}
      </section>
      <section class="section-card">
        ${question ? asking : score}
        <div class="wrap">${commandButton(undo, page)} ${onward && commandButton(onward, page, onward.command.type === "tie" ? "" : "primary")}</div>
      </section>
      ${question && score ? html`<section class="section-card">${score}</section>` : nothing}
    </div>
    <div class="wrap afterword">${others.map((one) => commandButton(one, page))}</div>`;
  return listing("Scorepad", content, page);
}
