// The hook for a game portal's script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPlayable, finishPat, makeWilling, wellOff } from "./situations.js";
import { centre } from "./support.js";

/** Runs in the page: a portal that notes what it is told, and finds the game's audio output. */
function portal() {
  window.told = [];
  for (const name of ["loading-start", "loading-stop", "gameplay-start", "gameplay-stop"]) window.addEventListener(`matchy-cat:${name}`, () => window.told.push(name));
  window.ask = (name) => window.dispatchEvent(new Event(`matchy-cat:${name}`));
  const { createBuffer } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createBuffer = function (...given) {
    window.output = this;
    return createBuffer.apply(this, given);
  };
}

async function inPortal(t) {
  const tab = await wellOff(t);
  await tab.page.addInitScript(portal);
  await tab.open("?seed=1&inspect");
  const hears = async (...events) => {
    await tab.page.waitForFunction((count) => window.told.length >= count, events.length);
    assert.deepEqual(await tab.page.evaluate(() => window.told.splice(0)), events);
  };
  await hears("loading-start", "loading-stop", "gameplay-start");
  return { tab, hears };
}

test("a portal hears of loading, of play, and of each break for a menu or a win", async (t) => {
  const { tab, hears } = await inPortal(t);
  await tab.operate("Open");
  await hears("gameplay-stop");
  await tab.operate("Close");
  await hears("gameplay-start");
  await makeWilling(tab);
  const { againRect } = await tab.playUntil((now) => now.againRect);
  await hears("gameplay-stop");
  await tab.lookAtNewScreen();
  await tab.tap(centre(againRect));
  await hears("gameplay-start");
});

test("during a portal's break the game is still, silent and deaf, and afterwards it carries on", async (t) => {
  const { tab, hears } = await inPortal(t);
  const ask = (name) => tab.page.evaluate((name) => window.ask(name), name);
  const soundIs = (state) => tab.page.waitForFunction((state) => window.output.state === state, state);
  const before = await tab.until((now) => now.phase === "Deciding" && now.controls.Open);
  await tab.page.evaluate(() => {
    (function pauseAsItBegins() {
      if (window.matchyCat.snapshot().phase === "Interacting") window.ask("pause");
      else requestAnimationFrame(pauseAsItBegins);
    })();
  });
  await tab.tap(centre(before.generators[0].rect));
  await hears("gameplay-stop");
  await soundIs("suspended");
  const paused = await tab.afterInput();
  await tab.tap(centre(before.controls.Open));
  await tab.page.keyboard.press("Escape");
  for (let look = 0; look < 4; look += 1) await tab.lookAtNewScreen();
  assert.deepEqual(await tab.snapshot(), paused);
  assert.equal(paused.phase, "Interacting");

  await ask("resume");
  await hears("gameplay-start");
  await soundIs("running");
  assert.equal((await finishPat(tab, before)).controls.Music, undefined);
  await ask("mute");
  await assertPlayable(tab);
  await soundIs("suspended");
  await ask("unmute");
  await soundIs("running");
});
