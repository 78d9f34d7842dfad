// Cards in flight. Only pictures move: the buttons under them are already in their final places.

import { all, byId } from "./dom.js";

/** @import { Happening } from "./protocol.js" */

const FLIGHT_MS = 300;
const DEAL_GAP_MS = 45;
const EASING = "cubic-bezier(.2, .7, .2, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
const find = (selector) => all(`#screen ${selector}`)[0];

/** @param {Happening["seat"]} seat */
const plateOf = (seat) => find(`.seat[data-seat="${seat}"] .plate`);

/**
 * Runs a render, and animates the cards from their old places to their new ones.
 * @param {Happening[]} events
 * @param {number} tempo The factor by which every duration is multiplied.
 * @param {() => void} draw
 */
export function animated(events, tempo, draw) {
  if (events.length === 0 || reducedMotion.matches || document.hidden) return draw();
  const timing = { duration: FLIGHT_MS * tempo, easing: EASING };
  const cards = () => all("#screen .hand .card, #screen .open .card");
  const before = new Map(cards().map((card) => [card.dataset.card, card.getBoundingClientRect()]));
  const isSweep = events.some(({ kind }) => kind === "sweep");
  const ghosts = isSweep ? all("#screen .trick .card").map(ghostOf) : [];
  draw();

  for (const { kind, seat, card, mood } of events) {
    if (kind === "deal") deal(tempo);
    if (kind === "sweep") sweep(ghosts, plateOf(seat), tempo);
    if (kind === "knock") knock(seat, tempo);
    if (mood === "rescued") leap(plateOf(seat), tempo);
    if (kind === "cut") turnOver(all("#screen .rounds [data-card]").at(-1), timing);
    if (kind === "turn") turnOver(find(`.trick [data-card="${card}"]`), timing);
    if (kind === "knockout") topple(plateOf(seat), tempo);
    if (kind !== "play") continue;
    const from = before.get(card) ?? plateOf(seat)?.getBoundingClientRect();
    arrive(find(`.trick [data-card="${card}"]`), from, timing);
    for (const held of cards()) arrive(held, before.get(held.dataset.card), timing, false);
  }
}

/** Lands every card at once, when the player has moved past them. */
export function finishFlights() {
  for (const animation of document.getAnimations()) {
    if (animation.constructor === Animation) animation.finish();
  }
}

/** Brings a staged moment to its last frame, for a player who taps through it. */
export function finishScene() {
  for (const animation of find(".table")?.getAnimations({ subtree: true }) ?? [])
    animation.finish();
}

/** Holds every animation still while the tab is hidden. */
export function followVisibility() {
  for (const animation of document.getAnimations()) {
    if (document.hidden) animation.pause();
    else if (animation.playState === "paused") animation.play();
  }
}

/**
 * The transform that puts one box on the centre of another.
 * @param {DOMRect} box
 * @param {DOMRect} onto
 */
function shift(box, onto) {
  const x = onto.x + onto.width / 2 - box.x - box.width / 2;
  const y = onto.y + onto.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {HTMLElement | undefined} card
 * @param {DOMRect | undefined} from
 * @param {KeyframeAnimationOptions} timing
 */
function arrive(card, from, timing, resize = true) {
  if (!card || !from) return;
  const box = card.getBoundingClientRect();
  const scale = resize ? from.height / box.height : 1;
  card.animate({ transform: [`${shift(box, from)} scale(${scale})`, "none"] }, timing);
}

/** @param {number} tempo */
function deal(tempo) {
  const pack = find(".middle")?.getBoundingClientRect();
  if (!pack) return;
  for (const holder of all("#screen :is(.hand, .open, .backs)")) {
    all(".card", holder).forEach((card, place) => {
      const transform = [`${shift(card.getBoundingClientRect(), pack)} rotate(-25deg)`, "none"];
      const [duration, delay] = [FLIGHT_MS * tempo, place * DEAL_GAP_MS * tempo];
      card.animate(
        { transform, opacity: [0, 1, 1] },
        { duration, delay, easing: EASING, fill: "backwards" },
      );
    });
  }
}

/**
 * A copy of a card that stays on the screen after the render has taken the card away.
 * @param {HTMLElement} card
 */
function ghostOf(card) {
  const { x, y, width } = card.getBoundingClientRect();
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  ghost.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; --card-width: ${width}px`;
  return ghost;
}

/**
 * @param {HTMLElement[]} ghosts
 * @param {HTMLElement | undefined} winner
 * @param {number} tempo
 */
function sweep(ghosts, winner, tempo) {
  const plate = winner?.getBoundingClientRect();
  if (!plate?.width) return;
  byId("flights").append(...ghosts);
  for (const ghost of ghosts) {
    const transform = ["none", `${shift(ghost.getBoundingClientRect(), plate)} scale(.25)`];
    const timing = { duration: 1.3 * FLIGHT_MS * tempo, easing: "ease-in-out" };
    ghost.animate({ transform, opacity: [1, 1, 0] }, timing).onfinish = () => ghost.remove();
  }
}

/**
 * @param {Happening["seat"]} seat
 * @param {number} tempo
 */
function knock(seat, tempo) {
  const rap = { transform: ["none", "translateY(3px) scale(1.12)", "none"] };
  for (const element of [plateOf(seat), find(`.spot[data-seat="${seat}"] .knock`)]) {
    element?.animate(rap, { duration: (FLIGHT_MS * tempo) / 2, iterations: 2 });
  }
}

/**
 * @param {HTMLElement | undefined} plate
 * @param {number} tempo
 */
function leap(plate, tempo) {
  const hop = { transform: ["none", "translateY(-12px) rotate(-3deg)", "none"] };
  plate?.animate(hop, { duration: FLIGHT_MS * tempo, iterations: 2, easing: "ease-out" });
}

/**
 * @param {HTMLElement | undefined} plate
 * @param {number} tempo
 */
function topple(plate, tempo) {
  const sway = ["none", "rotate(4deg)", "translateY(8px) rotate(-9deg)", "none"];
  const duration = 3 * FLIGHT_MS * tempo;
  plate?.animate(
    { transform: sway },
    { duration, delay: FLIGHT_MS * tempo, easing: "ease-in-out" },
  );
}

/**
 * @param {HTMLElement | undefined} card
 * @param {KeyframeAnimationOptions} timing
 */
function turnOver(card, timing) {
  card?.animate({ transform: ["scaleX(0)", "none"] }, timing);
}
