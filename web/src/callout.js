// The lesson's speech bubble, placed beside whatever it is about.

import { all } from "./dom.js";

const GAP = 12;
const MARGIN = 6;

/** @type {Record<string, string>} */
const SUBJECTS = {
  you: '.seat[data-place="s"] .plate',
  hand: ".hand button",
  trump: ".fact.trump",
  trick: ".trick .card",
  panel: ".panel",
  knock: '[data-key="k"]',
};

export function placeCallout() {
  for (const marked of all(".subject")) marked.classList.remove("subject");
  const [bubble] = all(".callout");
  const about = bubble?.dataset.about ?? "";
  const subjects = all(SUBJECTS[about] ?? `.hand [data-card="${about}"], [data-suit="${about}"]`);
  if (!bubble || subjects.length === 0) return;
  if (subjects.length === 1 && about !== "panel") subjects[0]?.classList.add("subject");

  // A card may be in flight, so measure the place that it is flying to.
  const boxes = subjects.map((one) =>
    (one.closest("button, .spot") ?? one).getBoundingClientRect(),
  );
  const around = all(".suits")[0]?.getBoundingClientRect();
  const top = around?.top ?? Math.min(...boxes.map((box) => box.top));
  const bottom = around?.bottom ?? Math.max(...boxes.map((box) => box.bottom));
  const centre = boxes.reduce((sum, box) => sum + box.x + box.width / 2, 0) / boxes.length;

  const { offsetWidth: width, offsetHeight: height } = bubble;
  const fitsBelow = bottom + GAP + height < innerHeight - MARGIN;
  const prefersBelow = ["trump", "trick"].includes(about);
  const below = (prefersBelow && fitsBelow) || top - GAP - height < MARGIN;
  const left = Math.max(MARGIN, Math.min(centre - width / 2, innerWidth - width - MARGIN));
  bubble.classList.toggle("below", below);
  bubble.style.left = `${left}px`;
  bubble.style.top = `${below ? bottom + GAP : top - GAP - height}px`;
  bubble.style.setProperty("--arrow", `${centre - left}px`);
}
