// The end of the editor's test: the room that it built and exported, with the station RAISED.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { bestSwap, cellCentre, centre, hurry, newTab } from "./support.js";

test("the artist's station takes the cat at its new place and cost, and the next room follows", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(hurry, 4);
  let now = await tab.open("?seed=1&inspect");
  assert.deepEqual([now.room, now.station.cost, now.generators[0].costs], ["data/rooms/sun_porch.rgs", 10, { RedFish: 4, YellowCupcake: 5 }]);
  const [x, y, width, height] = now.station.dropRect;
  // The top of the drop area is ground that it did not cover before it was raised.
  const target = { x: x + width / 2, y: y + 5 };

  while (now.phase !== "Complete") {
    assert(now.turnsUsed < 100, "the challenge should have ended");
    if (now.station.enabled) {
      assert.equal(now.willingness, 10);
      await tab.drag(centre(now.catRect), target);
    } else if (now.generators[0].enabled) {
      await tab.tap(centre(now.generators[0].rect));
    } else {
      const { from, to } = bestSwap(now);
      await tab.drag(cellCentre(now, from), cellCentre(now, to));
    }
    now = await tab.until((now, turns) => now.turnsUsed > turns && ["Deciding", "Complete"].includes(now.phase), now.turnsUsed);
  }
  await tab.screenshot("artists-room");

  const download = tab.page.waitForEvent("download");
  await tab.page.keyboard.press("F9");
  assert.match(await readFile(await (await download).path(), "utf8"), /Care\("food"\)/);

  await tab.tap(centre((await tab.until((now) => now.againRect)).againRect));
  const kitchen = await tab.until((now) => now.room === "data/rooms/kitchen.rgs");
  assert.deepEqual([kitchen.station.cost, kitchen.needs, kitchen.mood], [15, { Hunger: 100 }, 80]);
  const [, oldY, , oldHeight] = kitchen.station.dropRect;
  assert(Math.abs(oldY - y - Number(process.env.RAISED)) < 0.1 && target.y < oldY && oldHeight === height);
  assert.deepEqual(tab.errors, []);
});
