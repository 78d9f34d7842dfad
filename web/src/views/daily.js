import { html } from "lit-html";
import { commandButton, listing } from "./listing.js";

/** @import { Page } from "../page.js" */
/** @import { Daily } from "../view.js" */

/**
 * @param {Daily} daily
 * @param {Page} page
 */
export function dailyScreen({ date, streak, deal, study, more }, page) {
  const content = html`
    <p class="lede">${date}. ${streak}</p>
    <div class="leaves">
      <section class="leaf">
        <h2>Today</h2>
        <button type="button" class="button primary" data-command="daily_deal">Daily deal</button>
        <p>${deal}</p>
        <button type="button" class="button primary" data-command="daily_study">Daily study</button>
        <p>${study}</p>
      </section>
      <section class="leaf">
        <h2>Another study</h2>
        <p>Draw one that you have not solved yet.</p>
        ${more.map((choice) => commandButton({ ...choice, label: `Another study: ${choice.label}` }, page))}
      </section>
    </div>`;
  return listing("Daily play", content, page);
}
