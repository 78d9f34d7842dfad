// Settings are plain inputs in the page's fixed markup. The engine checks and keeps them.

/** @import { Command, Preferences } from "./view.js" */

/** @param {(command: Command) => void} transmit */
export function watchPreferences(transmit) {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.closest("[data-preferences]")) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    transmit({ type: "prefer", name: target.name, value });
  });
}

/** @param {Preferences} preferences */
export function showPreferences(preferences) {
  const { classList } = document.documentElement;
  classList.toggle("four-colours", preferences.four_colours === true);
  classList.toggle("no-shortcuts", preferences.shortcuts === false);
  for (const input of document.querySelectorAll("[data-preferences] input")) {
    if (!(input instanceof HTMLInputElement)) continue;
    const value = preferences[input.name];
    input.checked = value === true || value === input.value;
  }
}
