// Star levels and helper cats on the exported site.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, choose, colours, giveSave, menuPage } from "./situations.js";
import { cellCentre, centre, hurry, newTab } from "./support.js";

/** A player who has just met the fourth need, in the format from before the helpers. */
const FOUR_NEEDS_MET = `(version:2,needs:{Hunger:0,Thirst:0,Hygiene:0,Play:0},mood:80,guidance_seen:true,
  settings:(music:70,effects:100,reduced_motion:None,full_screen:false),affection:11,
  unlocks:[Need(Thirst),Generator("scratch_chin"),Mischief,Generator("wiggle_mouse"),BigMatches,Room("data/rooms/garden.rgs"),
  Need(Hygiene),Generator("roll_ball"),Album,Need(Play),Generator("offer_box")],
  loadout:[],coat:None,accessory:None,album:[],clock:None,last_need:Some(Play),room:None,under_way:None)`;

test("a run is finished, and its cards are awarded, seated and seen to fire after a reload", async (t) => {
  const tab = await newTab(t, PHONE);
  await giveSave(tab, FOUR_NEEDS_MET);
  await tab.page.addInitScript(hurry, 4);
  const { helpers } = await tab.open("?seed=1&inspect");
  const table = await readFile(new URL("../../data/tables/helpers.ron", import.meta.url), "utf8");
  assert.deepEqual([helpers.catalogue.length, helpers.owned, helpers.deck], [table.match(/portrait:/g).length, [], []]);

  await tab.operate("OpenLevels");
  const { buttons } = await menuPage(tab, "Levels");
  await tab.screenshot("helpers-1-levels");
  assert((await colours(tab, buttons["Level:house_cat"])) > 100, "the level's row is drawn");
  await choose(tab, "Levels", "Level:house_cat");
  await tab.until((now) => now.run?.day === 1);
  await tab.playUntil((now) => now.helpers.owned.length > 0);
  assert((await menuPage(tab, "Victory")).words.includes("Finn"));
  await tab.screenshot("helpers-2-victory");

  await tab.open("?seed=1&inspect");
  for (const id of ["finn", "dash"]) {
    await choose(tab, "Victory", `Card:${id}`);
    assert((await menuPage(tab, "Card")).words.includes(id === "finn" ? "Reactive" : "Active"));
    await tab.screenshot(`helpers-3-${id}`);
    await choose(tab, "Card", "Close");
  }
  await choose(tab, "Victory", "Continue");

  let now = await tab.open("?seed=1&inspect");
  assert.deepEqual([now.helpers.owned, now.helpers.deck, now.menu], [["finn", "duchess", "dash"], ["finn", "duchess", "dash"], null]);
  now = await tab.playUntil((now) => now.seats[0].fired > 0);
  await tab.screenshot("helpers-4-fired");
  assert(now.score.points >= 80 + 30 && now.bests.house_cat > 0);

  await tab.tap(centre(now.seats[2].rect));
  await tab.until((now) => now.seats[2].aiming);
  await tab.tap(cellCentre(now, [3, 3]));
  await tab.until((now) => now.seats[2].rest > 0);
  await tab.playUntil((later) => later.turnsUsed > now.turnsUsed);
  assert.deepEqual([tab.errors, tab.warnings], [[], []]);
});
