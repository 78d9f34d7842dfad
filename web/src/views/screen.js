import { dailyScreen } from "./daily.js";
import { playScreen } from "./play.js";
import { reviewScreen } from "./review.js";
import { setupScreen } from "./setup.js";
import { shelf } from "./shelf.js";
import { statisticsScreen } from "./statistics.js";

/** @import { Page } from "../page.js" */

/**
 * Whichever screen the view is of. Home is fixed markup, and has nothing here.
 * @param {Page} page
 */
export function screen(page) {
  const { table, books, setup, review, daily, statistics } = page.view ?? {};
  if (table) return playScreen(table, page);
  if (books) return shelf(books, page);
  if (setup) return setupScreen(setup, page);
  if (review) return reviewScreen(review, page);
  if (daily) return dailyScreen(daily, page);
  return statistics && statisticsScreen(statistics, page);
}
