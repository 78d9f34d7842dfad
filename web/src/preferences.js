// Settings are plain inputs in the page's fixed markup. The engine checks and keeps them.

import { byId } from "./dom.js";
import { peek } from "./store.js";

/** @import { Choices, Command } from "./protocol.js" */

const EVENING_WHEN = {
  afternoon: "not all",
  evening: "all",
  system: "(prefers-color-scheme: dark)",
};

/** @param {unknown} theme */
function showTheme(theme) {
  const [, media] = Object.entries(EVENING_WHEN).find(([name]) => name === theme) ?? [];
  const sheet = byId("evening", HTMLStyleElement);
  if (media && media !== sheet.media) sheet.media = media;
}

/** @param {(command: Command) => void} transmit */
export function watchPreferences(transmit) {
  // The theme cannot wait for the engine, or the page would change colour on each visit.
  showTheme(peek("preferences/v1")?.theme);
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.closest("[data-preferences]")) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    transmit({ type: "prefer", choices: { [target.name]: value } });
  });
}

/** @param {Choices} preferences */
export function showPreferences(preferences) {
  showTheme(preferences.theme);
  const { classList } = document.documentElement;
  classList.toggle("four-colours", preferences.four_colours === true);
  classList.toggle("no-shortcuts", preferences.shortcuts === false);
  for (const input of document.querySelectorAll("[data-preferences] input")) {
    if (!(input instanceof HTMLInputElement)) continue;
    const value = Reflect.get(preferences, input.name);
    input.checked = value === true || value === input.value;
  }
}

/** @param {string} look */
export function showLook(look) {
  // Setting it, even to the same value, would restyle the whole page.
  if (document.body.dataset.look !== look) document.body.dataset.look = look;
}
