import { html, nothing } from "lit-html";
import { all } from "../dom.js";
import { smallCard } from "./card.js";
import { chart } from "./chart.js";
import { emblem } from "./emblem.js";
import { commandButton, listing } from "./listing.js";
import { offer } from "./sharing.js";

/** @import { Page } from "../page.js" */
/** @import { Review, ReviewRow } from "../view.js" */

const MARGIN = 8;

/**
 * @param {Review} review
 * @param {Page} page
 */
export function reviewScreen(review, page) {
  const { at, steps, canPractise, offers } = review;
  const goTo = (/** @type {number} */ step) => page.send({ type: "go_to", step });
  const content = html`
    <div class="leaves review">
      <section class="leaf">${judged(review, page, goTo)}</section>
      <section class="leaf step">${shownStep(review)}</section>
      <section class="leaf"><h2>Share</h2>${offers.map(offer)}</section>
    </div>`;
  /** @type {(label: string, step: number, key: string) => unknown} */
  const pager = (label, step, key) => html`
    <button type="button" class="button ${key ? "primary" : ""}" data-key=${key}
      aria-disabled=${step < 0 || step >= steps} @click=${() => turnTo(step)}>${label}</button>`;
  /** @param {number} step */
  function turnTo(step) {
    goTo(step);
    showStep();
  }
  const practise = canPractise ? {} : { why: "You had no choice to make in this step." };
  const footer = html`
    ${pager("Back", at - 1, "")}
    ${commandButton({ label: "Try from here", command: { type: "practise" }, ...practise }, page)}
    ${pager("Next", at + 1, "c")}`;
  return listing("Review", content, page, footer);
}

/** Scrolls the step to the top, since its height is not known until the engine has answered. */
function showStep() {
  const [step] = all(".review .step");
  const pane = step?.closest(".scrolls");
  if (step && pane) {
    pane.scrollTop += step.getBoundingClientRect().top - pane.getBoundingClientRect().top - MARGIN;
  }
}

/**
 * @param {Review} review
 * @param {Page} page
 * @param {(step: number) => void} goTo
 */
function judged({ seats, progress, findings, at }, page, goTo) {
  const whose = seats.map(
    ({ seat, name, chosen }) => html`
      <button type="button" class="button ${chosen ? "suggested" : ""}" aria-pressed=${chosen}
        @click=${() => page.send({ type: "go_to", seat })}>${name}</button>`,
  );
  const heading = html`
    <h2>You or the cards?</h2>
    ${whose.length > 0 ? html`<div class="wrap" role="group" aria-label="Whose review">${whose}</div>` : nothing}`;
  if (!findings) {
    return html`${heading}
      <p id="weighing">Weighing your choices…</p>
      <progress value=${progress ?? 0} aria-labelledby="weighing"></progress>`;
  }
  const { verdict, key, hasEnding, points } = findings;
  const toKey = () => {
    if (key) goTo(key.step);
    showStep();
  };
  const ending = { label: "Find the trick that you missed", command: { type: "study_ending" } };
  return html`${heading}
    <div>${verdict}</div>
    ${
      key &&
      html`<button type="button" class="button" @click=${toKey}>
        <span>The choice that mattered most <small>${key.place}</small></span>
      </button>`
    }
    ${hasEnding ? commandButton({ ...ending, detail: "With open hands, one was certain" }, page) : nothing}
    ${chart(points, at, goTo)}`;
}

/** @param {Review} review */
const shownStep = ({ step: { title, trump, text, rows, note, isMistake } }) => html`
  <h2>${title}</h2>
  <p>${trump ? `${trump}.` : ""} ${text}</p>
  <div class="note ${isMistake ? "mistake" : ""}">${note}</div>
  ${rows.map(row)}`;

/** @param {ReviewRow} row */
const row = ({ seat, name, isDog, cards, mark }) => html`
  <div class="holding" role="group" aria-label=${name}>
    ${emblem(isDog ? "dog" : seat)}
    <span class="who">
      <b class="name">${name}</b>
      ${mark ? html`<span class="tag mark">${mark}</span>` : nothing}
    </span>
    <span class="open">
      ${cards.map((card) =>
        card.played
          ? html`<span class="laid"><span class="unseen">played</span>${smallCard(card)}</span>`
          : smallCard(card),
      )}
    </span>
  </div>`;
