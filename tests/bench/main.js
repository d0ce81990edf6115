// `cargo xtask bench`: node main.js PARTS SITE [OTHER]. docs/performance.md gives the method.

import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { launch } from "../browser/tab.js";
import { cafe } from "./cafe.js";
import { download, frames, leaks } from "./measures.js";
import { memory } from "./memory.js";
import { stalls } from "./stalls.js";

// Each game ignores the other's parameters.
const USUAL_QUERY = "?inspect&seed=1&game&duration=900";

function subject(typed) {
  const [place, query] = typed.split(/(?=\?)/);
  const isAddress = /^https?:/.test(place);
  if (!isAddress && !existsSync(path.join(place, "index.html"))) throw new Error(`${place} has no index.html`);
  return { name: typed, source: isAddress ? new URL(place) : place, query: query ? `${query}&${USUAL_QUERY.slice(1)}` : USUAL_QUERY };
}

function print(title, columns) {
  const labels = [...new Set(columns.flatMap(Object.keys))];
  const show = (value) => (typeof value === "number" && !Number.isInteger(value) ? value.toFixed(2) : String(value ?? "-"));
  console.log(`\n${title.padEnd(52)}${["this game", "other", "ratio"].slice(0, 2 * columns.length - 1).map((it) => it.padStart(11)).join("")}`);
  for (const label of labels) {
    const values = columns.map((column) => column[label]);
    if (columns.length === 2) values.push(values.every((it) => typeof it === "number") && values[1] ? (values[0] / values[1]).toFixed(2) : undefined);
    console.log(`  ${label.padEnd(50)}${values.map((it) => show(it).padStart(11)).join("")}`);
  }
}

async function main([parts, ...sites]) {
  const subjects = sites.map(subject);
  const browser = await launch();
  try {
    console.log(`Chromium ${browser.version()} on software GL, ${os.cpus().length} x ${os.cpus()[0].model}, 390 x 780`);
    console.log(subjects.map(({ name }, index) => `${["this game", "other"][index]}: ${name}`).join("\n"));
    for (const [part, measure] of Object.entries({ download, frames, stalls, memory, leaks, cafe })) {
      if (parts.split(",").includes(part)) print(part, await measure(browser, subjects));
    }
  } finally {
    await browser.close();
  }
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
