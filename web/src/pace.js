import { openDialog } from "./dialogs.js";

/** @import { View } from "./view.js" */

const WAIT_MS = { move: 650, trick: 1300, panel: 2600 };

/** How long a finished trick is safe from a tap or key that was meant for something else. */
export const SETTLE_MS = 450;

/** Asks for the next automatic step once the player has had time to see the last. */
export class Pace {
  #timer = 0;
  #advance;

  /** @param {() => void} advance */
  constructor(advance) {
    this.#advance = advance;
  }

  /**
   * Starts the wait afresh. Play stands still behind a dialog and in a hidden tab.
   * @param {View | null} view
   */
  follow(view) {
    clearTimeout(this.#timer);
    const wait = view?.table?.auto;
    if (!wait || view.question || openDialog() || document.hidden) return;
    this.#timer = window.setTimeout(this.#advance, WAIT_MS[wait]);
  }
}
