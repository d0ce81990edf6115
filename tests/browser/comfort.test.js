// Sound, reduced motion and full screen, which only a real browser can grant.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestSwap, cellCentre, centre, newTab } from "./support.js";

/** Runs in the page: notes the audio output's state, and the peak of all that the engine mixes. */
function eavesdrop() {
  window.heard = { peak: 0, buffers: 0 };
  const { createBuffer } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createBuffer = function (...given) {
    window.output = this;
    return createBuffer.apply(this, given);
  };
  const { copyToChannel } = AudioBuffer.prototype;
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    window.heard.buffers += 1;
    window.heard.peak = Math.max(window.heard.peak, ...samples.map(Math.abs));
    copyToChannel.call(this, samples, channel);
  };
}

/** The peak of the next buffers that the engine mixes. Each channel's is 46 ms. */
async function listen(page, buffers) {
  await page.evaluate(() => Object.assign(window.heard, { peak: 0, buffers: 0 }));
  await page.waitForFunction((buffers) => window.heard.buffers >= 2 * buffers, buffers);
  return page.evaluate(() => window.heard.peak);
}

test("sound starts on the first gesture, never clips, can be muted and stops in a hidden tab", async (t) => {
  const tab = await newTab(t);
  const { page } = tab;
  const becomes = (state) => page.waitForFunction((state) => window.output.state === state, state);
  await page.addInitScript(eavesdrop);
  await tab.open("?seed=1&inspect");
  let now = await tab.until((now) => now.cat.clip === "want_food");
  assert.deepEqual(await page.evaluate(() => [window.output.state, window.heard.peak]), ["suspended", 0]);

  await tab.tap({ x: 200, y: 70 });
  await becomes("running");
  await tab.until((now) => now.sounds.some((sound) => sound.name === "music"));
  await tab.operate("Open");
  const slide = async (control, by) => {
    const middle = centre((await tab.until((now, control) => now.controls[control], control)).controls[control]);
    await tab.drag(middle, { x: middle.x + by, y: middle.y });
  };
  await slide("Effects", -150);
  await slide("Music", 150);
  await tab.until((now) => now.settings.music === 100 && now.settings.effects === 0);
  await listen(page, 4);
  // The file peaks at 0.165. Left to itself, the engine would mix this bus twice.
  const music = await listen(page, 100);
  assert(music > 0.08 && music < 0.17, `the music peaked at ${music}`);
  await slide("Music", -150);
  await tab.until((now) => now.settings.music === 0);
  await listen(page, 4);
  assert.equal(await listen(page, 10), 0);

  await slide("Effects", 150);
  await tab.operate("Close");
  for (let turn = 0; turn < 5; turn += 1) {
    now = await tab.until((now, turn) => now.turnsUsed === turn && now.phase === "Deciding" && !now.controls.Music, turn);
    const { from, to } = bestSwap(now);
    await tab.drag(cellCentre(now, from), cellCentre(now, to));
  }
  const effects = await page.evaluate(() => window.heard.peak);
  assert(effects > 0.1 && effects < 1, `the effects peaked at ${effects}`);

  for (const hidden of [true, false]) {
    // A headless tab cannot be hidden, so the page is told that it is.
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await becomes(hidden ? "suspended" : "running");
  }
  assert.deepEqual(tab.errors, []);
});

test("reduced motion follows the system, and full screen is entered, saved and left", async (t) => {
  const tab = await newTab(t, { width: 360, height: 640, touch: true });
  const becomesFull = async () => {
    await tab.page.waitForFunction(() => document.fullscreenElement);
    // The game finds out on its next frame.
    for (let frame = 0; frame < 3; frame += 1) await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  };
  assert.equal((await tab.open("?inspect")).settings.reducedMotion, false);
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.until((now) => now.settings.reducedMotion);
  await tab.operate("Open");
  await tab.operate("FullScreen");
  await becomesFull();
  await tab.screenshot("settings");
  assert(await tab.page.evaluate(() => document.fullscreenElement.contains(document.querySelector("#notices"))), "messages show in full screen");

  assert.equal((await tab.open("?inspect")).settings.fullScreen, true);
  await tab.operate("Open");
  await becomesFull();
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.until((now) => !now.settings.fullScreen);
  assert.deepEqual(tab.errors, []);
});
