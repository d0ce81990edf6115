// Windows of every size and shape, which change at the worst moment.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPlayable, colours, finishPat, startPat, wellOff } from "./situations.js";
import { centre, newTab } from "./support.js";

/** As a browser's zoom does, a change of ratio changes the CSS size too. */
async function reshape(tab, width, height, ratio = 1) {
  // A zoom must come in one step: emulation tells the page nothing of a ratio that changes by itself.
  if (ratio === 1) await tab.page.setViewportSize({ width, height });
  await tab.devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
  const backing = [width * ratio, height * ratio].join();
  await tab.page.waitForFunction((backing) => (({ width, height }) => [width, height].join() === backing)(document.querySelector("canvas")), backing);
  return tab.afterInput();
}

function assertWithin(now, [left, top, right, bottom]) {
  for (const rect of [now.boardRect, now.catRect, now.station.dropRect, now.generators[0].rect, now.controls.Open]) {
    const [x, y, width, height] = rect;
    assert(x >= left - 0.01 && y >= top - 0.01 && x + width <= right && y + height <= bottom, `${rect} leaves ${[left, top, right, bottom]}`);
  }
}

for (const [name, ...shape] of [["a rotation", 640, 360], ["a resize", 420, 700], ["a zoom", 240, 428, 1.5]]) {
  test(`${name} lets a transaction finish once, and puts a carried cat down`, async (t) => {
    const tab = await wellOff(t, { width: 360, height: 640 });
    await tab.open("?seed=1&inspect");
    for (const next of [shape, [360, 640]]) {
      const before = await startPat(tab);
      await reshape(tab, ...next);
      await finishPat(tab, before);
    }
    let now = await tab.until((now) => now.cat.doing === "Idling");
    await tab.pull(centre(now.catRect), centre(now.station.dropRect));
    await tab.until((now) => now.cat.doing === "Held");
    await reshape(tab, ...shape);
    await tab.release();
    now = await tab.until((now) => now.cat.doing === "Idling");
    assert.deepEqual([now.willingness, now.needs.Hunger], [20, 100]);
    await tab.drag(centre(now.catRect), centre(now.station.dropRect));
    await tab.until((now) => now.needs.Hunger === 66);
    await assertPlayable(tab);
  });
}

test("windows from 320 x 480 to 3840 x 2160 show everything, and play", async (t) => {
  const tab = await newTab(t);
  await tab.open("?seed=1&inspect");
  await tab.until((now) => now.controls.Open);
  for (const [width, height] of [[320, 480], [480, 320], [3840, 2160]]) {
    await reshape(tab, width, height);
    assertWithin(await assertPlayable(tab), [0, 0, width, height]);
    await tab.screenshot(`window-${width}x${height}`);
  }
});

test("the room runs under a notch, and nothing that matters does", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.open("?seed=1&inspect");
  await tab.until((now) => now.controls.Open);
  const phones = [[390, 844, { top: 59, bottom: 34 }], [844, 390, { left: 59, bottom: 21 }], [844, 390, { right: 59, bottom: 21 }]];
  for (const [width, height, notch] of phones) {
    const insets = { left: 0, top: 0, right: 0, bottom: 0, ...notch };
    await tab.page.setViewportSize({ width, height });
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const now = await assertPlayable(tab);
    assertWithin(now, [insets.left, insets.top, width - insets.right, height - insets.bottom]);
    assert((await colours(tab, insets.top ? [0, 0, width, 40] : [0, 0, 40, height])) > 10);
    await tab.screenshot(`notch-${Object.keys(notch)[0]}`);
  }
});

/** For `addInitScript`: every frame takes exactly 1 / `window.hertz` seconds, however long it takes. */
function steadyScreen() {
  let clock = 0;
  window.hertz = 30;
  performance.now = () => clock;
  (function tick() {
    clock += 1000 / window.hertz;
    requestAnimationFrame(tick);
  })();
}

test("a pat takes the same time at 30, 60 and 144 Hz", async (t) => {
  const tab = await wellOff(t, { width: 320, height: 180 });
  await tab.page.addInitScript(steadyScreen);
  const seconds = [];
  for (const hertz of [30, 60, 144]) {
    // A fresh page each time, so that the cat reacts in the same way.
    const { generators } = await tab.open("?seed=1&inspect");
    await tab.page.evaluate((hertz) => {
      window.hertz = hertz;
      window.patFrames = 0;
      (function count() {
        window.patFrames += window.matchyCat.snapshot().phase === "Interacting" ? 1 : 0;
        requestAnimationFrame(count);
      })();
    }, hertz);
    await tab.tap(centre(generators[0].rect));
    await tab.until((now) => now.willingness === 10 && now.phase === "Deciding");
    seconds.push((await tab.page.evaluate(() => window.patFrames)) / hertz);
  }
  assert(Math.min(...seconds) > 2 && Math.max(...seconds) - Math.min(...seconds) <= 2 / 30, `${seconds}`);
});
