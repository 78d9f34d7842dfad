import { nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { shownCard } from "./card.js";
import { html } from "./html.js";
import { icon, stars, suitIcon } from "./icon.js";
import { commandButton, listing } from "./listing.js";
import { holdings } from "./panel.js";
import { shownScorecard } from "./scorecard.js";

/** @import { Page } from "../page.js" */
/** @import { Choice, Daily, DailyDeal, DailyStudy, DayView, SuitView } from "../protocol.js" */

/**
 * @param {Daily} daily
 * @param {Page} page
 */
export function dailyScreen(daily, page) {
  const { title, streak, month, earlierMonth, week, earlier, later, deal, study, share } = daily;
  /** @type {(choice: Choice, symbol: string) => unknown} */
  const arrow = (choice, symbol) => html`
    <button type="button" class="tool" aria-label=${choice.label} aria-disabled=${Boolean(choice.why)}
      data-repeats @click=${() => page.press(choice)}>${icon(symbol)}</button>`;
  const content = html`
    <div class="section-cards">
      <section class="section-card calendar">
        <header>${arrow(earlier, "left")}<h2>${title}</h2>${arrow(later, "right")}</header>
        <div class="week" role="group" aria-label="The week">${week.map((one) => day(one, page))}</div>
        <b>${month}</b>
        <p>${streak}</p>
      </section>
      ${theDeal(deal, page)} ${theStudy(study, !deal.isWaiting, page)}
    </div>
    ${earlierMonth && html`<div class="wrap afterword">${commandButton(earlierMonth, page)}</div>`}`;
  const isDone = !deal.isWaiting && study.stars > 0;
  const footer = !share.why && commandButton(share, page, isDone ? "primary" : "");
  return listing("Daily play", content, page, footer);
}

/**
 * @param {DayView} day
 * @param {Page} page
 */
const day = (day, page) => html`
  <button type="button" class=${classMap({ kept: day.counts })}
    aria-pressed=${day.chosen} @click=${() => page.press(day)}>
    <small>${day.weekday}</small> <b>${day.date}</b> <em class="unseen">${day.label}</em>
    <span aria-hidden="true"><i class=${classMap({ done: day.deal })} data-lead=${day.lead ?? nothing}></i>${icon(day.study ? "star" : "no-star")}</span>
  </button>`;

/** @type {(buttons: Choice[], page: Page) => unknown} */
const buttonRow = (buttons, page) =>
  buttons.length > 0
    ? html`<div class="wrap">${buttons.map((one) => commandButton(one, page))}</div>`
    : nothing;

/** @type {(trump: SuitView, cards: unknown) => unknown} */
const picture = (trump, cards) => html`
  <div class="felt">${cards}<p>Trump <span class="pip" role="img" aria-label=${trump.name}>${suitIcon(trump.id)}</span></p></div>`;

/**
 * @param {DailyDeal} deal
 * @param {Page} page
 */
const theDeal = (
  { cards, trump, versus, text, scorecard, buttons: [first, ...rest], isWaiting },
  page,
) => html`
  <section class="section-card part">
    <header><h2>Daily deal</h2>${isWaiting && first ? commandButton(first, page, "primary") : nothing}</header>
    ${versus ? html`<h3>${versus}</h3>` : nothing}
    ${picture(trump, html`<div class="spread" role="group" aria-label="Your first hand">${cards.map(shownCard)}</div>`)}
    <p>${text}</p>
    ${scorecard && shownScorecard(scorecard)}
    ${buttonRow(isWaiting || !first ? rest : [first, ...rest], page)}
  </section>`;

/**
 * @param {DailyStudy} study
 * @param {boolean} isNext
 * @param {Page} page
 */
const theStudy = ({ hands, trump, stars: earned, text, button }, isNext, page) => html`
  <section class="section-card part">
    <header>
      <h2>Daily study</h2>
      ${earned ? stars(earned) : commandButton(button, page, isNext ? "primary" : "")}
    </header>
    ${picture(trump, holdings(hands, "The position"))}
    <p>${text}</p>
    ${buttonRow(earned ? [button] : [], page)}
  </section>`;
