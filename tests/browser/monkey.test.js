// Random input, the same on every run. tests/tests/scenes/monkey.rs is the long one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPlayable, hideable, wellOff } from "./situations.js";
import { bestSwap, cellCentre, centre, hurry } from "./support.js";

const EVENTS = process.env.SOAK ? 1000 : 350;

test(`${EVENTS} random events leave the game playable and its numbers sound`, async (t) => {
  const tab = await wellOff(t, PHONE);
  await tab.page.addInitScript(hurry, 3);
  await tab.page.addInitScript(hideable);
  await tab.open("?seed=1&inspect");
  let state = 1;
  const below = (bound) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * bound);
  const pick = (choices) => choices[below(choices.length)];
  const { mouse } = tab.page;
  const fingers = new Map();
  const touch = (type, id, at) => tab.fingers(type, ...fingers.set(id, { ...at, id }).values());
  const lift = (id) => fingers.has(id) && tab.fingers("touchEnd", fingers.get(id)).then(() => fingers.delete(id));
  let turns = 0;

  for (let event = 0; event < EVENTS; event += 1) {
    const now = await tab.snapshot();
    assert.equal(now.fault, undefined);
    assert(Object.entries(now.bank).every(([colour, held]) => held >= 0 && held <= now.bankCap[colour]));
    assert.deepEqual([now.shown.bank, now.shown.willingness], [now.bank, now.willingness]);
    assert(now.willingness % 10 === 0 && [100, 66, 32, 0].includes(now.needs.Hunger), JSON.stringify(now));
    turns = Math.max(turns, now.turnsUsed);
    const { from, to } = bestSwap(now);
    const targets = [now.catRect, now.station.dropRect, now.generators[0].rect, now.controls.Close ?? now.boardRect];
    const at = pick([...targets.map(centre), cellCentre(now, from), cellCentre(now, to), { x: below(700), y: below(700) }]);
    const [id, button, kind] = [pick([0, 0, 0, 1]), pick(["left", "left", "right"]), below(100)];
    if (kind < 45) await touch(fingers.has(id) ? "touchMove" : "touchStart", id, at);
    else if (kind < 78) await lift(id);
    else if (kind < 81) await (fingers.size && tab.fingers("touchCancel").then(() => fingers.clear()));
    else if (kind < 86) await mouse.move(at.x, at.y);
    else if (kind < 89) await mouse.down({ button });
    else if (kind < 97) await mouse.up({ button });
    else if (kind < 98) await tab.page.setViewportSize({ width: 200 + below(500), height: 200 + below(500) });
    else await tab.page.evaluate((ms) => [window.setHidden(true), window.passMs(ms), window.setHidden(false)], below(100_000));
  }

  for (const id of [0, 1]) await lift(id);
  for (const button of ["left", "right"]) await mouse.up({ button });
  await tab.page.setViewportSize(PHONE);
  const { controls } = await tab.afterInput();
  if (controls.Decline) await tab.operate("Decline");
  if (controls.Close || controls.Decline) await tab.operate("Close");
  assert(turns > (process.env.SOAK ? 3 : 0), `the monkey took only ${turns} turns`);
  await tab.playUntil((now) => now.phase === "Deciding" && !now.controls.Go);
  await assertPlayable(tab);
});
