// Text on its way in: a link, a record or a backup, whether typed, pasted, chosen or dropped.

import { closeDialogs, openDialog } from "./dialogs.js";
import { byId } from "./dom.js";

/** @import { Command } from "./protocol.js" */

// The engine refuses over 5 MB, and needs only a little more than that to say so.
const MOST_BYTES = 5.1 * 1024 ** 2;

/** @param {(command: Command) => void} send */
export function watchForOpening(send) {
  /** @param {Command} command */
  function open(command) {
    closeDialogs();
    send(command);
  }
  const openText = (/** @type {string} */ text) =>
    open({ type: "open", text: text.slice(0, MOST_BYTES) });
  /** @param {File | undefined} file */
  function openFile(file) {
    const reader = new FileReader();
    reader.onload = () => open({ type: "open_file", text: `${reader.result}`.split(",")[1] ?? "" });
    if (file) reader.readAsDataURL(file.slice(0, MOST_BYTES));
  }

  // Not a form, which a sandbox may forbid from being sent.
  const field = byId("open-text", HTMLInputElement);
  byId("open").onclick = () => openText(field.value);
  field.onkeyup = ({ key }) => key === "Enter" && openText(field.value);
  const chooser = byId("open-file", HTMLInputElement);
  chooser.onchange = () => {
    openFile(chooser.files?.[0]);
    chooser.value = "";
  };
  byId("back-up").onclick = () => open({ type: "back_up" });
  byId("erase").onclick = () => open({ type: "erase" });

  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !byId("home").hidden && !openDialog()) openText(text);
  });
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    if (openDialog()?.id !== "paused") openFile(event.dataTransfer?.files[0]);
  });
}
