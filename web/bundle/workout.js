// Plays the engine through its bridge, to make it import all that it ever will.

/** @import { Application } from "../src/engine/boot.js" */
/** @import { Command, Reply, View } from "../src/protocol.js" */

/** @param {Application} application */
export function workOut(application) {
  let view = 0;
  /** @type {Pick<Reply, "events">} */
  let last = { events: [] };

  /**
   * @param {Command} command
   * @param {Record<string, string>} stored
   */
  function send(command, stored = {}) {
    const usual = { seeds: ["a", "b"], today: "2026-01-01", lifetime: "lasting", isHidden: false };
    const browser = { ...usual, view, stored, unsaved: {} };
    let text = application.receive(JSON.stringify({ command, browser }));
    while (text === "") text = application.step();
    if (!text) throw new Error(`The engine did not answer "${command.type}".`);
    const reply = /** @type {Reply} */ (JSON.parse(text));
    const error = reply.events.find(({ kind }) => kind === "error");
    if (error) throw new Error(JSON.stringify(error));
    view = reply.view.number;
    last = reply;
    return reply.view;
  }

  function idle() {
    while (application.step() !== undefined);
    return send({ type: "sync" });
  }

  const go = (/** @type {string} */ to) => send({ type: "go", to });

  /** @param {View} shown */
  function playOut(shown, steps = Infinity) {
    for (let step = 0; step < steps; step++) {
      const { screen: table, wait } = shown;
      if (table.kind !== "table") throw new Error(`Play has left the table for ${table.kind}.`);
      if (["result", "solved", "failed"].includes(table.panel?.kind ?? "")) break;
      if (table.yourTurn && step < 12)
        for (const type of /** @type {const} */ (["hint", "chances"])) send({ type });
      const move = (table.suits[0] ?? table.hand.find((card) => !card.why))?.id;
      if (wait !== null) shown = send({ type: "advance" });
      else shown = send(move ? { type: "move", move } : { type: "continue" });
    }
    return shown;
  }

  const damaged = { "match/v1": "{ damaged", "studies/v1": "{ damaged" };
  send({ type: "arrive", to: "home" }, damaged);
  send({ type: "prefer", choices: { level: "beginner" } });
  const review = playOut(send({ type: "new_match" })).address.replace("result", "review");
  go(review);
  const { screen: summary } = idle();
  if (summary.kind !== "review") throw new Error("The match has no review.");
  for (const { command } of summary.shares) {
    if (command.type === "share") send({ type: "open", text: command.fragment });
    if (command.type === "save") send({ type: "open", text: command.text });
  }
  for (const place of [`${review}/2`, "statistics", "strategy/save_trumps"]) go(place);
  for (const place of ["problems", "coach"]) playOut(go(place), 3);
  go("problem");
  send({ type: "open", text: "%23deal=damaged%E2%80%9D" });
  // A file in each encoding that Python can tell from its first bytes.
  for (const start of ["efbbbf", "fffe", "fffe0000", "7b00", "007b", "7b000000", "0000007b"]) {
    send({ type: "open_file", text: Buffer.from(start, "hex").toString("base64") });
  }
  go("cup");
  playOut(send({ type: "series_match", table: 1 }));
  idle();
  go("next");
  go("daily");
  playOut(go("daily-study"));
  send({ type: "back_up" });
  for (const event of last.events) {
    if (event.kind === "backup") send({ type: "open", text: event.save.text });
  }
  playOut(go("lesson"), 3);
  go("custom");
  send({ type: "edit_setup", rules: { players: 2 }, seat: 0, name: "Zoë" });
  send({ type: "edit_setup", seat: 1, level: null, name: "דן" });
  send({ type: "start_scorepad" });
  send({ type: "answer", seats: [] });
  go("custom");
  playOut(send({ type: "start" }));
  const shelf = go("studies").screen;
  for (const { next } of shelf.kind === "shelf" ? shelf.books : []) {
    if (next?.command.type === "go") playOut(send(next.command));
    send({ type: "explain" });
  }

  // Reporting an error takes modules of its own.
  try {
    Reflect.apply(application.receive, null, []);
  } catch (error) {
    if (String(error).includes("TypeError")) return;
    throw error;
  }
  throw new Error("The engine accepted a call with no message.");
}
