// Game portals serve many games from one origin.
const PREFIX = "knockout-whist/";

/** Carries text between localStorage and the engine, which alone knows what it means. */
export class Store {
  /** @type {Map<string, string>} What storage held when it was last looked at. */
  #seen = new Map();
  /** @type {Map<string, string | null>} */
  #unwritten = new Map();
  #onFailure;

  /** @param {() => void} onFailure Called the first time that storage cannot be used. */
  constructor(onFailure) {
    this.#onFailure = () => {
      this.#onFailure = () => {};
      onFailure();
    };
  }

  /** What has changed since the last call, other than by `write`. */
  changes() {
    const now = this.#read();
    const keys = new Set([...now.keys(), ...this.#seen.keys()]);
    const changed = [...keys].filter((key) => now.get(key) !== this.#seen.get(key));
    this.#seen = now;
    return Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
  }

  /** All that an engine starting afresh must be told, whether or not it could be written. */
  everything() {
    this.#seen = this.#read();
    return Object.fromEntries([...this.#seen, ...this.#unwritten]);
  }

  /** @param {Record<string, string | null>} changes */
  write(changes) {
    for (const [key, text] of Object.entries(changes)) this.#unwritten.set(key, text);
    // In order, stopping at a failure, so that nothing is replaced before its copy is safe.
    try {
      for (const [key, text] of this.#unwritten) {
        this.#put(key, text);
        this.#unwritten.delete(key);
      }
    } catch {
      this.#onFailure();
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #put(key, text) {
    if (text === null) {
      localStorage.removeItem(PREFIX + key);
      this.#seen.delete(key);
    } else {
      localStorage.setItem(PREFIX + key, text);
      this.#seen.set(key, text);
    }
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
