/** @import { Reply } from "./protocol.js" */

// Game portals serve many games from one origin.
const PREFIX = "knockout-whist/";

/** Carries text between localStorage and the engine, which alone knows what it means. */
export class Store {
  hasFailed = false;
  /** @type {Map<string, string>} What storage held when it was last looked at. */
  #seen = new Map();
  /** @type {Map<string, string | null>} What the engine wrote and storage had no room for. */
  #unwritten = new Map();
  /** @type {Set<string>} Keys on which the engine is wrong, since its write was turned down. */
  #refused = new Set();
  #onFailure;

  /** @param {() => void} onFailure Called the first time that storage cannot be used. */
  constructor(onFailure) {
    this.#onFailure = () => {
      if (!this.hasFailed) onFailure();
      this.hasFailed = true;
    };
  }

  /** What the engine has yet to be told. */
  changes() {
    const now = this.#read();
    const keys = new Set([...now.keys(), ...this.#seen.keys()]);
    const changed = [...keys].filter((key) => now.get(key) !== this.#seen.get(key));
    for (const key of changed) this.#unwritten.delete(key);
    const news = [...changed, ...this.#refused].map((key) => [key, this.#value(key, now)]);
    this.#seen = now;
    this.#refused.clear();
    return Object.fromEntries(news);
  }

  /** For an engine that starts afresh: it must be told everything, written or not. */
  forgetWhatWasTold() {
    this.#refused = new Set([...this.#seen.keys(), ...this.#unwritten.keys()]);
  }

  /**
   * Makes all of a reply's writes or, if another tab has got to one of the keys first, none.
   * @param {Reply} reply
   * @returns {boolean} Whether they were taken.
   */
  write({ erased, writes }) {
    for (const key of erased) {
      this.#unwritten.delete(key);
      this.#put(key, null);
    }
    const now = this.#read();
    if (writes.some(([key, before]) => this.#value(key, now) !== before)) {
      for (const [key] of writes) this.#refused.add(key);
      return false;
    }
    for (const [key, , after] of writes) {
      // To the back of the queue, so that it still follows what the engine put before it.
      this.#unwritten.delete(key);
      this.#unwritten.set(key, after);
    }
    // In order, stopping at a failure, so that nothing is removed before its copy is safe.
    for (const [key, text] of this.#unwritten) {
      if (!this.#put(key, text)) break;
      this.#unwritten.delete(key);
    }
    return true;
  }

  /**
   * @param {string} key
   * @param {Map<string, string>} stored
   */
  #value(key, stored) {
    return (this.#unwritten.has(key) ? this.#unwritten : stored).get(key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #put(key, text) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    } catch {
      this.#onFailure();
      return false;
    }
    if (text === null) this.#seen.delete(key);
    else this.#seen.set(key, text);
    return true;
  }

  #read() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return new Map(
        ours.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]),
      );
    } catch {
      this.#onFailure();
      return this.#seen;
    }
  }
}

/** @param {() => void} listener Called when another tab has written. */
export function onStoreChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}

/**
 * A stored value, unchecked, for the moments before the engine has started.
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
