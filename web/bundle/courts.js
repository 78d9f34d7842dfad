// The twelve court figures, lifted out of the React components of @letele/playing-cards (CC0).

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { optimize } from "svgo";

/** @typedef {{ tag: string, props: Record<string, unknown>, children: Element[] }} Element */

// The figure is drawn in layers of this width. The rest of the card is indices and pips.
const LAYER_WIDTH = 164.8;

/** @type {Record<string, string>} The pack's inks, and the garden's. */
const INKS = { "#44F": "#27476b", red: "#c23a42", "#FC4": "#f2c14e" };

/** A sprite with the upper half of each figure, as `#court-QH` and so on. */
export async function courts() {
  const pack = await components();
  const figures = [..."CDHS"].flatMap((suit) =>
    [..."JQK"].map((rank) => figure(`court-${rank}${suit}`, pack[suit + rank.toLowerCase()]({}))),
  );
  const sprite = `<svg xmlns="http://www.w3.org/2000/svg"><defs>${figures.join("")}</defs></svg>`;
  // A figure is 1,300 units wide, so fractions of a unit cannot be seen.
  const { data } = optimize(sprite, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }],
  });
  return data.replace("<svg ", '<svg class="sprite" aria-hidden="true" ');
}

/** Loads the components with a `createElement` that builds plain objects, in place of React. */
async function components() {
  const { outputFiles } = buildSync({
    entryPoints: ["@letele/playing-cards/dist/index.esm.js"],
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    alias: { react: "./elements.js" },
    format: "esm",
    bundle: true,
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

/**
 * @param {string} id
 * @param {Element} card
 */
function figure(id, { children }) {
  const symbols = children.flatMap((child) => (child.tag === "defs" ? child.children : []));
  const layers = children.filter(({ props }) => props.width === LAYER_WIDTH && !props.transform);
  return `${symbols.map(markup).join("")}<g id="${id}">${layers.map(markup).join("")}</g>`;
}

/**
 * @param {Element} element
 * @returns {string}
 */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const attribute = name
      .replace("xlinkHref", "href")
      .replace(/^(stroke|fill)([A-Z])/, (_, head, initial) => `${head}-${initial.toLowerCase()}`);
    return ` ${attribute}="${INKS[String(value)] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}
