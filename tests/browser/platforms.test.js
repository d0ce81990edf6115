// Small phones, Safari and old browsers, each played by a stand-in that follows the platform's documents.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, assertPlayable, heldBack, readRelease } from "./situations.js";
import { newTab } from "./support.js";

const sharpPacks = (await readRelease()).packs.filter(({ files }) => files.some(([name]) => name.endsWith("-4x.sprites"))).map(({ url }) => url);

/** Runs in the page: WebGL with textures no larger than this. It notes the longer side of each, and the widest sprite. */
function limitTextures(side) {
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter, texImage2D, texSubImage2D } = gl;
  [window.sides, window.widest] = [[], 0];
  gl.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? side : getParameter.call(this, name);
  };
  gl.texImage2D = function (...given) {
    window.sides.push(Math.max(given[3], given[4]));
    texImage2D.apply(this, given);
  };
  gl.texSubImage2D = function (...given) {
    window.widest = Math.max(window.widest, given[4]);
    texSubImage2D.apply(this, given);
  };
}

test("a sharp screen whose textures stop at 2048 gets the sharp art, in textures that fit", async (t) => {
  const tab = await newTab(t, { ...PHONE, ratio: 3 });
  await tab.page.addInitScript(limitTextures, 2048);
  const [held, letThrough] = heldBack();
  tab.host.tamper = (file) => (sharpPacks.includes(file) ? held : undefined);
  await tab.open("?seed=1&inspect");
  const plain = await tab.page.evaluate(() => window.widest);
  letThrough();
  await tab.page.waitForFunction((plain) => window.widest > 1.4 * plain, plain);
  await assertPlayable(tab);
  assert(tab.host.requests.some((file) => sharpPacks.includes(file)));
  assert.equal(await tab.page.evaluate(() => Math.max(...window.sides)), 2048);
});

/** Runs in the page: as on iOS, only the end of a touch that has not moved can start sound. */
function soundOnlyFromTaps() {
  const { resume, suspend } = AudioContext.prototype;
  let [isTap, isUnlocked] = [false, false];
  for (const [type, value] of [["touchstart", true], ["touchmove", false]]) window.addEventListener(type, () => (isTap = value), { capture: true });
  AudioContext.prototype.resume = function () {
    window.output = this;
    isUnlocked ||= isTap && window.event?.type === "touchend";
    return isUnlocked ? resume.call(this) : new Promise(() => {});
  };
  window.interrupt = (locksAgain) => {
    isUnlocked = !locksAgain;
    return suspend.call(window.output);
  };
}

test("where a swipe cannot start the sound the player is asked for a tap, and it returns after an interruption", async (t) => {
  const tab = await newTab(t, PHONE);
  const hint = tab.page.getByText("Tap anywhere to turn the sound on.");
  const isHeard = () => tab.page.waitForFunction(() => window.output.state === "running");
  await tab.page.addInitScript(soundOnlyFromTaps);
  await tab.open("?seed=1&inspect");
  for (const round of ["first", "after a call"]) {
    await Promise.all([hint.waitFor(), assertPlayable(tab)]);
    if (round === "first") await tab.screenshot("tap-for-sound");
    assert.equal(await tab.page.evaluate(() => window.output.state), "suspended");
    await tab.tap({ x: 180, y: 70 });
    await isHeard();
    await hint.waitFor({ state: "detached" });
    await tab.page.evaluate((locksAgain) => window.interrupt(locksAgain), round === "first");
  }
  // The last interruption asks for no gesture.
  await isHeard();
});

/** Runs in the page. */
function standInForStorage({ vendor, isGranted }) {
  Object.defineProperty(navigator, "vendor", { value: vendor });
  navigator.storage.persist = async () => ((window.wasAsked = true), isGranted);
}

/** Plays until there is progress to lose, and then stops for the settings. */
async function playAndPause(tab) {
  await tab.open("?seed=1&inspect");
  await assertPlayable(tab);
  assert.equal(await tab.page.evaluate(() => window.wasAsked), undefined);
  await tab.page.evaluate(async () => {
    const { readSave, writeSave } = await import(new URL("storage.js", document.querySelector("script[src]").src));
    for (let turn = 0; turn < 10; turn += 1) writeSave(undefined, readSave());
  });
  await tab.operate("Open");
  await tab.page.waitForFunction(() => window.wasAsked);
  await tab.afterInput();
  return tab.page.getByText("may forget your progress").isVisible();
}

test("where Safari will not keep the save, the player is told once and offered the export", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.page.addInitScript(standInForStorage, { vendor: "Apple Computer, Inc.", isGranted: false });
  assert(await playAndPause(tab));
  await tab.screenshot("may-not-last");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.locator("#fleeting .main").click()]);
  assert((await readFile(await download.path(), "utf8")).includes((await tab.snapshot()).board.join()));
  await tab.page.locator("#fleeting").waitFor({ state: "hidden" });
  assert(!(await playAndPause(tab)));
});

test("nobody is warned whose browser keeps the save", async (t) => {
  for (const browser of [{ vendor: "Apple Computer, Inc.", isGranted: true }, { vendor: "Google Inc.", isGranted: false }]) {
    const tab = await newTab(t);
    await tab.page.addInitScript(standInForStorage, browser);
    assert(!(await playAndPause(tab)));
    await tab.page.close();
  }
});

const LACKS = {
  DecompressionStream: () => delete window.DecompressionStream,
  "wasm SIMD": () => (WebAssembly.validate = () => false),
  wasm: () => delete window.WebAssembly,
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} gets a plain sentence, and no download`, async (t) => {
    const tab = await newTab(t, { ...PHONE, locale: "de-DE" });
    await tab.page.addInitScript(remove);
    await tab.visit("");
    await tab.page.getByText("Dieser Browser ist zu alt").waitFor();
    await tab.screenshot("too-old");
    assert.deepEqual([tab.host.requests.filter((file) => file.startsWith("packs/")), tab.errors], [[], []]);
  });
}
