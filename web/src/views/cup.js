// The Garden Cup: its five tables, with their ideas, rivals and stars, and the trophy.

import { nothing } from "lit-html";
import { playerEmblem } from "./emblem.js";
import { html } from "./html.js";
import { icon, tableStars } from "./icon.js";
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
      ${trophy && celebration(trophy)}
      <nav class="section-card" aria-label="The tables">
        <div class="cup-path">
          <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
            <path d="M0 4H10C20 4 20 16 30 16S40 4 50 4 60 16 70 16 80 4 90 4" vector-effect="non-scaling-stroke"/>
          </svg>
          ${tables.map((table) => stop(table, page))}
        </div>
        ${trophy ? nothing : html`<small>${rules}</small>`}
      </nav>
      ${tables.map((table) => (table.isCurrent ? cupTable(table, page) : nothing))}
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
 * @param {CupTableView} table
 * @param {Page} page
 */
const stop = ({ stop, look, isOpen, isCurrent, rivals: [host], stars }, page) => html`
  <button type="button" aria-pressed=${isCurrent} aria-disabled=${!isOpen} @click=${() => page.press(stop)}>
    <span class="spot-of-cloth" data-look=${look}>${host && playerEmblem(host.face)}</span>
    <b>${stop.label}</b> ${isOpen ? tableStars(stars) : nothing}
  </button>`;

/**
 * @param {CupTableView} table
 * @param {Page} page
 */
function cupTable(table, page) {
  const { title, look, text, stars, ideas, rivals, verdict, conduct, lapse } = table;
  return html`
    <section class="section-card" aria-labelledby="table-title">
      <h2 id="table-title" class="banner" data-look=${look}>${title}</h2>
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
      <div class="wrap">${table.buttons.map((button) => commandButton(button, page))}</div>
    </section>`;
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
const rival = ({ face, name, introduction, greeting }) => html`
  <div class="rival">
    <div class="speech">${playerEmblem(face)}<q>${greeting}</q></div>
    <small><b>${name}.</b> ${introduction}</small>
  </div>`;

/** @param {StarView} star */
const star = (star) => html`
  <div class="entry">
    <span class="stars" role="img" aria-label=${star.state}>${icon(star.isEarned ? "star" : "no-star")}</span>
    <span>${star.label} <small>${star.detail}</small></span>
  </div>`;
