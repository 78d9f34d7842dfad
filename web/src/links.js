// Shared matches travel in the fragment of an address, which no server ever sees.

/** @import { Command } from "./view.js" */

/**
 * A local file or a sandbox has no address worth sending, so there the fragment stands alone.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  const isPublic = location.protocol.startsWith("http") && window.origin !== "null";
  return (isPublic ? location.origin + location.pathname : "") + fragment;
}

/** @param {(command: Command) => void} send */
export function followLinks(send) {
  function follow() {
    if (!/^#(deal|review)=/.test(location.hash)) return;
    send({ type: "open", text: location.hash });
    // Or a reload would open it again, over the match that it started.
    history.replaceState(null, "", location.href.split("#")[0]);
  }
  addEventListener("hashchange", follow);
  follow();
}
