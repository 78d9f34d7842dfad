// The Garden Cup: its five tables, with their ideas, rivals and stars, and the trophy.

import { playerEmblem } from "./emblem.js";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { commandButton, listing, row } from "./listing.js";
import { standings } from "./score.js";

/** @import { Page } from "../page.js" */
/** @import { Cup, CupTableView, IdeaRow, RivalView, StarView, Trophy } from "../protocol.js" */

/**
 * @param {Cup} cup
 * @param {Page} page
 */
export function cupScreen({ rules, trophy, tables, onward, instead }, page) {
  const content = html`
    <div class="cup">
      ${trophy ? celebration(trophy) : html`<p class="lede">${rules}</p>`}
      ${tables.map((table) => cupTable(table, page))}
    </div>`;
  const footer = html`${instead && commandButton(instead, page)} ${commandButton(onward, page, trophy ? "" : "primary")}`;
  return listing("Garden Cup", content, page, footer);
}

/** @param {Trophy} trophy */
const celebration = ({ title, text, faces }) => html`
  <section class="section-card trophy">
    <div class="ring" aria-hidden="true">
      <svg class="prize"><use href="#trophy"></use></svg>
      ${faces.map((face, place) => html`<span style="--turn: ${place / faces.length}">${playerEmblem(face)}</span>`)}
    </div>
    <h2>${title}</h2>
    <div>${text}</div>
  </section>`;

/**
 * The other tables fold away, so that the current one is in view.
 * @param {CupTableView} table
 * @param {Page} page
 */
function cupTable(table, page) {
  const { title, isOpen, text, isCurrent, stars, ideas, rivals, verdict, conduct, lapse } = table;
  if (!isOpen) {
    return html`
      <section class="section-card locked">
        <header>
          <div><h2>${title}</h2><small>${text}</small></div>
          <span class="faces">${rivals.map(({ face }) => playerEmblem(face))}</span>
        </header>
      </section>`;
  }
  const earned = stars.filter(({ isEarned }) => isEarned).length;
  return html`
    <details class="section-card" ?open=${isCurrent}>
      <summary>
        <h2>${title}</h2>
        <span class="stars" role="img" aria-label="${earned} of ${stars.length} stars">${stars.map(starIcon)}</span>
      </summary>
      <div class="table-guide">
        ${
          table.standings &&
          html`<div class="so-far">
            <div><b>${verdict}</b> ${conduct}</div>
            ${lapse && row(lapse, page)} ${standings(table.standings)}
          </div>`
        }
        <div><h3>What it teaches</h3>${ideas.map((one) => idea(one, page))}</div>
        <div><h3>Three stars to earn</h3>${stars.map(star)}</div>
        <div><h3>Your rivals</h3><p>${text}</p>${rivals.map(rival)}</div>
      </div>
      ${table.buttons.map((button) => commandButton(button, page))}
    </details>`;
}

/**
 * @param {IdeaRow} idea
 * @param {Page} page
 */
const idea = (idea, page) => html`
  <button type="button" class="button row" @click=${() => page.press(idea)}>
    <i class="sign ${idea.solved ? "right" : "blank"}">${icon("check")}</i>
    <span>${idea.label} <small>${idea.detail}</small></span>
  </button>`;

/** @param {RivalView} rival */
const rival = ({ face, name, introduction }) => html`
  <div class="entry">${playerEmblem(face)}<span>${name} <small>${introduction}</small></span></div>`;

/** @param {StarView} star */
const starIcon = ({ isEarned }) => icon(isEarned ? "star" : "no-star");

/** @param {StarView} star */
const star = (star) => html`
  <div class="entry">
    <span class="stars" role="img" aria-label=${star.state}>${starIcon(star)}</span>
    <span>${star.label} <small>${star.detail}</small></span>
  </div>`;
