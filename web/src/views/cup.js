// The Garden Cup: its five tables, their rivals, and the trophy.

import { nothing } from "lit-html";
import { playerEmblem } from "./emblem.js";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { commandButton, listing } from "./listing.js";
import { standings } from "./score.js";

/** @import { Page } from "../page.js" */
/** @import { Cup, CupTableView, RivalView, Trophy } from "../protocol.js" */

/**
 * @param {Cup} cup
 * @param {Page} page
 */
export function cupScreen({ rules, trophy, tables, onward }, page) {
  const content = html`
    <div class="cup">
      ${trophy ? celebration(trophy) : html`<p class="lede">${rules}</p>`}
      ${tables.map((table) => cupTable(table, page))}
    </div>`;
  const footer = commandButton(onward, page, trophy ? "" : "primary");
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
  const { title, state, text, isCurrent, rivals, verdict, buttons } = table;
  const faces = html`<span class="faces">${rivals.map(({ face }) => playerEmblem(face))}</span>`;
  if (state === "locked") {
    return html`
      <section class="section-card locked">
        <header><div><h2>${title}</h2><small>${text}</small></div>${faces}</header>
      </section>`;
  }
  const topped = html`<span class="tag normal">${icon("check")} Topped</span>`;
  return html`
    <details class="section-card" ?open=${isCurrent}>
      <summary><h2>${title}</h2>${state === "topped" ? topped : nothing}${faces}</summary>
      ${verdict ? html`<div><b>${verdict}</b></div>` : nothing}
      ${table.standings && standings(table.standings)}
      <p>${text}</p>
      <div class="rivals">${rivals.map((one) => rival(one, page))}</div>
      ${buttons.map((button) => commandButton(button, page))}
    </details>`;
}

/**
 * @param {RivalView} rival
 * @param {Page} page
 */
function rival({ face, name, introduction, principle }, page) {
  const lesson = principle && html`<small class="breaks">Learn “${principle.label}”</small>`;
  const content = html`${playerEmblem(face)}<span>${name} <small>${introduction}</small> ${lesson}</span>`;
  return principle
    ? html`<button type="button" class="button row rival" @click=${() => page.press(principle)}>${content}</button>`
    : html`<div class="rival">${content}</div>`;
}
