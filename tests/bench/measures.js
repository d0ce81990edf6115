// The benchmark's parts for the match-3 game. Each returns a column of figures for each game.

import { setTimeout as sleep } from "node:timers/promises";
import { scales } from "../browser/scales.js";
import { bestSwap, cellCentre, hurry } from "../browser/tab.js";
import { keepUp } from "./probe.js";
import { LINE, MB, PHONE, medians, open, stopwatch, untilQuiet, visiting } from "./visits.js";

const IDLE_MS = 6000;
const SWAPS = 6;

/** For `addInitScript`: when the cat has been painted and the bar has begun to fill. */
function watchCurtain() {
  (function watch() {
    const isPainted = document.querySelector("#curtain img")?.naturalWidth && performance.getEntriesByType("paint").length;
    if (isPainted && document.querySelector("progress")?.value) window.bench.curtain = performance.now() / 1000;
    else requestAnimationFrame(watch);
  })();
}

export async function download(browser, subjects) {
  const slowed = (subject) =>
    visiting(browser, subject, PHONE, async (tab) => {
      Object.assign(tab.host, LINE);
      // A tab's first page may be given a new process, which would not be slowed.
      await tab.visit("icon.png").catch(() => {});
      await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return { "seconds to the first swap, processor slowed 4 times": await open(tab, subject) };
    });
  const visit = (subject, brotli) =>
    visiting(browser, subject, PHONE, async (tab) => {
      const { host, page } = tab;
      Object.assign(host, LINE, { brotli });
      await page.addInitScript(watchCurtain);
      const seconds = await open(tab, subject);
      // By the page's own record, since the download carries on while this is being asked.
      const [before, curtain] = await page.evaluate((ready) => {
        const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
        return [entries.filter((it) => it.responseEnd <= ready * 1000).reduce((sum, it) => sum + it.transferSize, 0), window.bench.curtain];
      }, seconds);
      await untilQuiet(host);
      const kind = brotli ? "host with Brotli" : "plain host";
      const figures = { [`MB before the first swap, ${kind}`]: before / MB, [`MB in all, ${kind}`]: host.bytesSent / MB };
      if (brotli) return figures;
      host.isDown = true;
      const offline = await open(tab, subject).catch(() => undefined);
      return { ...figures, "seconds to the cat and its progress bar": curtain, "seconds to the first swap": seconds, "seconds to the first swap, second visit, offline": offline };
    });
  const columns = await medians(subjects, (subject) => visit(subject, false));
  const slow = await medians(subjects, slowed);
  for (const [index, subject] of subjects.entries()) Object.assign(columns[index], slow[index], await visit(subject, true));
  return columns;
}

/** As a player has it: without the snapshot, which only the benchmark reads. */
async function idling(tab, { query }) {
  if (await tab.page.evaluate(() => window.matchyCat)) {
    await tab.visit(query.replace(/inspect&?/, ""));
    await tab.page.locator("#curtain").waitFor({ state: "hidden" });
    await tab.tap({ x: 1, y: PHONE.height / 2 });
  }
  await sleep(5000);
  const during = await stopwatch(tab);
  const idle = await during(() => sleep(IDLE_MS));
  await tab.page.evaluate(keepUp);
  return { idle, steady: await during(() => sleep(IDLE_MS)) };
}

export function frames(browser, subjects) {
  return medians(subjects, (subject) =>
    visiting(browser, subject, PHONE, async (tab) => {
      const { page } = tab;
      await open(tab, subject);
      await untilQuiet(tab.host);
      const atRest = async () => (await page.waitForFunction(() => (now => now && !now.isBusy && now)(window.look()), null, { polling: 50 })).jsonValue();
      const during = await stopwatch(tab);
      const cascades = [];
      // The first swap starts the sound, and is the first run of much code.
      for (let swap = 0; swap <= SWAPS; swap += 1) {
        const now = await atRest();
        const [from, to] = [bestSwap(now).from, bestSwap(now).to].map((cell) => cellCentre(now, cell));
        const begun = page.waitForFunction(() => window.look()?.isBusy, null, { polling: 50, timeout: 20_000 });
        await tab.press(from);
        // The first step stays within the tile, which is the only place where PixiJS hears of it.
        const steps = [0.4, 1].map((share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
        cascades.push(await during(() => Promise.all([tab.move(steps[0]).then(() => tab.move(steps[1])).then(tab.release), begun.then(atRest)])));
      }
      const { idle, steady } = await idling(tab, subject);
      const figures = (state, spells) => {
        const perFrame = (field) => spells.reduce((sum, it) => sum + it[field], 0) / spells.reduce((sum, it) => sum + it.frames, 0);
        return {
          [`ms per frame, ${state}`]: perFrame("ms"),
          [`main-thread ms per frame, ${state}`]: perFrame("busyMs"),
          [`most draw calls in a frame, ${state}`]: Math.max(...spells.map((it) => it.mostCalls)),
        };
      };
      const oneStep = { "main-thread ms per frame, idle, one step a frame": steady.busyMs / steady.frames };
      return { ...figures("idle", [idle]), ...figures("cascade", cascades.slice(1)), ...oneStep };
    }),
  );
}

async function showBoard(tab) {
  await tab.playUntil((now) => !now.controls.Go);
  await sleep(2000);
}

/** Only Matchy Cat has challenges. It has few pixels and a fast clock, to keep this to minutes. */
export async function leaks(browser, [subject]) {
  const figures = await visiting(browser, subject, { width: 360, height: 640, ratio: 0.25, touch: true }, async (tab) => {
    await tab.page.addInitScript(scales);
    await tab.page.addInitScript(hurry, 15);
    await open(tab, subject);
    const figures = {};
    for (let wins = 1; wins <= 20; wins += 1) {
      await tab.playUntil((now) => now.affection >= wins && now.phase === "Deciding");
      process.stderr.write(`Challenge ${wins} of 20 won.\r`);
      if (wins !== 2 && wins !== 20) continue;
      await sleep(2000);
      const opening = await tab.snapshot();
      if (opening.controls.Go) figures[`nodes after ${wins} challenges, with the picker open`] = opening.nodes;
      await showBoard(tab);
      figures[`wasm MB after ${wins} challenges`] = (await tab.page.evaluate(() => window.weigh().wasm)) / MB;
      const { nodes, room } = await tab.snapshot();
      figures[`nodes after ${wins} challenges`] = nodes;
      figures[`room after ${wins} challenges`] = room.split("/").pop().split(".")[0];
    }
    // Rooms and loadouts differ in size, so this is what tells a leak from an unlock.
    await open(tab, subject);
    await showBoard(tab);
    figures["nodes of a fresh page with the same save"] = (await tab.snapshot()).nodes;
    return { ...figures, "errors, and needs of spare code": tab.errors.length };
  });
  return [figures];
}
