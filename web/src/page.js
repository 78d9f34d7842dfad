import { render } from "lit-html";
import { announce, forgetAnnouncements } from "./announce.js";
import { ask } from "./dialogs.js";
import { byId } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { Pace, SETTLE_MS } from "./pace.js";
import { showHome } from "./views/home.js";
import { playScreen } from "./views/play.js";
import { scoreSheet } from "./views/score.js";

/** @import { Action, Command, GameEvent, Option, View } from "./view.js" */

/** The view on show, and the little that the page adds to it: a selection and its timing. */
export class Page {
  /** @type {View | null} */
  view = null;
  /** @type {string | null} The card or suit picked but not yet played. */
  selected = null;
  /** Stands in for the prompt after something that could not be done. */
  refusal = "";
  /** False for a moment after a trick or a hand ends. */
  settled = true;

  #transmit;
  #pace = new Pace(() => this.send({ type: "advance" }));
  #settling = 0;
  /** The type of the command sent last, until there is a new view. */
  #awaited = "";

  /** @param {(command: Command, view: number) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  /** @param {Command} command */
  send(command) {
    if (command.type === this.#awaited) return;
    this.#awaited = command.type;
    this.#transmit(command, this.view?.number ?? 0);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  show(view, events) {
    const isNew = view.number !== this.view?.number;
    this.view = view;
    if (isNew) this.#arrive(view, events);
    this.#draw();
    if (isNew) ask(view.question, (answer) => this.send(answer));
  }

  /** Starts or stops the wait for the next automatic step, as dialogs and tabs come and go. */
  keepPace() {
    this.#pace.follow(this.view);
  }

  /** @param {Option | null} option */
  pick(option) {
    this.selected = option && !option.why ? option.id : null;
    this.#refuse(option?.why ?? "");
  }

  /** @param {Action} action */
  press({ command, why, needs }) {
    if (!this.settled) return;
    if (why) this.#refuse(why);
    else if (!needs) this.send(command);
    else if (this.selected) this.send({ ...command, move: this.selected });
    else this.#refuse(needs);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #arrive(view, events) {
    this.#awaited = "";
    this.keepPace();
    if (!view.table || events.some(({ kind }) => kind === "deal")) forgetAnnouncements();
    if (events.length === 0) return;
    for (const { say } of events) announce(say);
    this.selected = null;
    this.refusal = events.find(({ kind }) => kind === "refusal")?.say ?? "";
    clearTimeout(this.#settling);
    this.settled = !view.table?.pause || Boolean(view.table.auto);
    if (this.settled) return;
    this.#settling = window.setTimeout(() => {
      this.settled = true;
      this.#draw();
    }, SETTLE_MS);
  }

  /** @param {string} why */
  #refuse(why) {
    this.refusal = why;
    announce(why);
    this.#draw();
  }

  #draw() {
    const { home, table } = this.view ?? {};
    keepingFocus(() => {
      showHome(home);
      render(table && playScreen(table, this), byId("screen"));
      render(table?.score && scoreSheet(table.score), byId("score-sheet"));
    });
  }
}
