// The café, in the release.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { decideInCafe } from "./barista.js";
import { PHONE, WELL_OFF, colours, giveSave, heldBack, readRelease } from "./situations.js";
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

test("the café comes only at its door, takes 1.5 MB for its first day and 6 in all, and then plays offline", async (t) => {
  const tab = await newTab(t, { width: 390, height: 780, touch: true, ratio: 2 });
  await giveSave(tab, WELL_OFF.replace("affection:0", "affection:1"));
  await tab.open("?inspect&seed=1");
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const packs = (await readRelease()).packs.filter(({ places }) => places?.includes("cafe"));
  // These are held back, so getting in proves that they can come behind play.
  const behind = packs.filter(({ when }) => when === "behind");
  const [held, letGo] = heldBack();
  tab.host.tamper = (file) => (behind.some(({ url }) => url === file) ? held : undefined);
  assert.deepEqual(tab.host.requests.filter((file) => file.includes("cafe")), []);
  await tab.act("Door:cafe");
  await atRest(tab);
  await tab.act("Next");
  const size = (packs) => packs.reduce((sum, pack) => sum + pack.bytes, 0);
  const firstDay = packs.filter(({ when, url }) => when === "door" || /place-cafe(-toast)?-sounds/.test(url));
  t.diagnostic(`${size(firstDay)} bytes for the first day, and ${size(packs)} in all`);
  assert(size(firstDay) > 0 && size(firstDay) <= 1.5e6 && size(packs) <= 6e6);
  letGo();
  // The sounds that it shares with the toast are named in its scene, but played only by the toast.
  let missing = packs.filter(({ when, places }) => when === "door" || places.length === 1).map(({ url }) => url);
  for (let tries = 0; missing.length > 0 && tries < 150; tries += 1, await tab.page.waitForTimeout(200)) {
    missing = await tab.page.evaluate(async (urls) => (await Promise.all(urls.map(async (url) => ((await caches.match(url)) ? [] : url)))).flat(), missing);
  }
  assert.deepEqual(missing, [], "all of it is stored, though no later day has been played");
  assert.deepEqual(tab.errors, []);
  await tab.setOffline(true);
  await tab.open("?inspect");
  assert.equal((await atRest(tab)).cafe.screen, "Talk");
});

test("a player who is past the first day waits for the later days, can go home, and loses nothing", async (t) => {
  const tab = await newTab(t, PHONE);
  const part = await readFile(new URL("../saves/cafe-1/finished.ron", import.meta.url), "utf8");
  await tab.page.addInitScript((part) => location.protocol === "http:" && (localStorage["matchy-cat.save.cafe"] ??= part), part);
  await giveSave(tab, WELL_OFF.replace("affection:0", "affection:1"));
  const [held, letGo] = heldBack();
  tab.host.tamper = (file) => (/place-cafe-later-[^s]/.test(file) ? held : undefined);
  await tab.open("?inspect&seed=1&place=cafe");
  await tab.page.locator("#wait-back").click();
  await tab.until((now) => now.place === "care");
  await tab.act("Door:cafe");
  await tab.page.locator("#wait").waitFor();
  assert.equal(await tab.page.evaluate(() => localStorage["matchy-cat.save.cafe"]), part);
  letGo();
  for (let now; (now = await atRest(tab)).cafe.speaker !== "wyn"; await decideInCafe(tab, now)) assert.equal(now.cafe.day, 6);
  assert(await tab.page.locator("#wait").isHidden());
  await tab.screenshot("cafe-wyn");
  assert.deepEqual(tab.errors, []);
});
