// The screen on which cards are played.

import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { live } from "lit-html/directives/live.js";
import { announce } from "../announce.js";
import { smallCard } from "./card.js";
import { actionRow, yourHand } from "./controls.js";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { masthead } from "./masthead.js";
import { shownScorecard } from "./scorecard.js";
import { strip } from "./strip.js";
import { tableTop } from "./table.js";

/** @import { Page } from "../page.js" */
/** @import { Table } from "../protocol.js" */

/**
 * @param {Table} table
 * @param {Page} page
 */
export function playScreen(table, page) {
  const { game, panel, callout, note, scorecard } = table;
  const prompt = callout ? "" : page.refusal || table.prompt;
  const isCurtained = panel?.kind === "curtain";
  const classes = {
    play: true,
    [game]: true,
    "open-hands": table.seats.some(({ open }) => open.length > 0) || game === "study",
    "with-panel": Boolean(panel),
    curtained: isCurtained,
    ended: ["result", "knockout", "solved", "failed"].includes(panel?.kind ?? ""),
  };
  return html`
    <div class=${classMap(classes)}>
      ${masthead(table, page)} ${strip(table.strip, page)} ${tableTop(table, page)}
      ${note && html`<p class="aside"><small>${note.label}</small> <b>${note.value}</b></p>`}
      ${isCurtained ? nothing : corner(table, page)}
      <div class=${classMap({ prompt: true, refusal: Boolean(page.refusal) })}>
        ${scorecard && !page.refusal ? shownScorecard(scorecard) : told(prompt, table, Boolean(page.refusal))}
      </div>
      ${yourHand(table, page)} ${actionRow(table, page)}
      <button type="button" class="button on-focus" data-key="t" @click=${() => announce(inWords(table))}>
        Read the table
      </button>
      ${callout && html`<p class="callout" data-about=${callout.about}>${callout.text}${page.refusal ? html` <b>${page.refusal}</b>` : nothing}</p>`}
    </div>`;
}

/**
 * Draws the prompt. A review's notes can be long, and scroll so that the table keeps its size.
 * @param {string} prompt
 * @param {Table} table
 * @param {boolean} isRefusal
 */
function told(prompt, { game, isRight, showMe, promptCard }, isRefusal) {
  if (!prompt) return nothing;
  if (promptCard && !isRefusal)
    return html`<div class="with-card">${smallCard(promptCard)}<span>${prompt}</span></div>`;
  const sign = html`<i class="sign ${isRight ? "right" : "wrong"}">${icon(isRight ? "check" : "close")}</i>`;
  const button = html`<button type="button" class="show-me" data-opens="show-me" aria-haspopup="dialog">Show me</button>`;
  return html`<span tabindex=${game === "review" || game === "problem" ? 0 : nothing}>${isRight === null || isRefusal ? nothing : sign}${prompt} ${showMe && !isRefusal ? button : nothing}</span>`;
}

/**
 * @param {Table} table
 * @param {Page} page
 */
function corner({ lastTrick, handsUp }, page) {
  if (handsUp !== null) {
    return html`
      <label class="button look-back switch">
        Show hands
        <input type="checkbox" role="switch" data-key="l" .checked=${live(handsUp)}
          @change=${() => page.send({ type: "turn_up" })}>
      </label>`;
  }
  return (
    lastTrick &&
    html`<button type="button" class="button look-back" data-opens="last-trick" data-key="l"
      aria-haspopup="dialog">${lastTrick.title}</button>`
  );
}

/** @param {Table} table */
const inWords = ({ heading, progress, note, inWords, prompt }) =>
  `${heading}. ${progress}. ${note ? `${note.label}: ${note.value}. ` : ""}${inWords} ${prompt}`;
