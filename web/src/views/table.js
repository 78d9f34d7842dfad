// The table: the seats round it, and what lies in the middle.

import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { finishScene } from "../motion.js";
import { cardBack, shownCard } from "./card.js";
import { chanceTag } from "./controls.js";
import { html } from "./html.js";
import { suitIcon } from "./icon.js";
import { shower } from "./moments.js";
import { markTag, panel } from "./panel.js";
import { seatAt } from "./seat.js";

/** @import { Page } from "../page.js" */
/** @import { Seat, Table } from "../protocol.js" */

/** @type {Record<number, string[]>} The seats' places at each table size, clockwise from south. */
const PLACES = {
  2: ["s", "n"],
  3: ["s", "w", "e"],
  4: ["s", "w", "n", "e"],
  5: ["s", "w", "nw", "ne", "e"],
  6: ["s", "w", "nw", "n", "ne", "e"],
  7: ["s", "sw", "w", "nw", "ne", "e", "se"],
};

/**
 * @param {Table} table
 * @param {Page} page
 */
export function tableTop(table, page) {
  const { seats, bottom, viewer, collect } = table;
  /** @param {Seat} seat */
  const placeOf = ({ seat }) => PLACES[seats.length]?.at(seat - bottom) ?? "s";
  const trick = () => html`
    <div class="trick" role="group" aria-label="Trick">
      ${seats.map((seat) => played(seat, placeOf(seat), table.isShowdown))}
    </div>`;
  function onTap() {
    if (table.panel) finishScene();
    if (collect) page.send(collect);
  }
  const middle = table.suits.length > 0 ? suitChoice(table, page) : trick();
  return html`
    <div class=${classMap({ table: true, showdown: table.isShowdown })} ?data-collects=${Boolean(collect)}
      @click=${onTap}>
      <div class="cloth">
        <div class="weave">
          <svg viewBox="-110 -110 220 220" aria-hidden="true"><use href="#wreath"></use></svg>
        </div>
      </div>
      ${shower(table.panel)}
      <div class=${classMap({ seats: true, crowd: seats.length > 4, "with-panel": Boolean(table.panel) })}
        data-players=${seats.length}>
        ${seats.map((seat) => seatAt(seat, placeOf(seat), seat.seat === viewer))}
        <div class="middle">${table.panel ? panel(table.panel) : middle}</div>
      </div>
    </div>`;
}

/**
 * @param {Seat} seat
 * @param {string} place
 * @param {boolean} isShowdown
 */
function played({ seat, name, played, knocked, mark, order }, place, isShowdown) {
  if (!order) return nothing;
  const empty = !played && !knocked;
  const waiting = isShowdown ? cardBack() : html`<span class="order">${order}</span>`;
  return html`
    <div class=${classMap({ spot: true, empty, marked: Boolean(mark) })} data-place=${place}
      data-seat=${seat}>
      <span class="unseen">${name}:</span>
      ${empty ? waiting : nothing}
      ${played ? shownCard(played) : nothing}
      ${knocked ? html`<span class="knock">Knock ${markTag(mark)}</span>` : markTag(mark)}
    </div>`;
}

/**
 * @param {Table} table
 * @param {Page} page
 */
function suitChoice({ suits, chances, marks }, page) {
  return html`
    <div class="suits" role="group" aria-label="Choose trump" tabindex="-1" data-begins>
      ${suits.map(
        (suit) => html`
          <button type="button" data-option data-control=${suit.id} aria-pressed=${suit.id === page.selected}
            aria-disabled=${Boolean(suit.why)} @click=${() => page.pick(suit)}>
            ${suitIcon(suit.id)} ${suit.name} ${chanceTag(chances[suit.id])}
            ${markTag(marks[suit.id] ?? null)}
          </button>`,
      )}
    </div>`;
}
