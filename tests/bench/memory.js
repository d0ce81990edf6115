// The benchmark's part for memory, on a screen with many pixels.

import { execFileSync } from "node:child_process";
import { scales } from "../browser/scales.js";
import { drawOnlyWhenSeen, giveSave, hurry } from "../browser/tab.js";
import { LATE, TOUR, goRound } from "../browser/tour.js";
import { MB, PHONE, open, untilQuiet, visiting } from "./visits.js";

const ROUNDS = 10;

/** The resident memory of the largest renderer process, which is the game's. */
async function rendererBytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  return 1024 * Math.max(...execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/).map(Number));
}

async function weigh(browser, tab, when) {
  await tab.page.evaluate(() => window.setDrawing(true));
  await untilQuiet(tab.host);
  const { wasm, textures } = await tab.page.evaluate(() => window.weigh());
  const figures = { [`wasm MB, ${when}`]: wasm && wasm / MB, [`texture MB, ${when}`]: textures / MB, [`renderer MB, ${when}`]: (await rendererBytes(browser)) / MB };
  // What a place leaves behind is freed only when the browser next sees fit, so this tells a leak from a delay.
  await tab.devtools.send("HeapProfiler.collectGarbage");
  await tab.page.waitForTimeout(2000);
  figures[`less its garbage, ${when}`] = (await rendererBytes(browser)) / MB;
  await tab.page.evaluate(() => window.setDrawing(false));
  return figures;
}

function weighing(browser, subject, ratio, use) {
  return visiting(browser, subject, { ...PHONE, ratio }, async (tab) => {
    for (const script of [scales, drawOnlyWhenSeen]) await tab.page.addInitScript(script);
    return use(tab);
  });
}

/** Another game has no tour, and is weighed at its first board. */
async function late(browser, subject, tab) {
  await giveSave(tab, LATE);
  await tab.page.addInitScript(hurry, 4);
  await open(tab, subject);
  const stages = (await tab.page.evaluate(() => window.matchyCat)) ? Object.values(TOUR) : [];
  for (const stage of stages) await stage(tab);
  const figures = await weigh(browser, tab, "ratio 3, after the tour");
  if (stages.length === 0) return figures;
  for (let round = 0; round < ROUNDS; round += 1) await goRound(tab);
  return { ...figures, ...(await weigh(browser, tab, `after ${ROUNDS} rounds more`)), "errors, and needs of spare code": tab.errors.length };
}

export async function memory(browser, subjects) {
  const columns = [];
  for (const subject of subjects) {
    const first = await weighing(browser, subject, 2, (tab) => open(tab, subject).then(() => weigh(browser, tab, "ratio 2, first room")));
    columns.push({ ...first, ...(await weighing(browser, subject, 3, (tab) => late(browser, subject, tab))) });
  }
  return columns;
}
