// The café, in the release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decideInCafe } from "./barista.js";
import { PHONE, WELL_OFF, colours, giveSave, readRelease } from "./situations.js";
import { hurry, newTab } from "./support.js";

const atRest = (tab) => tab.until((now) => now.cafe && now.phase === "Deciding" && now.actions.length > 0);

test("day one can be played by touch, and a reload at the counter loses nothing", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.page.addInitScript(hurry, 4);
  await tab.open("?inspect&seed=1&place=cafe");
  const [seen, speakers] = [new Set(), new Set()];
  for (let now; (now = await atRest(tab)).cafe.day === 1; await decideInCafe(tab, now)) {
    const screen = now.actions.some(({ id }) => id === "Answer:0") ? "Answers" : now.cafe.screen;
    speakers.add(now.cafe.speaker);
    assert.deepEqual(now.texts.filter(({ size }) => size < 15), []);
    if (seen.has(screen)) continue;
    seen.add(screen);
    if (screen === "Counter") {
      for (const action of ["Station:steamer", "Pick:oat"]) await tab.act(action);
      await tab.open("?inspect");
      now = await atRest(tab);
      assert.deepEqual([now.cafe.screen, now.cafe.cup], ["Counter", ["oat"]]);
      assert((await colours(tab, now.actions.find(({ id }) => id === "Station:kettle").rect)) > 50, "the café's own art has come");
    }
    await tab.screenshot(`cafe-${screen.toLowerCase()}`);
  }
  assert.deepEqual([...seen], ["Cafe", "Talk", "Answers", "Counter", "DayEnd"]);
  assert(["garrow", "dob", "lowell"].every((id) => speakers.has(id)));
  assert.deepEqual(tab.errors, []);
});

test("the café comes only at its door, takes at most 1.5 MB, and then plays offline", async (t) => {
  const tab = await newTab(t, { width: 390, height: 780, touch: true, ratio: 2 });
  await giveSave(tab, WELL_OFF.replace("affection:0", "affection:1"));
  await tab.open("?inspect&seed=1");
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const packs = (await readRelease()).packs.filter(({ places }) => places?.includes("cafe"));
  // Its sounds are held back, so getting in proves that they can come behind play.
  tab.host.tamper = (file) => (file.includes("place-cafe-sounds") ? new Promise(() => {}) : undefined);
  assert.deepEqual(tab.host.requests.filter((file) => file.includes("cafe")), []);
  await tab.act("Door:cafe");
  await atRest(tab);
  await tab.act("Next");
  const bytes = packs.reduce((sum, pack) => sum + pack.bytes, 0);
  t.diagnostic(`${bytes} bytes for the café`);
  assert(bytes > 0 && bytes <= 1.5e6);
  assert.deepEqual(tab.errors, []);
  await tab.setOffline(true);
  await tab.open("?inspect");
  assert.equal((await atRest(tab)).cafe.screen, "Talk");
});
