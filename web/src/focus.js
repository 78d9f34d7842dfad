import { all, isShown } from "./dom.js";

/** @param {HTMLElement | undefined} element */
export const focus = (element) => element?.focus({ preventScroll: true });

/**
 * Runs a render. If that takes the focused control away, focus goes to the screen's main one.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const before = document.activeElement;
  draw();
  // With nothing focused, taking focus could pull it from a page that embeds this one.
  if (!(before instanceof HTMLElement) || before === document.body) return;
  if (before.isConnected && isShown(before)) focus(before);
  else focus(all("main .primary").find(isShown));
}

/**
 * Moves focus one step round a ring of controls.
 * @param {HTMLElement[]} ring
 * @param {1 | -1} step
 */
export function walk(ring, step) {
  const at = ring.findIndex((control) => control.contains(document.activeElement));
  const start = step === 1 ? 0 : -1;
  const control = ring.at(at < 0 ? start : (at + step) % ring.length);
  focus(control);
  if (control) reveal(control);
}

/**
 * Scrolls a list to show a control. `scrollIntoView` would scroll a host page too.
 * @param {HTMLElement} control
 */
function reveal(control) {
  const pane = control.closest(".scrolls");
  if (!pane) return;
  const [inner, outer] = [control.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
