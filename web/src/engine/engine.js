import { readPayload } from "./payload.js";

/** @import { Report } from "./worker.js" */
/** @import { Reply } from "../view.js" */

/**
 * @typedef {object} Listener
 * @property {(stage: "download" | "python" | "ready", share?: number) => void} progress
 * @property {(reply: Reply) => void} reply
 * @property {(cause: string) => void} fault
 */

/**
 * Starts the engine in its worker. Commands sent before it is ready wait their turn.
 * @param {Listener} listener
 * @returns {(command: object) => void} Sends a command.
 */
export function startEngine(listener) {
  // Chromium refuses a module worker from a blob in a local file or a sandbox.
  const url = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
  const worker = new Worker(url, { type: "module" });

  worker.onerror = (error) => listener.fault(error.message || "The worker could not start.");
  worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if ("reply" in data) listener.reply(JSON.parse(data.reply));
    else if ("fault" in data) listener.fault(data.fault);
    else listener.progress(data.stage);
  };
  readPayload((piece, share) => {
    worker.postMessage(piece);
    listener.progress("download", share);
  }).catch((error) => listener.fault(error.message));

  return (command) => worker.postMessage(JSON.stringify(command));
}
