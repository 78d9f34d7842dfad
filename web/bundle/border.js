// The garden's border as an image. In the page itself, its thousands of leaves would be styled and
// laid out again at every turn of a phone.

import { source } from "./source.js";

const PART_OF_A_LOOK = /<svg data-look="(\w+)".*?<\/svg>/gs;

/**
 * The rules that set `--border`. The Cup's images stand apart, as Home need not wait for them.
 * @param {string} theme The style sheet that has its colours.
 * @param {string} name The theme's name.
 */
export function borders(theme, name) {
  const plants = /<defs>.*<\/defs>/s.exec(source("web/art/plants.svg"))?.[0];
  const everyLook = source("web/art/border.svg")
    .replace("<defs>", `${plants}<defs>`)
    .replace(/var\((--[\w-]+)\)/g, (_, name) => `${theme.match(`${name}: ?(#\\w+)`)?.[1]}`)
    .replace(/<!--.*?-->|\n */gs, "");
  const looks = new Set(Array.from(everyLook.matchAll(PART_OF_A_LOOK), ([, look = ""]) => look));
  /** @param {string} look */
  function image(look) {
    const own = everyLook.replace(PART_OF_A_LOOK, (part, whose) => (whose === look ? part : ""));
    return `url("data:image/svg+xml,${encodeURIComponent(own)}")`;
  }
  const inTheCup = [...looks].filter((look) => look !== "usual");
  const choices = inTheCup.map(
    (look) => `body[data-look=${look}]{--border:var(--${name}-${look})}`,
  );
  return {
    rules: `:root{--border:${image("usual")}}${choices.join("")}`,
    images: inTheCup
      .map((look) => `body[data-look=${look}]{--${name}-${look}:${image(look)}}`)
      .join(""),
  };
}
