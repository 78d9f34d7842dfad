// What kind of browser this is, in the few places where no feature test can tell.

/** @import { Lifetime } from "./protocol.js" */

export const isFramed = parent !== window;

// The HTML standard fixes `vendor` for each engine. Every browser on an iPhone or iPad is WebKit.
export const isWebKit = navigator.vendor === "Apple Computer, Inc.";
const isGecko = navigator.vendor === "";
const isBrave = "brave" in navigator;

// An app on an iPhone's Home Screen does not match this query (WebKit bug 264218).
let isPersistent =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Asks for persistent storage, except in Firefox, which would prompt the player. */
export async function askToPersist() {
  if (isGecko || isFramed) return;
  isPersistent = (await navigator.storage?.persist?.().catch(() => false)) || isPersistent;
}

/**
 * Returns how long storage lasts. WebKit clears it unasked: see webkit.org/tracking-prevention.
 * Brave clears a cross-site frame's: see brave.com/privacy-updates/7-ephemeral-storage.
 * @returns {Lifetime}
 */
export function storageLifetime() {
  if (!(isWebKit || isBrave) || isPersistent || location.protocol === "file:") return "lasting";
  const isGuest = [...location.ancestorOrigins].some((origin) => origin !== location.origin);
  if (isGuest) return "until_quit";
  return isWebKit ? "until_unused" : "lasting";
}
