// The page being hidden, left, reloaded or robbed of its graphics.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPlayable, colours, finishPat, heldBack, hideable, makeWilling, startPat, wellOff } from "./situations.js";
import { centre, newTab } from "./support.js";
import { launch } from "./tab.js";

const HOUR = 3_600_000;

test("a tab hidden for an hour mid-transaction comes back where it was", async (t) => {
  const tab = await wellOff(t);
  await tab.page.addInitScript(hideable);
  const before = await tab.open("?seed=1&inspect");
  await tab.page.evaluate(() => {
    (function hideAsItBegins() {
      if (window.matchyCat.snapshot().phase === "Interacting") window.setHidden(true);
      else requestAnimationFrame(hideAsItBegins);
    })();
  });
  await tab.tap(centre(before.generators[0].rect));
  await tab.page.waitForFunction(() => document.hidden, null, { polling: 50 });
  const onReturn = await tab.page.evaluate(async (hour) => {
    window.passMs(hour);
    window.setHidden(false);
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    return window.matchyCat.snapshot();
  }, HOUR);
  assert.equal(onReturn.phase, "Interacting");
  await finishPat(tab, before);
  await assertPlayable(tab);
});

test("a reload at any moment keeps what was committed, and nothing by halves", async (t) => {
  const tab = await wellOff(t);
  const reload = () => tab.open("?seed=1&inspect");
  // In the middle of the download.
  tab.host.megabits = 10;
  await tab.visit("?seed=1&inspect");
  await tab.page.waitForFunction(() => document.querySelector("progress").value > 300_000);
  tab.host.megabits = Infinity;
  const start = await reload();

  await tab.swap(start);
  await tab.until((now) => now.lastSwap);
  let now = await reload();
  const total = ({ bank }) => Object.values(bank).reduce((sum, held) => sum + held);
  assert.equal(now.phase, "Deciding");
  assert(now.board.join() === start.board.join() ? total(now) === total(start) : total(now) >= total(start));

  let before = await startPat(tab);
  now = await reload();
  const spent = ["RedFish", "YellowCupcake"].map((colour) => before.bank[colour] - now.bank[colour]);
  assert(["0,0", "6,5"].includes(spent.join()), `${spent}`);

  before = await makeWilling(tab);
  await tab.drag(centre(before.catRect), centre(before.station.dropRect));
  await tab.until((now) => now.needs.Hunger === 66);
  now = await reload();
  assert.deepEqual([now.needs.Hunger, now.mood, now.bank, now.board], [66, 60, before.bank, before.board]);
  await assertPlayable(tab);
});

test("back and forward return to the same game, on one canvas", async (t) => {
  const browser = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const tab = await wellOff(t, { browser });
  t.after(() => browser.close());
  tab.host.tamper = (file) => (file.endsWith("elsewhere") ? { headers: { "content-type": "text/html" }, body: '<link rel="icon" href="data:,">Elsewhere' } : undefined);
  // Playwright loses track of a page that comes back from the cache, so this asks Chromium directly.
  const run = async (expression) => (await tab.devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const until = async (expression) => {
    const giveUp = Date.now() + 120_000;
    while (!(await run(expression).catch(() => false))) assert(Date.now() < giveUp, expression);
  };
  await tab.open("?seed=1&inspect");
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const before = await startPat(tab);
  for (const leave of ["location.href = '/elsewhere'", "history.forward()"]) {
    await run(leave);
    await until("document.body?.textContent === 'Elsewhere'");
    await run("history.back()");
    await until("window.matchyCat?.snapshot().phase === 'Deciding'");
  }
  // Willingness is never saved, so this is the same page and not a reload of it.
  assert.deepEqual(await run("[matchyCat.snapshot().willingness, document.querySelectorAll('canvas').length]"), [10, 1]);
  await tab.tap(centre(before.generators[0].rect));
  await until("matchyCat.snapshot().willingness === 20");
  assert.deepEqual(tab.errors, []);
});

/** Runs in the page. */
async function loseContext() {
  const canvas = document.querySelector("canvas");
  window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve, { once: true }));
  window.loser.loseContext();
  await lost;
}

async function restoreContext(tab) {
  await tab.page.evaluate(() => window.loser.restoreContext());
  await tab.page.locator("#curtain").waitFor({ state: "hidden" });
}

test("a lost WebGL context pauses the game, which carries on when it is restored", async (t) => {
  const tab = await wellOff(t, { touch: true });
  await tab.open("?seed=1&inspect");
  const before = await startPat(tab);
  await tab.page.evaluate(loseContext);
  await tab.page.locator("#curtain").waitFor();
  await restoreContext(tab);
  const now = await finishPat(tab, before);

  await tab.pull(centre(now.catRect), { x: 200, y: 100 });
  await tab.page.evaluate(loseContext);
  await tab.release();
  // A browser need not restore it, so the player is offered a way out.
  await tab.page.locator("#retry").waitFor();
  await tab.screenshot("context-lost");
  await restoreContext(tab);
  assert.equal((await assertPlayable(tab)).willingness, 10);
  assert((await colours(tab, now.boardRect)) > 1000);
  assert.equal(await tab.page.locator("canvas").count(), 1);
  await tab.screenshot("context-restored");
});

test("a WebGL context lost during the download is waited for", async (t) => {
  const tab = await newTab(t);
  const [held, release] = heldBack();
  tab.host.tamper = (file) => (file.startsWith("packs/program") ? held : undefined);
  // The page asks for this once it has made its context.
  await Promise.all([tab.page.waitForRequest("**/matchy-cat.js"), tab.visit("?seed=1&inspect")]);
  await tab.page.evaluate(loseContext);
  release();
  await tab.page.locator("#retry").waitFor();
  await restoreContext(tab);
  await assertPlayable(tab);
});
