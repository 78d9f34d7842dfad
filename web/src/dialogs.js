import { all, byId } from "./dom.js";
import { focus } from "./focus.js";

/** @import { Command, QuestionView } from "./protocol.js" */

/** Returns the topmost open dialog. One that can open over another follows it in the markup. */
export const openDialog = () => all("dialog[open]").at(-1);

/**
 * Closes dialogs from the top down, except the host's pause, which only the host may lift.
 * @param {number} most
 */
export function closeDialogs(most = Infinity) {
  for (const dialog of all("dialog[open]:not(#paused)").slice(-most)) {
    if (dialog instanceof HTMLDialogElement) dialog.close();
  }
}

/** @type {Element | null} */
let focusedBeforePause = null;

/**
 * A host's pause stops play and input as any dialog does. It is not opened with `showModal`, which
 * would take the keyboard from the host's page.
 * @param {boolean} isPaused
 */
export function showPause(isPaused) {
  const dialog = byId("paused", HTMLDialogElement);
  if (dialog.open === isPaused) return;
  if (isPaused) focusedBeforePause = document.activeElement;
  dialog.open = isPaused;
  document.body.classList.toggle("is-paused", isPaused);
  for (const behind of all("main, #notice")) behind.inert = isPaused;
  if (!isPaused && focusedBeforePause instanceof HTMLElement) focus(focusedBeforePause);
}

/**
 * Wires the buttons that open and close dialogs.
 * @param {() => void} onToggle
 */
export function watchDialogs(onToggle) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    // Close before opening, so that the focus comes back to the menu's own button.
    if (target.closest("[data-closes]")) target.closest("dialog")?.close();
    const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
    if (opens) {
      byId(opens, HTMLDialogElement).showModal();
      onToggle();
    }
  });
  document.addEventListener("close", onToggle, { capture: true });
}

/**
 * Shows the engine's question, if it has one, and sends back the answer.
 * @param {QuestionView | null} question
 * @param {(command: Command) => void} send
 */
export function ask(question, send) {
  const dialog = byId("question", HTMLDialogElement);
  if (!question) {
    // The engine has withdrawn the question, and wants no answer.
    dialog.onclose = null;
    return dialog.close();
  }
  byId("question-title").textContent = question.title;
  byId("question-text").textContent = question.text;
  const agree = byId("question-agree");
  agree.textContent = question.agree;
  agree.className = `button ${question.grave ? "danger" : "primary"}`;

  /** @type {Command} */
  let answer = { type: "dismiss" };
  agree.onclick = () => {
    answer = { type: "confirm" };
    dialog.close();
  };
  dialog.onclose = () => send(answer);
  if (!dialog.open) dialog.showModal();
}
