// A room or a menu that is slow to come, or does not come, while there is a game to play.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, WELL_OFF, assertPlayable, choose, giveSave, heldBack, menuPage, readRelease } from "./situations.js";
import { centre, newTab } from "./support.js";

const [KITCHEN, GARDEN] = ["data/rooms/kitchen.rgs", "data/rooms/garden.rgs"];
const release = await readRelease();
const packOf = (file) => release.packs.find(({ files }) => files.some(([name]) => name === file)).url;
const savedRun = await readFile(new URL("../../game/rules/tests/fixtures/save-3.ron", import.meta.url), "utf8");

/** In the kitchen, with a run waiting in the garden. The host answers for one file's pack with `answer`. */
async function lateGame(t, file, answer) {
  const tab = await newTab(t, PHONE);
  await giveSave(tab, savedRun.replace('playing:Some("garden_party")', "playing:None"));
  tab.host.tamper = (asked) => (asked === packOf(file) ? answer : undefined);
  tab.expectedErrors = /Failed to load resource/;
  await tab.open("?seed=1&inspect");
  if (!file.endsWith(".ui")) await tab.until((now) => now.controls.Go);
  return tab;
}

async function pickGardenParty(tab) {
  await tab.operate("OpenLevels");
  await choose(tab, "Levels", "Level:garden_party");
  await tab.page.locator("#wait").waitFor();
}

async function goBack(tab) {
  await tab.page.getByText("Go back").click();
  await tab.page.locator("#wait").waitFor({ state: "hidden" });
  await tab.lookAtNewScreen();
}

async function assertKitchenPlays(tab) {
  await tab.operate("Go");
  const now = await assertPlayable(tab);
  assert.deepEqual([now.room, now.run], [KITCHEN, null]);
}

test("a slow room shows a sign, and taps on the room that is being left change nothing", async (t) => {
  const [held, letThrough] = heldBack();
  const tab = await lateGame(t, GARDEN, held);
  await pickGardenParty(tab);
  await tab.screenshot("waiting");
  await tab.page.addStyleTag({ content: "#wait, #wait * { pointer-events: none }" });
  const before = await tab.snapshot();
  await tab.tap(centre(before.choices.find(({ chosen }) => !chosen).rect));
  assert.deepEqual((await tab.afterInput()).choices, before.choices);
  letThrough();
  await tab.until((now, room) => now.room === room, GARDEN);
  await tab.page.locator("#wait").waitFor({ state: "hidden" });
  assert.equal((await assertPlayable(tab)).run.level, "garden_party");
});

test("a room that the player has turned back from does not take over when it comes", async (t) => {
  const [held, letThrough] = heldBack();
  const tab = await lateGame(t, GARDEN, held);
  await pickGardenParty(tab);
  await goBack(tab);
  letThrough();
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await assertKitchenPlays(tab);
});

test("a room that cannot be fetched gets a sentence, a way back and a retry", async (t) => {
  const tab = await lateGame(t, GARDEN, { status: 404 });
  await pickGardenParty(tab);
  await tab.page.getByText("Check your connection").waitFor();
  await tab.screenshot("waiting-failed");
  await goBack(tab);
  await assertKitchenPlays(tab);
  await pickGardenParty(tab);
  await tab.page.locator("#wait-retry").waitFor();
  tab.host.tamper = () => undefined;
  await tab.page.evaluate(() => document.querySelector("#wait-retry").click());
  await tab.until((now, room) => now.room === room, GARDEN);
});

test("so do the menus", async (t) => {
  const tab = await lateGame(t, "data/ui/levels.ui", { status: 404 });
  // First the loadout picker is waited for, and then the levels.
  await tab.page.getByText("Check your connection").waitFor();
  await goBack(tab);
  await tab.operate("OpenLevels");
  await tab.page.getByText("Check your connection").waitFor();
  await goBack(tab);
  assert.equal((await assertPlayable(tab)).room, KITCHEN);
  tab.host.tamper = () => undefined;
  await tab.operate("OpenLevels");
  await menuPage(tab, "Levels");
});

test("a room that waits behind its curtain for a picture offers nothing, and takes no tap", async (t) => {
  const tab = await newTab(t, PHONE);
  await giveSave(tab, WELL_OFF.replace("affection:0", "affection:1"));
  const [held, letThrough] = heldBack();
  // The kitchen shows something from this page, and the café does not.
  tab.host.tamper = (file) => (file === packOf("baked/atlas/page-1-2x.sprites") ? held : undefined);
  await tab.open("?seed=1&inspect&place=cafe");
  await tab.act("Door:care");
  await tab.until((now) => now.place === "care" && now.phase === "Deciding");
  await tab.page.addStyleTag({ content: "#wait, #wait * { pointer-events: none }" });
  await tab.lookAtNewScreen();
  const before = await tab.snapshot();
  await tab.swap(before);
  const { actions, phase, board } = await tab.afterInput();
  assert.deepEqual([actions, phase, board], [[], "Deciding", before.board]);
  letThrough();
  await tab.swap(await tab.until((now) => now.actions.length > 0));
  await tab.until((now, rows) => now.board.join() !== rows, board.join());
});

test("when the network drops just after the board shows, sound and offline play come once it is back", async (t) => {
  const tab = await newTab(t);
  const later = release.packs.filter(({ when }) => when === "later").map(({ url }) => url);
  tab.host.tamper = (file) => ([...later, "sw.js"].includes(file) ? { status: 503 } : undefined);
  await tab.swap(await tab.open("?seed=1&inspect"));
  const isAskedAgain = (file) => tab.host.requests.filter((asked) => asked === file).length > 2;
  while (!later.every(isAskedAgain)) await tab.afterInput();
  tab.host.tamper = (file) => (file === "sw.js" && !isAskedAgain(file) ? { status: 503 } : undefined);
  await tab.page.evaluate(() => window.dispatchEvent(new Event("online")));
  await tab.until((now) => now.sounds.some(({ name }) => name === "music"));
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  tab.host.isDown = true;
  assert.equal((await tab.open("?inspect")).phase, "Deciding");
});
