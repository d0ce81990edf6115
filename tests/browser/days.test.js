// Toys and clutter, the map, today's board and the cat's own page on the exported site.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, choose, giveSave, menuPage } from "./situations.js";
import { cellCentre, hurry, newTab } from "./support.js";

const released = await readFile(new URL("../../game/rules/tests/fixtures/save-3.ron", import.meta.url), "utf8");
/** A player of the last release, at home, with the first level won. */
const AT_HOME = released.replace('playing:Some("garden_party")', "playing:None");

async function openMap(t, window = PHONE) {
  const tab = await newTab(t, window);
  await giveSave(tab, AT_HOME);
  await tab.page.addInitScript(hurry, 4);
  await tab.open("?seed=1&inspect");
  await tab.until((now) => now.controls.Go);
  await tab.screenshot("days-1-picker");
  await tab.operate("OpenLevels");
  return tab;
}

test("the address sets out holes, clutter and toys, and a tapped laser dot clears its row", async (t) => {
  const tab = await newTab(t, PHONE);
  const board = ".OPBRY.,PBRYGOP,RYGOPBR,GOPBRYG,PBRYGOP,RRGRPBR,.OPBRY.";
  const things = ["1.1.y", "3.0.h", "3.4.2R", "5.5.m"];
  const before = await tab.open(`?seed=1&inspect&board=${board}&things=${things}`);
  assert.deepEqual([before.things, before.board[0]], [things, ".OPBRY."]);
  await tab.screenshot("days-things");
  await tab.tap(cellCentre(before, [3, 0]));
  const now = await tab.until((now) => now.turnsUsed === 1 && now.phase === "Deciding");
  assert(now.things.includes("3.4.1R") && !now.things.includes("3.0.h"), now.things.join());
  assert(now.bank.PurpleFoodBox > 0 && now.bank.YellowCupcake > 0);
  assert.deepEqual([now.willingness, tab.errors, tab.warnings], [0, [], []]);
});

test("a day that was won is played again from the map, and earns more paws", async (t) => {
  const tab = await openMap(t);
  await menuPage(tab, "Levels");
  await tab.screenshot("days-2-map");
  await choose(tab, "Levels", "Days");
  await menuPage(tab, "Days");
  await tab.screenshot("days-3-days");
  await choose(tab, "Days", "PreviousPage");
  await choose(tab, "Days", "Day:green_paws");
  const { paws } = await tab.until((now) => now.day?.id === "green_paws");
  await tab.screenshot("days-4-day");
  await tab.playUntil((now) => now.againRect);
  await tab.lookAtNewScreen();
  await tab.screenshot("days-5-won");
  assert((await tab.snapshot()).paws > paws);
  assert.deepEqual([tab.errors, tab.warnings], [[], []]);
});

test("the result of today's board goes to the clipboard", async (t) => {
  const tab = await openMap(t);
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(tab, "Levels", "Today");
  await choose(tab, "Today", "Play");
  await tab.until((now) => now.day);
  await tab.screenshot("days-6-todays-board");
  const { turnsUsed } = await tab.playUntil((now) => now.phase === "Complete" || now.menu);
  await choose(tab, "Today", "Copy");
  await tab.screenshot("days-7-today");
  assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), new RegExp(`^Matchy Cat No\\. \\d+: ${turnsUsed} turns`));
  assert.deepEqual([tab.errors, tab.warnings], [[], []]);
});

test("the cat's name outlasts a reload", async (t) => {
  const tab = await openMap(t);
  await choose(tab, "Levels", "Household");
  await choose(tab, "Household", "Rename");
  for (const key of "TOM") await choose(tab, "Naming", `Key:${key}`);
  await tab.screenshot("days-8-naming");
  await choose(tab, "Naming", "Done");
  await tab.open("?inspect");
  await tab.operate("OpenLevels");
  await choose(tab, "Levels", "Household");
  assert((await menuPage(tab, "Household")).words.includes("Tom"));
  await tab.screenshot("days-9-household");
  assert.deepEqual([tab.errors, tab.warnings], [[], []]);
});
