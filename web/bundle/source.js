import { readFileSync } from "node:fs";

export const ROOT = new URL("../../", import.meta.url);

/** @param {string} path From the top of the project. */
export const source = (path) => readFileSync(new URL(path, ROOT), "utf8");
