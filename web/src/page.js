import { render } from "lit-html";
import { announce, forgetAnnouncements } from "./announce.js";
import { placeCallout } from "./callout.js";
import { ask, showPause } from "./dialogs.js";
import { all, byId } from "./dom.js";
import { returnDropped } from "./drag.js";
import { keepingFocus } from "./focus.js";
import { host } from "./host.js";
import { animated, finishFlights } from "./motion.js";
import { notify, withdraw, withdrawMentions } from "./notices.js";
import { Pace } from "./pace.js";
import { pointAt } from "./pointing.js";
import { showLook } from "./preferences.js";
import { save, share } from "./sharing.js";
import { muteSound, sound } from "./sound.js";
import { coveringChanges } from "./tap_guard.js";
import { fitHelp } from "./views/help.js";
import { showHome } from "./views/home.js";
import { html } from "./views/html.js";
import { menu } from "./views/masthead.js";
import { lastTrick } from "./views/panel.js";
import { waysToShare } from "./views/review.js";
import { scoreSheet } from "./views/score.js";
import { screen } from "./views/screen.js";
import { supposition } from "./views/show_me.js";

/** @import { Action, Choice, Command, Event, Happening, View } from "./protocol.js" */

/** @typedef {{ id: string, why?: string }} Option A card in the hand, or a suit to call. */

/** Holds the view on show, and the state that the page adds to it, such as the selection. */
export class Page {
  /** @type {View | null} */
  view = null;
  /** @type {string | null} The card or suit picked but not yet played. */
  selected = null;
  /** Why the last action was refused. It is shown in place of the prompt. */
  refusal = "";
  /** What the last command did, where the screen alone would not show it. */
  report = "";
  /** Whether the engine is restarting, and so cannot answer the view on show. */
  isHeld = false;

  #transmit;
  #pace = new Pace(() => {
    this.#isAdvancing = true;
    this.#transmit({ type: "advance" }, this.view?.number ?? 0);
  });
  /** Whether the game's own next step has been asked for, and has yet to be shown. */
  #isAdvancing = false;
  /** @type {string | undefined} The id of the table's main button, as it was last drawn. */
  #drawnPrimary;
  /** Whether the selection is newer than the last command, and so outlives its answer. */
  #hasPicked = false;
  #isUnasked = false;
  /** The last command, as JSON, until there is a reply, so that repeated presses send it once. */
  #awaited = "";

  /** @param {(command: Command, view: number) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
    this.#draw();
  }

  get table() {
    return this.view?.screen.kind === "table" ? this.view.screen : undefined;
  }

  /** The selected card or suit. A hint may also have selected a knock, which is neither. */
  get selection() {
    return this.#options.find(({ id, why }) => id === this.selected && !why)?.id;
  }

  /** @returns {Option[]} */
  get #options() {
    return [...(this.table?.hand ?? []), ...(this.table?.suits ?? [])];
  }

  /** @param {Choice["command"]} command */
  isAwaited(command) {
    return JSON.stringify(command) === this.#awaited;
  }

  /** @param {Command} command */
  send(command) {
    if (this.isAwaited(command)) return;
    this.#awaited = JSON.stringify(command);
    this.#hasPicked = false;
    withdrawMentions();
    this.#transmit(command, this.view?.number ?? 0);
  }

  /**
   * @param {View} view
   * @param {Event[]} happened
   * @param {boolean} isSameScreen
   */
  show(view, happened, isSameScreen) {
    for (const event of happened) if (event.kind === "backup") save(event.save);
    const events = happened.filter((event) => "say" in event);
    for (const { kind, say } of events) if (kind === "error") notify(say);
    const before = this.view;
    const isNew = view.number !== before?.number;
    const isUnbidden = isNew && isSameScreen && (this.#isAdvancing || !this.#awaited);
    this.view = view;
    this.#awaited = "";
    if (isNew) this.#arrive(view, events);
    else if (view.wait !== before.wait) this.keepPace();
    const draw = () => animated(events, view.tempo, () => this.#draw());
    if (isUnbidden) coveringChanges(draw);
    else draw();
    const isNewHand = events.some(({ kind }) => kind === "deal");
    if (isNewHand || (!isSameScreen && view.address !== before?.address)) {
      for (const pane of all("main, main .scrolls")) pane.scrollTop = 0;
    }
    if (!this.muted && !host.paused) sound(events);
    if (isNew) this.#isUnasked = true;
    this.#ask();
  }

  hold() {
    this.isHeld = true;
    this.#draw();
  }

  get muted() {
    return host.muted || this.view?.preferences.muted === true;
  }

  /** Follows the host's pause, and dialogs as they open and close. */
  followHost() {
    showPause(host.paused);
    this.#ask();
    this.keepPace();
    this.#draw();
  }

  toggleMute() {
    const value = !this.muted;
    host.muted = false;
    this.#transmit({ type: "prefer", choices: { muted: value } }, 0);
    announce(value ? "Sound off." : "Sound on.");
  }

  /** Starts or stops the wait for the next automatic step, as dialogs and tabs come and go. */
  keepPace() {
    this.#pace.follow(this.view?.wait ?? null);
  }

  /** @param {Option | null} option */
  pick(option) {
    const { oneTap, collect } = this.table ?? {};
    if (option && (option.why || oneTap || option.id === this.selected))
      return this.play(option.id);
    if (option && collect) this.send(collect);
    this.selected = option?.id ?? null;
    this.#hasPicked = true;
    this.#refuse("");
  }

  /**
   * Plays a card or suit, checked against the current view, since play may move on during a drag.
   * @param {string} id
   */
  play(id) {
    const option = this.#options.find((one) => one.id === id);
    if (!option) return this.#draw();
    const { why } = option;
    if (why) this.selected = null;
    if (why || this.isHeld) this.#refuse(why ?? "");
    else this.send({ type: "move", move: id });
  }

  /** @param {Choice & Partial<Action>} action */
  press({ command, why, needs, busy }) {
    if (this.isHeld && this.table) return;
    finishFlights();
    if (why) this.#refuse(why);
    else if (command.type === "share") share(command);
    else if (command.type === "save") save(command);
    else if (!needs) this.send(command);
    else if (this.selection) this.play(this.selection);
    else this.#refuse(needs);
    if (busy) this.#draw();
  }

  /**
   * @param {View} view
   * @param {Happening[]} events
   */
  #arrive(view, events) {
    this.isHeld = false;
    this.#isAdvancing = false;
    this.keepPace();
    const isHome = view.screen.kind === "home";
    if (!isHome || events.length > 0) withdraw(this.refusal);
    if (events.length === 0) return;
    const isConcealed = events.some(({ kind }) => kind === "conceal");
    if (isConcealed) forgetAnnouncements();
    announce(...events.map(({ say }) => say));
    const isKept = this.#hasPicked && this.selection && !isConcealed;
    if (!isKept) this.selected = this.table?.suggested ?? null;
    this.refusal = events.find(({ kind }) => kind === "refusal")?.say ?? "";
    this.report = events.find(({ kind }) => kind === "report")?.say ?? "";
    if (isHome && this.refusal) notify(this.refusal);
  }

  /**
   * Shows any new question, but not during the host's pause, since it would open on top of that.
   */
  #ask() {
    if (!this.#isUnasked || host.paused) return;
    this.#isUnasked = false;
    ask(this.view?.question ?? null, (answer) => this.send(answer));
  }

  /** @param {string} why */
  #refuse(why) {
    this.refusal = why;
    this.report = "";
    announce(why);
    this.#draw();
  }

  #draw() {
    const { table } = this;
    const shown = this.view?.screen;
    muteSound(this.muted);
    showLook(table?.look ?? "usual");
    const isNewTask = table?.primary.id !== this.#drawnPrimary;
    this.#drawnPrimary = table?.primary.id;
    keepingFocus(isNewTask, () => {
      showHome(this);
      render(this.view && screen(this.view.screen, this), byId("screen"));
      render(table?.score && scoreSheet(table.score), byId("score-sheet"));
      render(table && menu(table, this), byId("menu-items"));
      render(table?.showMe && supposition(table.showMe), byId("show-me-lines"));
      render(shown?.kind === "review" ? waysToShare(shown, this) : null, byId("ways-to-share"));
      render(table?.lastTrick && lastTrick(table.lastTrick), byId("last-trick-cards"));
      render(table?.lastTrick && html`${table.lastTrick.title}`, byId("last-trick-title"));
    });
    returnDropped();
    pointAt(table?.pointed);
    const hasRules = shown?.kind === "custom" || shown?.kind === "scorepad";
    fitHelp(hasRules ? shown.rules : table?.score?.switches);
    placeCallout();
  }
}
