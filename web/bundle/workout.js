// Plays the engine through its bridge, to make it import all that it ever will.

/** @import { Application } from "../src/engine/boot.js" */
/** @import { Command, Reply, View } from "../src/view.js" */

/** @param {Application} application */
export function workOut(application) {
  let number = 0;

  /** @param {Command & { stored?: Record<string, string> }} command */
  function send(command) {
    let text = application.receive(
      JSON.stringify({ ...command, view: number, seeds: ["a", "b"], today: [2026, 1, 1] }),
    );
    while (text === "") text = application.step();
    if (!text) throw new Error(`The engine did not answer "${command.type}".`);
    const { view } = /** @type {Reply} */ (JSON.parse(text));
    number = view.number;
    return view;
  }

  /** @param {View} view */
  function playOut({ table }, steps = Infinity) {
    while (
      steps-- > 0 &&
      table &&
      !["result", "solved", "failed"].includes(table.panel?.kind ?? "")
    ) {
      if (table.yourTurn) send({ type: "hint" });
      const move = (table.suits[0] ?? table.hand.find((card) => !card.why))?.id;
      ({ table } = send(table.auto ? { type: "advance" } : { ...table.primary.command, move }));
    }
  }

  send({ type: "home", stored: { "match/v1": "{ damaged", "studies/v1": "{ damaged" } });
  send({ type: "prefer", name: "level", value: "expert" });
  playOut(send({ type: "new_match" }));
  let { review } = send({ type: "review" });
  while (!review?.findings) ({ review } = send({ type: "advance" }));
  for (const { fragment, text } of review.offers) send({ type: "open", text: fragment ?? text });
  send({ type: "open", text: "#deal=damaged" });
  send({ type: "daily" });
  playOut(send({ type: "daily_study" }));
  send({ type: "open", text: send({ type: "statistics" }).statistics?.offer.text });
  playOut(send({ type: "lesson" }), 3);
  send({ type: "custom" });
  const setup = { rules: { players: 2 }, levels: [null, null], names: ["Zoë", "דן"] };
  playOut(send({ type: "start", setup, remember: true, confirmed: true }));
  for (const { next } of send({ type: "studies" }).books ?? []) {
    if (next) playOut(send(next.command));
    send({ type: "explain" });
  }

  // Reporting an error takes modules of its own.
  try {
    application.receive("{}");
  } catch (error) {
    if (String(error).includes("KeyError")) return;
    throw error;
  }
  throw new Error("The engine accepted a command with no type.");
}
