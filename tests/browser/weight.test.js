// What the game takes of a phone's memory, and of its processor while it is hidden.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scales } from "./scales.js";
import { PHONE, assertPlayable, giveSave, hideable, readRelease } from "./situations.js";
import { hurry, newTab } from "./support.js";
import { LATE, TOUR, goRound } from "./tour.js";

const MB = 1e6;

test("on a sharp screen the whole game stays within 160 MB of memory and 64 MB of textures, round after round", async (t) => {
  const tab = await newTab(t, { width: 390, height: 780, touch: true, ratio: 3 });
  await giveSave(tab, LATE);
  await tab.page.addInitScript(scales);
  await tab.page.addInitScript(hurry, 4);
  await tab.open("?inspect&seed=1");
  const weigh = async (when) => {
    const { wasm, textures } = await tab.page.evaluate(() => window.weigh());
    t.diagnostic(`${when}: ${wasm} bytes of wasm memory, ${textures} of textures`);
    assert(wasm > 0 && wasm <= 160 * MB && textures > 16 * MB && textures <= 64 * MB, when);
    return { wasm, textures };
  };
  for (const [name, stage] of Object.entries(TOUR)) await stage(tab).then(() => weigh(name));
  assert(tab.host.requests.filter((file) => file.includes("-4x-")).length >= 5, "the sharper art has come");
  // The heap's peak depends on which loads overlap, and has settled by the second time round.
  await goRound(tab);
  const before = await weigh("the tour");
  for (let round = 0; round < 10; round += 1) await goRound(tab);
  const after = await weigh("ten rounds");
  assert(after.wasm < 1.05 * before.wasm && after.textures < 1.05 * before.textures);
  assert.deepEqual([tab.errors, tab.warnings], [[], []]);
});

/** Runs in the page: counts frames, blocks of sound, timers and requests. */
function countWork() {
  window.work = {};
  for (const [owner, name] of [[WebGL2RenderingContext.prototype, "drawElements"], [AudioContext.prototype, "createBufferSource"], [window, "setTimeout"], [window, "fetch"]]) {
    const original = owner[name];
    owner[name] = function (...values) {
      window.work[name] = (window.work[name] ?? 0) + 1;
      return original.apply(this, values);
    };
  }
}

test("a hidden tab draws nothing, mixes nothing and retries no download, until it is back", async (t) => {
  const tab = await newTab(t, PHONE);
  const rooms = (await readRelease()).packs.find(({ url }) => url.includes("/rooms-")).url;
  [tab.host.tamper, tab.expectedErrors] = [(file) => (file === rooms ? { status: 503 } : undefined), /503/];
  for (const script of [hideable, countWork]) await tab.page.addInitScript(script);
  await tab.open("?inspect&seed=1");
  await assertPlayable(tab);
  await tab.until((now) => now.sounds.some(({ name }) => name === "music"));
  while (tab.host.requests.filter((file) => file === rooms).length < 3) await tab.afterInput();
  await tab.page.evaluate(() => window.setHidden(true));
  // What was under way runs out.
  const work = async () => JSON.stringify(await tab.page.evaluate(() => window.work));
  for (let tries = 0, before; tries < 40; tries += 1) {
    const now = await work();
    if (now === before && tab.host.unanswered === 0) break;
    before = tab.host.unanswered === 0 ? now : undefined;
    await tab.page.waitForTimeout(1500);
  }
  await tab.page.evaluate(() => ((window.work = {}), dispatchEvent(new Event("online"))));
  await tab.page.waitForTimeout(3000);
  assert.deepEqual(await tab.page.evaluate(() => window.work), {});
  await tab.page.evaluate(() => window.setHidden(false));
  await tab.page.waitForFunction(() => Object.keys(window.work).length === 4);
});
