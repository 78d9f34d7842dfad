// Run by build.py as: node index.js ENGINE_WHEEL MICROPIP_WHEEL CACHE DIST

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { page } from "./page.js";
import { packPython } from "./python.js";

const [engine = "", micropip = "", cache = "", dist = ""] = process.argv.slice(2);

const steps = ["python.js", "pack.py", "workout.js", "../src/engine/boot.js", "../package.json"];
const inputs = [engine, ...steps.map((path) => new URL(path, import.meta.url))];
const digest = createHash("sha256");
for (const input of inputs) digest.update(readFileSync(input));
const packed = join(cache, digest.digest("hex"));

if (!existsSync(join(packed, "engine.zip"))) {
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(packed, { recursive: true });
  await packPython({ engine, micropip }, packed);
}

mkdirSync(dist, { recursive: true });
writeFileSync(join(dist, "index.html"), await page(packed));
// The source page loads this, and so leads to the built one once there is one.
writeFileSync(
  join(dist, "forward.js"),
  'location.replace("dist/index.html" + location.search + location.hash);\n',
);
