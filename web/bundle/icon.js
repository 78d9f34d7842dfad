import { source } from "./source.js";

/** The dog on the cloth, well inside the circle that a launcher may cut an icon to. */
export function icon() {
  const dog = /<symbol id="emblem-dog".*?<\/symbol>/s.exec(source("web/art/emblems.svg"))?.[0];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 52 52">${dog}
    <rect width="52" height="52" fill="#2b6659"/>
    <use href="#emblem-dog" x="6" y="6" width="40" height="40"/></svg>`;
}
