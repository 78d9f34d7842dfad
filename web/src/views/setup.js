// Play together: a picture of the table, the selected seat, and the house rules.

import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { emblem } from "./emblem.js";
import { choices, toggle } from "./fields.js";
import { html } from "./html.js";
import { commandButton, listing } from "./listing.js";

/** @import { Page } from "../page.js" */
/** @import { Chair, Choice, EditSetup, SetupForm } from "../protocol.js" */

/** @typedef {(change: Omit<EditSetup, "type">) => void} Edit */

/** @type {Choice} */
const START = { label: "Start match", detail: "On this device", command: { type: "start" } };
/** @type {Choice} */
const SCOREPAD = {
  label: "Scorepad",
  detail: "With real cards",
  command: { type: "start_scorepad" },
};

/**
 * @param {SetupForm} setup
 * @param {Page} page
 */
export function setupScreen(setup, page) {
  /** @type {Edit} */
  const edit = (change) => page.send({ type: "edit_setup", ...change });
  const content = html`<div class="section-cards">${players(setup, edit, page)} ${houseRules(setup, edit)}</div>`;
  const [likelier, other] = setup.hasScorepad ? [SCOREPAD, START] : [START, SCOREPAD];
  const ways = html`${commandButton(other, page)} ${commandButton(likelier, page, "primary")}`;
  return listing("Play together", content, page, ways);
}

/**
 * @param {SetupForm} setup
 * @param {Edit} edit
 * @param {Page} page
 */
function players({ sizes, chairs, selected, players, summary, error }, edit, page) {
  const { seat } = selected;
  const counts = sizes.map((size) => ({
    label: size,
    isChosen: size === chairs.length,
    choose: () => edit({ rules: { players: size } }),
  }));
  const kinds = players.map(({ level, label }) => ({
    label,
    isChosen: level === selected.level,
    choose: () => edit({ seat, level }),
  }));
  // The field keeps its own text, since the engine's answer may be a letter behind.
  const name = html`
    <input value=${selected.name} placeholder=${selected.usualName} dir="auto" autocomplete="off"
      maxlength="200" aria-invalid=${Boolean(error)} aria-describedby="seating-error"
      @input=${(/** @type {Event & { target: HTMLInputElement }} */ { target }) => edit({ seat, name: target.value })}>`;
  return html`
    <section class="section-card seating" aria-label="Players">
      <div class="field"><b>Seats</b>${choices("Seats", counts)}</div>
      <fieldset class="round" aria-label="The table">
        <p class="felt">${summary}</p>
        ${chairs.map((one) => chair(one, chairs.length, one.seat === seat, edit))}
      </fieldset>
      ${choices(`Who sits in seat ${seat + 1}`, kinds)}
      <div class="naming">
        <label class="field"><b>Name</b>${keyed(`${seat} of ${chairs.length}`, name)}</label>
        ${commandButton(selected.remove, page)}
      </div>
      <p id="seating-error" class="error" role="alert">${error}</p>
    </section>`;
}

/**
 * @param {Chair} chair
 * @param {number} seats
 * @param {boolean} isSelected
 * @param {Edit} edit
 */
function chair({ seat, called, player, isWrong, turn }, seats, isSelected, edit) {
  const angle = 2 * Math.PI * turn;
  return html`
    <label class="chair ${isWrong ? "wrong" : ""}" style="--x: ${-Math.sin(angle).toFixed(3)}; --y: ${Math.cos(angle).toFixed(3)}">
      <input type="radio" name="seat" .checked=${live(isSelected)} @change=${() => edit({ seat })}>
      ${emblem(Math.round(turn * seats))}
      <span><b class="name">${called}</b> <small>${player}</small></span>
    </label>`;
}

/**
 * @param {SetupForm} setup
 * @param {Edit} edit
 */
const houseRules = ({ switches, presets, aboutPresets }, edit) => html`
  <section class="section-card">
    <h2>House rules</h2>
    ${choices(
      "Presets",
      presets.map(({ label, rules, on }) => ({
        label,
        isChosen: on,
        choose: () => edit({ rules }),
      })),
    )}
    <p>${aboutPresets}</p>
    ${switches.map((rule) => toggle(rule, (on) => edit({ rules: { [rule.key]: on } })))}
  </section>`;
