// The main journeys in the two engines that are not Chromium's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newHost } from "./host.js";
import { OTHER_BROWSERS } from "./other-browsers.js";
import { drawOnlyWhenSeen, hurry, openTab } from "./tab.js";
import { LATE, TOUR } from "./tour.js";

/** Runs in the page, since WebDriver passes on nothing of the console. */
function noteErrors() {
  window.errors = [];
  window.addEventListener("error", ({ message }) => window.errors.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  for (const level of ["log", "warn", "error"]) {
    console[level] = (line) => (level === "error" || /\[(ERROR|WARNING)\]|\.wasm was needed/.test(line)) && window.errors.push(String(line));
  }
}

async function newTab(t, newVisitor) {
  const [host, stops] = [await newHost(process.env.SITE), []];
  t.after(async () => {
    for (const stop of [host.close, ...stops].reverse()) await stop();
  });
  const first = `<head><script>(${noteErrors})(); (${drawOnlyWhenSeen})(); (${hurry})(4)</script>`;
  host.tamper = (file, answer) => (file === "index.html" ? { ...answer, body: String(answer.body).replace("<head>", () => first) } : undefined);
  return openTab(await newVisitor(stops), host);
}

for (const [name, newVisitor] of Object.entries(OTHER_BROWSERS)) {
  test(`in ${name} a new player wins and finds it saved, and a late one visits every place`, async (t) => {
    const tab = await newTab(t, newVisitor);
    const [shot, errors] = [(stage) => tab.screenshot(`${name}-${stage}`.toLowerCase().replaceAll(" ", "-")), () => tab.page.evaluate(() => window.errors)];
    await tab.visit("?inspect&seed=1");
    await tab.until((now) => now.board);
    await shot("first room");
    await tab.playUntil((now) => now.againRect);
    await tab.until((now) => now.sounds.some(({ name }) => name === "music"));
    assert.deepEqual(await errors(), []);
    await tab.visit("?inspect");
    assert.equal((await tab.until((now) => now.board)).affection, 1);

    await tab.visit("icon.png");
    await tab.page.evaluate((save) => localStorage.setItem("matchy-cat.save", save), LATE);
    await tab.visit("?inspect&seed=1");
    for (const [stage, play] of Object.entries(TOUR)) await play(tab).then(() => shot(stage));
    assert.equal((await tab.snapshot()).place, "care");
    assert.deepEqual(await errors(), []);
  });
}
