import { all } from "../dom.js";

/**
 * Shows the passages of Help that hold under a table's rules. Each names the rule that it needs
 * on (`data-with`) or off (`data-without`). Away from a table, Help is as it was written.
 * @param {Record<string, unknown> | undefined} switches
 */
export function fitHelp(switches) {
  for (const passage of all("#help :is([data-with], [data-without])")) {
    const { with: on, without: off = "" } = passage.dataset;
    passage.dataset.written ??= String(passage.hidden);
    const holds = on ? switches?.[on] : !switches?.[off];
    passage.hidden = switches ? !holds : passage.dataset.written === "true";
  }
}
