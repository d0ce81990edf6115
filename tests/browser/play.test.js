// A whole challenge on the exported site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestSwap, cellCentre, centre, hurry, newTab } from "./support.js";

const hasControl = (now, turns) => now.turnsUsed > turns && ["Deciding", "Complete"].includes(now.phase);

/** Plays to the end. Every other swap and care is made by taps rather than by a drag. */
async function playChallenge(tab, name) {
  await tab.page.addInitScript(hurry, 3);
  // Needs rise as the clock passes each tenth or twelfth minute, and would lower the mood.
  await tab.page.addInitScript((now) => (Date.now = () => now), Date.now());
  let now = await tab.open("?seed=1&inspect");
  await tab.until((now) => now.hint?.kind === "Carry");
  await tab.screenshot(`${name}-1-opening`);

  await tab.drag(centre(now.catRect), centre(now.station.dropRect));
  const refusal = await tab.until((now) => now.reaction);
  assert.match(refusal.reaction, /^refuse_/);
  await tab.screenshot(`${name}-2-refusal`);
  now = await tab.until((now) => now.hint?.kind === "Swap");
  assert.deepEqual([now.needs.Hunger, now.turnsUsed], [100, 0]);

  const done = { swaps: 0, pats: 0, cares: 0 };
  const move = async (count, from, to) => {
    if (count % 2 === 0) return tab.drag(from, to);
    await tab.tap(from);
    await tab.tap(to);
  };
  while (now.phase !== "Complete") {
    assert(now.turnsUsed < 150, "the challenge should have ended");
    if (now.station.enabled) {
      await tab.screenshot(`${name}-4-willing`);
      await move(done.cares++, centre(now.catRect), centre(now.station.dropRect));
      await tab.until((now) => now.reaction?.startsWith("eat_") && now.flights.length === 0);
      await tab.screenshot(`${name}-5-eating`);
    } else if (now.generators[0].enabled) {
      done.pats += 1;
      await tab.tap(centre(now.generators[0].rect));
      await tab.until((now) => now.reaction?.startsWith("pat_"));
      await tab.screenshot(`${name}-3-pat`);
    } else {
      const { from, to } = bestSwap(now);
      await move(done.swaps++, cellCentre(now, from), cellCentre(now, to));
    }
    now = await tab.until(hasControl, now.turnsUsed);
    assert.deepEqual(now.shown, { bank: now.bank, willingness: now.willingness, need: now.needs.Hunger });
  }
  assert.deepEqual([done.pats, done.cares, now.needs.Hunger], [3, 3, 0]);

  now = await tab.until((now) => now.againRect?.[2] > 80);
  await tab.screenshot(`${name}-6-ending`);
  const save = await tab.page.evaluate(() => localStorage.getItem("matchy-cat.save"));
  assert.match(save, /needs:\{Hunger:0[,}].*mood:80,guidance_seen:true/);
  await tab.tap(centre(now.againRect));
  assert.equal((await tab.until((now) => now.phase === "Deciding")).shown.need, 100);
  assert.equal((await tab.open("?inspect")).mood, 80);
  assert.deepEqual(tab.errors, []);
}

test("a whole challenge by mouse in landscape", async (t) => {
  await playChallenge(await newTab(t, { width: 640, height: 360 }), "landscape");
});

test("a whole challenge by touch in portrait", async (t) => {
  await playChallenge(await newTab(t, { width: 360, height: 640, touch: true }), "portrait");
});
