// Keeps the screen awake, for a phone that lies untouched on the table through a hand.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * A browser lets go of the lock when the page is hidden, so this is called again on its return.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    // It is refused in a frame without permission, or on a low battery.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    return;
  }
  lock?.then((held) => held?.release());
  lock = undefined;
}
