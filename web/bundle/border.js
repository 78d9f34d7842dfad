// The garden's border as an image. In the page itself, its thousands of leaves would be styled and
// laid out again at every turn of a phone.

import { source } from "./source.js";

/**
 * A rule that sets `--border`.
 * @param {string} theme The style sheet that has its colours.
 */
export function border(theme) {
  const plants = /<defs>.*<\/defs>/s.exec(source("web/art/plants.svg"))?.[0];
  const image = source("web/art/border.svg")
    .replace("<defs>", `${plants}<defs>`)
    .replace(/var\((--[\w-]+)\)/g, (_, name) => `${theme.match(`${name}: ?(#\\w+)`)?.[1]}`)
    .replace(/<!--.*?-->|\n */gs, "");
  return `:root{--border:url("data:image/svg+xml,${encodeURIComponent(image)}")}`;
}
