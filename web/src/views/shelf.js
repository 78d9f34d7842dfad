// The list of studies.

import { classMap } from "lit-html/directives/class-map.js";
import { html } from "./html.js";
import { icon, stars } from "./icon.js";
import { commandButton, listing, row } from "./listing.js";

/** @import { Page } from "../page.js" */
/** @import { Book, Shelf, Tile } from "../protocol.js" */

/**
 * @param {Shelf} shelf
 * @param {Page} page
 */
export function shelf({ books, more, unfinished }, page) {
  const content = html`
    <p class="lede">All hands are face up, and the others play perfectly. Take one trick.</p>
    <div class="leaves">${books.map((one) => book(one, page))}
      <section class="leaf"><h2>More studies</h2>
        <div class="wrap">${more.map((choice) => commandButton(choice, page))}</div>
        <div>${unfinished.map((choice) => row(choice, page))}</div>
      </section>
    </div>`;
  return listing("Studies", content, page);
}

/**
 * @param {Book} book
 * @param {Page} page
 */
const book = ({ title, blurb, tally, next, studies }, page) => html`
  <section class="leaf" aria-label=${title}>
    <h2>${title}</h2>
    <p>${blurb}</p>
    ${next && commandButton(next, page, "primary")}
    <div class="tiles">${studies.map((study) => tile(study, page))}</div>
    <small>${tally}</small>
  </section>`;

/**
 * @param {Tile} study
 * @param {Page} page
 */
const tile = (study, page) => html`
  <button type="button" class=${classMap({ button: true, next: study.next })} title=${study.label}
    aria-label=${study.label} aria-disabled=${Boolean(study.why)} @click=${() => page.press(study)}>
    ${study.number} ${study.why ? icon("lock") : stars(study.stars)}
  </button>`;
