import { render } from "lit-html";
import { announce, forgetAnnouncements } from "./announce.js";
import { placeCallout } from "./callout.js";
import { ask } from "./dialogs.js";
import { byId } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { host } from "./host.js";
import { animated } from "./motion.js";
import { notify, withdraw } from "./notices.js";
import { Pace, SETTLE_MS, tempoOf } from "./pace.js";
import { sound } from "./sound.js";
import { fitHelp } from "./views/help.js";
import { showHome } from "./views/home.js";
import { lastTrick } from "./views/panel.js";
import { scoreSheet } from "./views/score.js";
import { screen } from "./views/screen.js";

/** @import { Action, Command, GameEvent, Option, Table, View } from "./view.js" */

/** The view on show, and the little that the page adds to it: a selection and its timing. */
export class Page {
  /** @type {View | null} */
  view = null;
  /** @type {string | null} The card or suit picked but not yet played. */
  selected = null;
  /** Stands in for the prompt after something that could not be done. */
  refusal = "";
  /** @type {string[]} The labels of buttons too new to have been meant. */
  unsettled = [];

  #transmit;
  #pace = new Pace((command) => this.send(command));
  #settling = 0;
  #isHeld = false;
  /** The command sent last, until there is a new view. A double tap sends it once. */
  #awaited = "";

  /** @param {(command: Command, view: number) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
    this.#draw();
  }

  /** The selected card or suit. A hint may also have selected a knock, which is neither. */
  get selection() {
    const { hand = [], suits = [] } = this.view?.table ?? {};
    return [...hand, ...suits].find(({ id }) => id === this.selected)?.id;
  }

  /** @param {Command} command */
  send(command) {
    const text = JSON.stringify(command);
    if (text === this.#awaited) return;
    this.#awaited = text;
    this.#transmit(command, this.view?.number ?? 0);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  show(view, events) {
    const before = this.view;
    const isNew = view.number !== before?.number;
    this.view = view;
    if (isNew) this.#arrive(view, events, before);
    animated(events, tempoOf(view), () => this.#draw());
    if (!this.muted && !host.paused) sound(events);
    if (isNew) ask(view.question, (answer) => this.send(answer));
  }

  /** Takes the table out of use until the next view, since no engine would answer this one. */
  hold() {
    const table = this.view?.table;
    clearTimeout(this.#settling);
    this.#isHeld = true;
    this.unsettled = table ? [table.primary, ...table.actions].map(({ label }) => label) : [];
    this.#draw();
  }

  get muted() {
    return host.muted || this.view?.preferences.muted === true;
  }

  /** A host's pause is a dialog like any other: play and input both stop behind it. */
  followHost() {
    const paused = byId("paused", HTMLDialogElement);
    if (!host.paused) paused.close();
    else if (!paused.open) paused.showModal();
    this.keepPace();
    this.#draw();
  }

  toggleMute() {
    const value = !this.muted;
    host.muted = false;
    this.#transmit({ type: "prefer", name: "muted", value }, 0);
    announce(value ? "Sound off." : "Sound on.");
  }

  /** Starts or stops the wait for the next automatic step, as dialogs and tabs come and go. */
  keepPace() {
    this.#pace.follow(this.view);
  }

  /** @param {Option | null} option */
  pick(option) {
    this.selected = option && !option.why ? option.id : null;
    this.#refuse(option?.why ?? "");
    const { table, preferences } = this.view ?? {};
    if (this.selected && preferences?.one_tap && table?.suits.length === 0)
      this.press(table.primary);
  }

  /** @param {Partial<Action> & { command: Command }} action */
  press({ label = "", command, why, needs }) {
    if (this.unsettled.includes(label)) return;
    if (why) this.#refuse(why);
    else if (!needs) this.send(command);
    else if (this.selection) this.send({ ...command, move: this.selection });
    else this.#refuse(needs);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {View | null} before
   */
  #arrive(view, events, before) {
    if (this.#isHeld) this.unsettled = [];
    this.#isHeld = false;
    this.#awaited = "";
    this.keepPace();
    if (!view.home || events.length > 0) withdraw(this.refusal);
    if (events.length === 0) return;
    if (events.some(({ kind }) => kind === "conceal")) forgetAnnouncements();
    for (const { say } of events) announce(say);
    this.selected = view.table?.suggested ?? null;
    this.refusal = events.find(({ kind }) => kind === "refusal")?.say ?? "";
    if (view.home && this.refusal) notify(this.refusal);
    this.#settle(view.table, before?.table);
  }

  /**
   * Holds back buttons that have just appeared and would act at once.
   * @param {Table | undefined} table
   * @param {Table | undefined} before
   */
  #settle(table, before) {
    if (table?.auto && table.primary.label === before?.primary.label) return;
    clearTimeout(this.#settling);
    this.unsettled = [];
    if (!table || table.primary.needs) return;
    const labels = table.actions.map(({ label }) => label);
    const isNew = (/** @type {string} */ label) => !before?.actions.some((a) => a.label === label);
    this.unsettled = [table.primary.label, ...labels.filter(isNew)];
    this.#settling = window.setTimeout(() => {
      this.unsettled = [];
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
    const table = this.view?.table;
    keepingFocus(() => {
      showHome(this);
      render(screen(this), byId("screen"));
      render(table?.score && scoreSheet(table.score), byId("score-sheet"));
      render(table?.lastTrick && lastTrick(table.lastTrick), byId("last-trick-cards"));
    });
    fitHelp(table?.score?.switches);
    placeCallout();
  }
}
