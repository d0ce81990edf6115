// A late player's visit to every part of the game, which the benchmark and the tests of memory share.

import { readFile } from "node:fs/promises";
import { decideInCafe } from "./barista.js";

const released = await readFile(new URL("../../game/rules/tests/fixtures/save-3.ron", import.meta.url), "utf8");
/** Everything is unlocked, and the cat is at home in another coat. */
export const LATE = released.replace('playing:Some("garden_party")', "playing:None").replace("coat:None", 'coat:Some("ginger")');

async function actInTurn(tab, actions) {
  for (const action of actions) await tab.act(action);
}

async function goThrough(tab, place) {
  // The picker covers the door.
  if ((await tab.snapshot()).controls?.Go) await tab.operate("Go");
  await tab.act(`Door:${place}`);
  await tab.until((now, place) => now.place === place && now.actions.length > 0, place);
  await tab.lookAtNewScreen();
}

async function cafeDay(tab) {
  const atRest = () => tab.until((now) => now.phase === "Deciding" && now.actions.length > 0);
  for (let now; (now = await atRest()).cafe.day === 1; ) await decideInCafe(tab, now);
}

/** In order, from the picker of a late challenge and back to that room. */
export const TOUR = {
  "a late challenge": async (tab) => {
    await tab.playUntil((now) => now.againRect);
    await tab.playUntil((now) => now.controls.Go);
  },
  "the menus": (tab) => actInTurn(tab, ["OpenAlbum", "Close", "OpenLevels", "Days", "Back", "Household", "Close", "Open", "Close", "Next"]),
  "the door to the café": (tab) => goThrough(tab, "cafe"),
  "a café day": cafeDay,
  "the door to the toast": (tab) => goThrough(tab, "toast"),
  "the toast": (tab) => actInTurn(tab, ["Cuddle", "Cuddle"]),
  "the doors home": async (tab) => {
    for (const place of ["cafe", "care"]) await goThrough(tab, place);
  },
};

/** Once round the three places. */
export async function goRound(tab) {
  for (const place of ["cafe", "toast", "cafe", "care"]) await goThrough(tab, place);
}
