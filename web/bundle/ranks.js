// The cards' indices as outlines, so that a face is all picture and looks the same everywhere.

import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";

const FONT = "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";
const SIZE = 100;
// No index is wider than this, whatever its natural width.
const WIDEST = 78;

/** A sprite with `#rank-Q` and so on, each centred on the origin and standing on it. */
export function ranks() {
  const font = openSync(fileURLToPath(import.meta.resolve(FONT)));
  if (!("layout" in font)) throw new Error(`${FONT} holds more than one font.`);
  const scale = SIZE / font.unitsPerEm;
  const outlines = [..."23456789TJQKA"].map((rank) => {
    const { glyphs, advanceWidth } = font.layout(rank === "T" ? "10" : rank);
    let x = -advanceWidth / 2;
    const paths = glyphs.map((glyph) => {
      const path = glyph.path.translate(Math.round(x), 0).toSVG();
      x += glyph.advanceWidth;
      return path;
    });
    const across = Math.min(scale, WIDEST / advanceWidth).toFixed(4);
    return `<path id="rank-${rank}" transform="scale(${across} ${-scale})" d="${paths.join("")}"/>`;
  });
  return `<svg class="sprite" aria-hidden="true"><defs>${outlines.join("")}</defs></svg>`;
}
