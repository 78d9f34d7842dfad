// Stands in for React while courts.js reads the playing cards.

/** @import { Element } from "./courts.js" */

/** @type {(tag: string, props: Element["props"] | null, ...children: (Element | null)[]) => Element} */
export const createElement = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.filter((child) => child !== null),
});
