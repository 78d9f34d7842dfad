// The connection to the engine. It adds what only a browser knows, and restarts after a crash.

import { storageLifetime } from "./browser.js";
import { today } from "./calendar.js";
import { byId } from "./dom.js";
import { startEngine } from "./engine/engine.js";
import { notify, withdraw } from "./notices.js";
import { Store } from "./store.js";
import { showFault, showProgress } from "./views/start.js";

/** @import { Cause } from "./engine/engine.js" */
/** @import { Command, Reply } from "./protocol.js" */

/** @param {string} id */
const message = (id) => byId(id).textContent.trim();

export class Connection {
  #store = new Store(() => notify(message("no-storage")));
  #post;
  #onReply;
  #onReady;
  #onRestart;
  /** The address of the last view, at which a restarted engine resumes. */
  #lastAddress = "";
  /** Crashes since the player last asked for anything. More than one means a loop. */
  #strikes = 0;
  /** The highest view number so far. A new engine counts on from it. */
  #lastView = 0;

  /**
   * @param {{ onReply: (reply: Reply) => void, onReady: (fallbacks: string[]) => void, onRestart: () => void }} listeners
   */
  constructor({ onReply, onReady, onRestart }) {
    this.#onReply = onReply;
    this.#onReady = onReady;
    this.#onRestart = onRestart;
    this.#post = this.#start();
  }

  get hasStoredAll() {
    return !(this.#store.isFull || this.#store.isBlocked);
  }

  /**
   * @param {Command} command
   * @param {number} view The number of the view that the command answers.
   */
  send(command, view = 0) {
    const isAutomatic = command.type === "advance" || command.type === "sync";
    if (!isAutomatic) this.#strikes = 0;
    this.#transmit(command, view);
  }

  /**
   * @param {Command} command
   * @param {number} view
   */
  #transmit(command, view) {
    /** @type {[string, string]} */
    const seeds = [newSeed(), newSeed()];
    const isHidden = document.hidden;
    const changes = this.#store.changes();
    // Where nothing can be stored at all, the player has been told so already.
    const lifetime = this.#store.isBlocked ? "lasting" : storageLifetime();
    const browser = { view, today: today(), seeds, lifetime, isHidden, ...changes };
    this.#post({ command, browser });
  }

  #start() {
    return startEngine({
      progress: showProgress,
      ready: this.#onReady,
      fault: (cause, detail) => this.#recover(cause, detail),
      reply: (reply) => this.#receive(reply),
    });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#lastView = reply.view.number;
    this.#lastAddress = reply.view.address;
    const restored = reply.events.find((event) => event.kind === "restored");
    const wasFull = this.#store.isFull;
    const outcome = this.#store.write(reply, Boolean(restored));
    if (outcome !== "taken") {
      // Storage refused the writes, so the reply's events are dropped and the engine must resync.
      const say = outcome === "too large" && restored ? restored.ifFull : "";
      this.#onReply({ ...reply, events: say ? [{ kind: "refusal", say }] : [] });
      return this.send({ type: "sync" });
    }
    this.#onReply(reply);
    const hasMoreToLose = reply.events.some(({ kind }) => kind === "settled");
    const backUp = { label: "Back up", press: () => this.send({ type: "back_up" }) };
    if (!this.#store.isFull) withdraw(message("storage-full"));
    else if (!wasFull || hasMoreToLose) notify(message("storage-full"), backUp);
  }

  /**
   * @param {Cause} cause
   * @param {string} [detail]
   */
  #recover(cause, detail) {
    if (cause !== "crash" || ++this.#strikes > 2) return showFault(cause, detail);
    const isLooping = this.#strikes > 1;
    this.#onRestart();
    notify(message("crashed"));
    this.#post = this.#start();
    this.#store.forgetWhatWasTold();
    const at = this.#lastAddress;
    /** @type {Command} */
    const comeBack = isLooping ? { type: "recover", at } : { type: "arrive", to: at };
    this.#transmit(comeBack, this.#lastView);
  }
}

function newSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
