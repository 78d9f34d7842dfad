// Lists what is cut off, covered, overlapping or too small on the screen. With large text, the
// screen and its panels may scroll, but only up and down.
(hasLargeText) => {
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector("main");
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".on-focus, .unseen, #fan"),
    );
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 24);
  const fault = (what, ...elements) => faults.push(`${what}: ${elements.map(name).join(" / ")}`);
  const overlap = (one, other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return across > 2 && down > 2;
  };

  for (const element of [
    document.documentElement,
    root,
    ...shown(
      ".panel, .button, .aside, .title, .name, .plate, .tool, .scrolls, .review .prompt span",
    ),
  ]) {
    const spills = element.scrollWidth > element.clientWidth + 1;
    const mayScroll =
      element.matches(".name, .plate, .tool, .scrolls:not(.panel)") ||
      (hasLargeText && element.matches("main, dialog, .panel, .prompt span"));
    const scrolls = element.scrollHeight > element.clientHeight + 2 && !mayScroll;
    const isLongName =
      element.matches(".name") && element.textContent.length > (hasLargeText ? 7 : 11);
    if ((spills && !isLongName) || scrolls) fault("overflows", element);
  }

  // A card in the hand is a picture on a button, and it is the button that takes the tap.
  const whole =
    "button, input, .card:not(.back, button .card, .trump .card), .plate, .tag, .marker";
  for (const element of shown(whole)) {
    if (hasLargeText) element.scrollIntoView({ block: "center" });
    const { left, right, top, bottom, width, height } = box(element);
    const pane = element.closest(".scrolls");
    if (pane && (bottom > box(pane).bottom || top < box(pane).top)) continue;
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      fault("off the screen", element);
    } else if (!element.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
      fault("covered", element);
    }
    if (element.matches(".hand button") && width < 36) fault("too narrow", element);
    if (element.matches("button") && Math.min(width, height) < 24) fault("too small", element);
    if (element.matches(".actions button") && height < 44) fault("too low", element);
  }

  // A small card has its rank and suit in its left two thirds.
  for (const card of shown(".open .card")) {
    if (box(card).width < (0.64 * box(card).height) / 1.4) fault("cut", card);
  }
  for (const [bubble, card] of shown(".callout").flatMap((b) =>
    shown(".trick .card").map((c) => [b, c]),
  )) {
    if (overlap(bubble, card)) fault("hides", bubble, card);
  }
  for (const bubble of shown(".callout")) {
    const arrow = getComputedStyle(bubble, "::after");
    if (arrow.content === "none") {
      if (!shown(".subject, .panel").length) fault("has no subject", bubble);
      continue;
    }
    const { left, top, bottom } = box(bubble);
    const x = left + Number.parseFloat(arrow.left) + Number.parseFloat(arrow.width) / 2;
    const y = Number.parseFloat(arrow.top) < 0 ? top - 18 : bottom + 18;
    const isAimedAt = (subject) => {
      const at = box(subject);
      return at.left < x && x < at.right && at.top < y && y < at.bottom;
    };
    const subjects = shown(".subject, .panel, .hand .card, .trick .card");
    const marked = subjects.filter((subject) => subject.matches(".subject"));
    if (!(marked.length ? marked : subjects).some(isAimedAt)) fault("points astray", bubble);
  }

  for (const pane of [root, ...shown(".scrolls")]) pane.scrollTop = 0;
  const apart = shown(
    ".plate, .open, .backs .card:last-of-type, .trick .card, .suits, .panel, .look-back, .trump," +
      " .aside, .prompt span, .hand:has(button), .actions button, .bar .tool, .title > *, .strip",
  ).filter((element) => element.childElementCount > 0 || element.textContent);
  for (const [place, one] of apart.entries()) {
    for (const other of apart.slice(place + 1)) {
      if (overlap(one, other)) fault("overlap", one, other);
    }
  }
  return faults;
};
