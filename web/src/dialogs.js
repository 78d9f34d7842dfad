import { all, byId } from "./dom.js";

/** @import { Command, Question } from "./view.js" */

/** The dialog on top. One that can open over another comes after it in the markup. */
export const openDialog = () => all("dialog[open]").at(-1);

/**
 * Wires the buttons that open and close dialogs.
 * @param {() => void} onToggle
 */
export function watchDialogs(onToggle) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
    if (opens) {
      byId(opens, HTMLDialogElement).showModal();
      onToggle();
    }
    if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  });
  document.addEventListener("close", onToggle, { capture: true });
}

/**
 * Puts the engine's question, if it has one, and sends back the answer.
 * @param {Question | null} question
 * @param {(command: Command) => void} send
 */
export function ask(question, send) {
  const dialog = byId("question", HTMLDialogElement);
  if (!question || dialog.open) return;
  byId("question-title").textContent = question.title;
  byId("question-text").textContent = question.text;
  const agree = byId("question-agree");
  agree.textContent = question.label;

  /** @type {Command} */
  let answer = { type: "dismiss" };
  agree.onclick = () => {
    answer = question.command;
    dialog.close();
  };
  dialog.onclose = () => send(answer);
  dialog.showModal();
}
