// The one rule against stray taps: whatever is pressed, its spot is covered for half a second, on
// the screen or on the keyboard. A control marked `data-repeats` makes no move, and lays no cover.

import { all } from "./dom.js";

const COVER_MS = 500;
const REACH = 28;
const CONTROLS = "button, summary, [data-collects], label:has([type=checkbox], [type=radio])";

/** @typedef {{ x: number, y: number, key: string, time: number }} Press */

/** @type {Press} What is behind the next click: a finger or a mouse, unless it has a key. */
let press = { x: 0, y: 0, key: "", time: 0 };
/** @type {{ press: Press, since: number } | null} */
let covered = null;
let timer = 0;

export function watchForStrays() {
  const first = { capture: true };
  addEventListener("pointerdown", onPointer, first);
  addEventListener("keydown", onKey, first);
  addEventListener("click", onClick, first);
}

/** @param {PointerEvent} event */
function onPointer({ x, y, timeStamp }) {
  press = { x, y, key: "", time: timeStamp };
}

/** @param {KeyboardEvent} event */
function onKey({ key, timeStamp }) {
  press = { ...press, key, time: timeStamp };
  if (key !== covered?.press.key) covered = null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  // The arrows click on one radio button after another.
  if (!control || (press.key && !control.matches("button"))) return;
  // A screen reader's click may have no press behind it, and an old one is not its own.
  if (event.timeStamp - press.time < COVER_MS && isStray()) {
    event.stopPropagation();
    event.preventDefault();
  } else if (!control.matches("[data-repeats]")) {
    covered = { press, since: event.timeStamp };
    cover();
  }
}

/** By when it was made, since a busy phone may come to a tap only after the cover has lifted. */
function isStray() {
  if (!covered || covered.press === press || covered.press.key !== press.key) return false;
  const gap = press.time - covered.since;
  const distance = Math.hypot(press.x - covered.press.x, press.y - covered.press.y);
  return gap >= 0 && gap < COVER_MS && distance <= REACH;
}

function cover() {
  uncover();
  // An open dialog lies above all else, so each needs a cover of its own.
  for (const layer of all("body, dialog")) {
    const patch = Object.assign(document.createElement("div"), { className: "cover" });
    patch.style.cssText = `left: ${press.x}px; top: ${press.y}px; width: ${2 * REACH}px`;
    // It takes no focus, and a touch that outlasts it still makes no click.
    for (const type of ["mousedown", "touchstart"]) {
      patch.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    layer.append(patch);
  }
  timer = window.setTimeout(uncover, COVER_MS);
}

function uncover() {
  clearTimeout(timer);
  for (const patch of all(".cover")) patch.remove();
}
