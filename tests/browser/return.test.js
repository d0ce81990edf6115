// Coming back: another day, a reload in mid-challenge, and another browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PNG } from "pngjs";
import { bestSwap, cellCentre, centre, newTab } from "./support.js";

const DAY = 24 * 60 * 60 * 1000;
/** Four challenges in, with one care to go on the fifth. */
const NEARLY_FED = `(version:2,needs:{Hunger:32,Thirst:20},mood:70,guidance_seen:true,
  settings:(music:70,effects:100,reduced_motion:None,full_screen:false),affection:4,
  unlocks:[Need(Thirst),Generator("scratch_chin"),Mischief,Generator("wiggle_mouse")],loadout:[],coat:None,
  accessory:None,album:[],clock:None,last_need:Some(Thirst),room:None,
  under_way:Some((need:Hunger,board:None,bank:{RedFish:20,YellowCupcake:20,GreenTuna:20,OrangeBowl:20,BlueMilk:20,PurpleFoodBox:20},scheme:None)))`;

const stored = (tab) => tab.page.evaluate(() => localStorage.getItem("matchy-cat.save"));

async function importFile(tab, text) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.operate("Import");
  await (await chooser).setFiles({ name: "save.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a reload resumes the challenge, and a return a day later offers another need", async (t) => {
  const tab = await newTab(t, { width: 360, height: 640, touch: true });
  await tab.page.addInitScript((save) => localStorage["matchy-cat.save"] ?? localStorage.setItem("matchy-cat.save", save), NEARLY_FED);
  let now = await tab.open("?seed=1&inspect");
  const { from, to } = bestSwap(now);
  await tab.drag(cellCentre(now, from), cellCentre(now, to));
  const before = await tab.until((now) => now.lastSwap && now.phase === "Deciding");
  now = await tab.open("?inspect");
  for (const field of ["board", "bank", "activeNeed", "mischief"]) assert.deepEqual(now[field], before[field]);

  while (now.phase !== "Complete") {
    const generator = now.generators.find(({ enabled }) => enabled);
    assert(now.station.enabled || generator, "the saved colours pay for a care");
    await (now.station.enabled ? tab.drag(centre(now.catRect), centre(now.station.dropRect)) : tab.tap(centre(generator.rect)));
    now = await tab.until((now, turns) => now.turnsUsed > turns && ["Deciding", "Complete"].includes(now.phase), now.turnsUsed);
  }
  await tab.until((now) => now.againRect?.[2] > 80);
  await tab.screenshot("gift");

  await tab.page.addInitScript((day) => {
    const { now } = Date;
    Date.now = () => now() + day;
  }, DAY);
  now = await tab.open("?inspect");
  assert.deepEqual([now.affection, now.activeNeed, now.station.id, now.needs], [5, "Thirst", "water", { Hunger: 90, Thirst: 90 }]);
  await tab.screenshot("next-day");
  assert.deepEqual(tab.errors, []);
});

test("a save is exported, and imported in another browser, which refuses other files", async (t) => {
  const here = await newTab(t);
  const save = await readFile(new URL("../../game/rules/tests/fixtures/save-2.ron", import.meta.url), "utf8");
  await here.page.addInitScript((save) => localStorage.setItem("matchy-cat.save", save), save);
  const before = await here.open("?inspect");
  await here.operate("Open");
  const download = here.page.waitForEvent("download");
  await here.operate("Export");
  const file = await readFile(await (await download).path(), "utf8");
  await here.page.close();

  const there = await newTab(t);
  await there.open("?inspect");
  // However slow the machine, a notice stays until it has been looked at.
  await there.page.addStyleTag({ content: "#notices p { animation: none }" });
  await there.operate("Open");
  for (const [text, cause] of [[file + " ".repeat(5e6), "too large"], ["<html>", "not a Matchy Cat save"]]) {
    await importFile(there, text);
    await there.page.locator("#notices", { hasText: cause }).waitFor({ state: "attached" });
    assert.equal(await stored(there), null);
  }
  const { x, y, height } = await there.page.locator("#notices p").boundingBox();
  const picture = PNG.sync.read(await there.screenshot("import-refused"));
  const start = (Math.round(y + height / 2) * picture.width + Math.round(x + 6)) * 4;
  assert.equal(picture.data.subarray(start, start + 3).toString("hex"), "fff8ec", "the notice is in front of the game");
  await importFile(there, file);
  const now = await there.until((now, room) => now.room === room && now.affection > 0, before.room);
  for (const field of ["board", "bank", "unlocks", "coat", "activeNeed"]) assert.deepEqual(now[field], before[field]);
  await there.operate("OpenAlbum");
  await there.until((now) => now.choices.length > 0);
  await there.screenshot("album");
  assert.deepEqual(there.errors, []);
});
