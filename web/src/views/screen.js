import { cupScreen } from "./cup.js";
import { dailyScreen } from "./daily.js";
import { playScreen } from "./play.js";
import { posterScreen } from "./poster.js";
import { reviewScreen } from "./review.js";
import { scorepadScreen } from "./scorepad.js";
import { setupScreen } from "./setup.js";
import { shelf } from "./shelf.js";
import { statisticsScreen } from "./statistics.js";
import { principleScreen, setReportScreen, strategyScreen } from "./strategy.js";

/** @import { Page } from "../page.js" */
/** @import { ScreenView } from "../protocol.js" */

/** @typedef {{ [View in ScreenView as View["kind"]]: View }} ByKind */

/** @type {{ [Kind in keyof ByKind]: (view: ByKind[Kind], page: Page) => unknown }} */
const VIEWS = {
  // Home is fixed markup, so that it shows before the engine has started.
  home: () => null,
  table: playScreen,
  shelf,
  cup: cupScreen,
  custom: setupScreen,
  scorepad: scorepadScreen,
  daily: dailyScreen,
  poster: posterScreen,
  review: reviewScreen,
  statistics: statisticsScreen,
  strategy: strategyScreen,
  principle: principleScreen,
  set: setReportScreen,
};

/**
 * @template {keyof ByKind} Kind
 * @param {ByKind[Kind] & { kind: Kind }} view
 * @param {Page} page
 */
export const screen = (view, page) => VIEWS[view.kind](view, page);
