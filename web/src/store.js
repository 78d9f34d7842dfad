/** @import { Reply } from "./protocol.js" */

// Keys are prefixed, since game portals serve many games from one origin.
const PREFIX = "knockout-whist/";

/** Carries text between localStorage and the engine, which alone knows what it means. */
export class Store {
  /** Whether storage cannot be used at all here. */
  isBlocked = false;
  /** @type {Map<string, string>} What storage held when it was last looked at. */
  #seen = new Map();
  /** @type {Map<string, string | null>} What the engine wrote and storage has yet to take. */
  #unwritten = new Map();
  /** @type {Set<string>} Keys to send to the engine again, as when its write was turned down. */
  #refused = new Set();
  /** @type {Map<string, string>} Writes that another tab forestalled, for the engine to merge. */
  #unsaved = new Map();
  #onBlocked;

  /** @param {() => void} onBlocked Called the first time that storage cannot be used at all. */
  constructor(onBlocked) {
    this.#onBlocked = () => {
      if (!this.isBlocked) onBlocked();
      this.isBlocked = true;
    };
  }

  /** Whether there are writes for which storage has no room. */
  get isFull() {
    return this.#unwritten.size > 0 && !this.isBlocked;
  }

  /** Returns the values that have changed since the engine was told, and those left unsaved. */
  changes() {
    const now = this.#read();
    const changed = this.#changedIn(now);
    if (changed.some((key) => this.#unwritten.has(key))) this.#handBack(this.#unwritten);
    // What another tab has removed, as by erasing, must not come back.
    for (const key of changed) if (!now.has(key)) this.#unsaved.delete(key);
    const news = [...changed, ...this.#refused].map((key) => [key, this.#value(key, now)]);
    const unsaved = Object.fromEntries(this.#unsaved);
    this.#seen = now;
    this.#refused.clear();
    this.#unsaved.clear();
    return { stored: Object.fromEntries(news), unsaved };
  }

  /**
   * Makes the next `changes` report every key, written or not, for an engine that has restarted.
   */
  forgetWhatWasTold() {
    this.#refused = new Set([...this.#seen.keys(), ...this.#unwritten.keys()]);
  }

  /**
   * Makes all of a reply's writes or none, so that storage always holds a whole state of the game.
   * Writes that do not fit wait here, and are tried again with the next ones.
   * @param {Reply} reply
   * @param {boolean} mustFit Whether to turn the writes down instead, if they do not fit.
   * @returns {"taken" | "forestalled" | "too large"}
   */
  write({ erased, writes }, mustFit) {
    for (const key of erased) {
      this.#unwritten.delete(key);
      this.#putAll(new Map([[key, null]]));
    }
    if (writes.length + erased.length === 0) return "taken";
    const now = this.#read();
    const due = new Map(this.#unwritten);
    for (const [key, , after] of writes) due.set(key, after);
    if (
      writes.some(([key, before]) => this.#value(key, now) !== before) ||
      this.#changedIn(now).some((key) => this.#unwritten.has(key))
    ) {
      for (const [key] of writes) this.#refused.add(key);
      this.#handBack(mustFit ? this.#unwritten : due);
      return "forestalled";
    }
    const isStored = this.#putAll(due);
    if (mustFit && !isStored && !this.isBlocked) {
      for (const [key] of writes) this.#refused.add(key);
      return "too large";
    }
    this.#unwritten = isStored ? new Map() : due;
    return "taken";
  }

  /**
   * Gives up all the waiting writes together, since only the engine can join them to another tab's.
   * @param {Map<string, string | null>} texts
   */
  #handBack(texts) {
    for (const [key, text] of texts) {
      this.#refused.add(key);
      if (text !== null) this.#unsaved.set(key, text);
    }
    this.#unwritten = new Map();
  }

  /** @param {Map<string, string>} now */
  #changedIn(now) {
    const keys = new Set([...now.keys(), ...this.#seen.keys()]);
    return [...keys].filter((key) => now.get(key) !== this.#seen.get(key));
  }

  /**
   * @param {string} key
   * @param {Map<string, string>} stored
   */
  #value(key, stored) {
    return (this.#unwritten.has(key) ? this.#unwritten : stored).get(key) ?? null;
  }

  /**
   * @param {Map<string, string | null>} texts
   * @returns {boolean} Whether all were stored. If not, storage is put back as it was.
   */
  #putAll(texts) {
    // Removals come last, so that nothing is removed before its replacement is stored.
    const inOrder = [...texts].sort(([, a], [, b]) => Number(a === null) - Number(b === null));
    /** @type {[string, string | null][]} */
    const undo = [];
    try {
      for (const [key, text] of inOrder) {
        const before = localStorage.getItem(PREFIX + key);
        put(key, text);
        undo.unshift([key, before]);
      }
    } catch (error) {
      for (const [key, before] of undo) put(key, before);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!isFull) this.#onBlocked();
      return false;
    }
    for (const [key, text] of texts) {
      if (text === null) this.#seen.delete(key);
      else this.#seen.set(key, text);
    }
    return true;
  }

  #read() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return new Map(
        ours.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]),
      );
    } catch {
      this.#onBlocked();
      return this.#seen;
    }
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** @param {() => void} listener Called when another tab has written. */
export function onStoreChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}

/**
 * Returns a stored value, unchecked, for use before the engine has started.
 * @param {string} key
 * @returns {Record<string, unknown> | null}
 */
export function peek(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
