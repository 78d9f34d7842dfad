// The garden's border as an image. In the page itself, its thousands of leaves would be styled and
// laid out again at every turn of a phone.

import { source } from "./source.js";

const PART_OF_A_LOOK = /<svg data-look="(\w+)".*?<\/svg>/gs;

/**
 * The rules that set `--border`, for each look.
 * @param {string} theme The style sheet that has its colours.
 */
export function border(theme) {
  const plants = /<defs>.*<\/defs>/s.exec(source("web/art/plants.svg"))?.[0];
  const everyLook = source("web/art/border.svg")
    .replace("<defs>", `${plants}<defs>`)
    .replace(/var\((--[\w-]+)\)/g, (_, name) => `${theme.match(`${name}: ?(#\\w+)`)?.[1]}`)
    .replace(/<!--.*?-->|\n */gs, "");
  const looks = new Set(Array.from(everyLook.matchAll(PART_OF_A_LOOK), ([, look]) => look));
  const rules = Array.from(looks, (look) => {
    const image = everyLook.replace(PART_OF_A_LOOK, (part, own) => (own === look ? part : ""));
    const selector = look === "usual" ? ":root" : `body[data-look=${look}]`;
    return `${selector}{--border:url("data:image/svg+xml,${encodeURIComponent(image)}")}`;
  });
  return rules.join("");
}
