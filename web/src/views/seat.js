import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cardBack, smallCard } from "./card.js";
import { playerEmblem } from "./emblem.js";
import { html } from "./html.js";
import { icon, suitIcon } from "./icon.js";

/** @import { Seat, OutlookView } from "../protocol.js" */

const LONG_NAME = 11;
const STATUS_TAGS = { normal: "", dog: "Dog", out: "Out" };

/**
 * @param {Seat} seat
 * @param {string} place A point of the compass.
 * @param {boolean} isViewer Whether this seat's cards are the ones shown in the hand.
 */
export function seatAt(seat, place, isViewer) {
  const { turn, outlook, status } = seat;
  return html`
    <div class=${classMap({ seat: true, turn, [status]: true })} data-place=${place}
      style="grid-area: ${place}" data-seat=${seat.seat} role="group" aria-label=${seat.name}>
      <div class=${classMap({ plate: true, rival: Boolean(seat.face.rival), "long-name": seat.name.length > LONG_NAME })} data-outlook=${outlook?.kind ?? nothing}>
        ${playerEmblem(seat.face, status === "dog")}
        <b class="name" title=${seat.name}>${seat.name}</b>
        <span class="tricks">${outlook && badge(outlook)}${seat.tricks}</span>
        ${tags(seat)}
        ${turn ? html`<span class="pointer" role="img" aria-label="To play"></span>` : nothing}
      </div>
      ${place === "s" && (isViewer || seat.cards === 0) ? nothing : held(seat)}
    </div>`;
}

/** @param {Seat} seat */
function tags({ dealer, called, status }) {
  const role = dealer ? "Dealer" : "Called";
  const suit =
    called &&
    html`<span class="pip" role="img" aria-label=${called.name}>${suitIcon(called.id)}</span>`;
  if (!dealer && !called && status === "normal") return nothing;
  return html`
    <span class="tags">
      ${dealer || called ? html`<span class=${classMap({ tag: true, called: Boolean(called) })}>${role} ${suit}</span>` : nothing}
      ${status === "normal" ? nothing : html`<span class="tag ${status}">${STATUS_TAGS[status]}</span>`}
    </span>`;
}

/** @param {OutlookView} outlook */
const badge = ({ kind, label }) =>
  html`<span class="outlook ${kind}" role="img" aria-label=${label} title=${label}>${icon(kind)}</span>`;

/** @param {Seat} seat */
function held({ open, cards, holds, spent, voids }) {
  if (spent) return html`<div class="backs"><span class="count">Has played</span></div>`;
  if (open.length > 0)
    return html`<div class="open">${repeat(open, ({ id }) => id, smallCard)}</div>`;
  const label = [holds, ...voids.map(({ name }) => `no ${name.toLowerCase()}`)].join(", ");
  return html`
    <div class="backs" role="img" aria-label=${label} title=${label}>
      ${Array.from({ length: cards }, cardBack)}
      ${cards ? html`<span class="count">${cards}</span>` : nothing}
      ${voids.length > 0 ? html`<span class="voids">no ${voids.map(({ id }) => suitIcon(id))}</span>` : nothing}
    </div>`;
}
