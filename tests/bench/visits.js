// What every part of the benchmark does: visiting a game, and timing its frames.

import { setTimeout as sleep } from "node:timers/promises";
import { newHost } from "../browser/host.js";
import { newVisitor, openTab } from "../browser/tab.js";
import { looker, probe } from "./probe.js";

export const PHONE = { width: 390, height: 780, ratio: 2, touch: true };
export const LINE = { megabits: 10, latencyMs: 40 };
const ROUNDS = 3;
export const MB = 1e6;

export async function visiting(browser, { source }, window, use) {
  const [visitor, host] = [await newVisitor(browser, window), await newHost(source)];
  await visitor.context.addInitScript(probe);
  await visitor.context.addInitScript(looker);
  return use(await openTab(visitor, host)).finally(() => visitor.context.close().finally(host.close));
}

/** The games take turns, so that a busy spell of the machine falls on both. */
export async function medians(subjects, measure) {
  const runs = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, subject] of subjects.entries()) runs[index].push(await measure(subject));
  }
  const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
  return runs.map((rounds) => Object.fromEntries(Object.keys(rounds[0]).map((label) => [label, median(rounds.map((it) => it[label]))])));
}

/** Opens a game, and returns the seconds until a swap is possible. */
export async function open(tab, { name, query }) {
  await tab.page.goto(`${tab.host.url}${query}`, { waitUntil: "commit" });
  const ready = tab.page.waitForFunction(() => window.look?.() && performance.now(), null, { timeout: 60_000 });
  const handle = await ready.catch((error) => Promise.reject(new Error(`${name} showed no board that the benchmark can play (${error.message})`)));
  return (await handle.jsonValue()) / 1000;
}

export async function untilQuiet(host) {
  for (let before; before !== host.bytesSent; ) {
    before = host.bytesSent;
    await sleep(4000);
  }
}

/** Returns a function that counts the frames, the time and the draw calls while it awaits something. */
export async function stopwatch({ page, devtools }) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const [{ metrics }, own] = await Promise.all([
      devtools.send("Performance.getMetrics"),
      page.evaluate(() => {
        const { frames, mostCalls } = window.bench;
        window.bench.mostCalls = 0;
        return { frames, mostCalls, ms: performance.now() };
      }),
    ]);
    return { ...own, busyMs: metrics.find(({ name }) => name === "TaskDuration").value * 1000 };
  };
  return async (wait) => {
    const before = await read();
    await wait();
    const after = await read();
    return { mostCalls: after.mostCalls, ...Object.fromEntries(["frames", "ms", "busyMs"].map((it) => [it, after[it] - before[it]])) };
  };
}
