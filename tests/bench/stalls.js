// The benchmark's part for the longest that the main thread is held up.

import { drawOnlyWhenSeen, giveSave } from "../browser/tab.js";
import { LATE, TOUR } from "../browser/tour.js";
import { LINE, PHONE, open, untilQuiet, visiting } from "./visits.js";

/** For `addInitScript`. The browser reports each task of 50 ms or more. */
function watchTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
}

/** Only Matchy Cat has the tour. Draws are dropped, or software GL would take the processor from the game. */
export async function stalls(browser, [subject]) {
  const figures = await visiting(browser, subject, { ...PHONE, ratio: 3 }, async (tab) => {
    for (const script of [watchTasks, drawOnlyWhenSeen]) await tab.page.addInitScript(script);
    await giveSave(tab, LATE);
    Object.assign(tab.host, LINE);
    let since = 1000 * (await open(tab, subject));
    const figures = {};
    for (const [name, stage] of Object.entries({ "the download behind play": () => untilQuiet(tab.host), ...TOUR })) {
      await stage(tab);
      const [longest, now] = await tab.page.evaluate((since) => [Math.max(0, ...window.longTasks.filter((it) => it.startTime >= since).map((it) => it.duration)), performance.now()], since);
      [figures[`longest task in ms, ${name}`], since] = [longest || "under 50", now];
    }
    return figures;
  });
  return [figures];
}
