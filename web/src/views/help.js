import { nothing, render } from "lit-html";
import { isFramed } from "../browser.js";
import { all, byId } from "../dom.js";
import { shownCard } from "./card.js";
import { emblem } from "./emblem.js";
import { html } from "./html.js";
import { markTag } from "./panel.js";

/** @type {Record<string, string>} */
const WORDS = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  T: "10",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/**
 * Draws the example tricks in Help. It names the cards itself, so as not to wait for the engine.
 */
export function drawHelp() {
  // A sandbox ignores `print` without a word.
  byId("print").hidden = isFramed;
  byId("print").onclick = () => print();
  for (const figure of all("#help [data-plays]")) {
    const { plays = "", trump = "", winner, dog } = figure.dataset;
    /** @type {(id: string, place: number) => unknown} */
    const laid = (id, place) => {
      const name = [...id].map((letter) => WORDS[letter] ?? letter).join(" of ");
      return html`
        <span class=${id === winner ? "marked" : ""}>
          ${id === dog ? emblem("dog") : nothing}
          ${shownCard({ id, name, trump: id.endsWith(trump) })}
          ${id === winner ? markTag({ kind: "winner", label: "Wins" }) : nothing}
          ${place === 0 ? html`<span class="tag">Led</span>` : nothing}
        </span>`;
    };
    render(plays.split(" ").map(laid), figure);
  }
}

/**
 * Shows the passages of Help that hold under a table's rules. Each names the rule that it needs
 * on (`data-with`) or off (`data-without`). Away from a table, Help is as it was written.
 * @param {Record<string, unknown> | undefined} switches
 */
export function fitHelp(switches) {
  for (const passage of all("#help :is([data-with], [data-without])")) {
    const { with: on, without: off = "" } = passage.dataset;
    passage.dataset.written ??= String(passage.hidden);
    const holds = on ? switches?.[on] : !switches?.[off];
    passage.hidden = switches ? !holds : passage.dataset.written === "true";
  }
}
