import { openDialog } from "./dialogs.js";
import { host } from "./host.js";

/** @import { Command, View } from "./view.js" */

const WAIT_MS = { move: 650, trick: 1400, panel: 2800 };

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.5 };

/** How long a new button is safe from a tap or key that was meant for something else. */
export const SETTLE_MS = 450;

/**
 * How many times longer than usual waits and animations take.
 * @param {View | null} view
 */
export const tempoOf = (view) => TEMPOS[String(view?.preferences.speed)] ?? 1;

/** Asks for the next automatic step once the player has had time to see the last. */
export class Pace {
  #timer = 0;
  #send;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Starts the wait afresh. Play stands still behind a dialog and in a hidden tab.
   * @param {View | null} view
   */
  follow(view) {
    clearTimeout(this.#timer);
    // A review judges one choice for each "advance", so it stops when it is left.
    if (view?.review && !view.review.findings) this.#send({ type: "advance" });
    if (!view?.table || view.question || openDialog() || host.paused || document.hidden) return;
    const { auto, finishedTrick, primary } = view.table;
    const wait = auto ?? (finishedTrick && view.preferences.auto_collect ? "trick" : null);
    if (!wait) return;
    const command = auto ? { type: "advance" } : primary.command;
    this.#timer = window.setTimeout(() => this.#send(command), WAIT_MS[wait] * tempoOf(view));
  }
}
