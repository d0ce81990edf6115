// Situations that many tests start from, and what they do to a page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { PNG } from "pngjs";
import { SITE, centre, newTab } from "./support.js";
import { giveSave } from "./tab.js";

export { giveSave };

export const PHONE = { width: 360, height: 640, touch: true };

/** In the first challenge, with colours for three pats. */
export const WELL_OFF = `(version:2,needs:{Hunger:100},mood:50,guidance_seen:true,
  settings:(music:70,effects:100,reduced_motion:None,full_screen:false),affection:0,unlocks:[],loadout:[],coat:None,
  accessory:None,album:[],clock:None,last_need:None,room:None,
  under_way:Some((need:Hunger,board:None,bank:{RedFish:20,YellowCupcake:20},scheme:None)))`;

export async function wellOff(test, window) {
  const tab = await newTab(test, window);
  await giveSave(tab, WELL_OFF);
  return tab;
}

/** Buys a pat, and returns while it is under way and not yet paid for. */
export async function startPat(tab) {
  const before = await tab.until((now) => now.phase === "Deciding");
  await tab.tap(centre(before.generators[0].rect));
  await tab.until((now) => now.phase === "Interacting");
  return before;
}

/** Checks that a pat was paid for and rewarded exactly once. */
export async function finishPat(tab, before) {
  const now = await tab.until((now) => now.phase === "Deciding");
  assert.deepEqual([now.bank.RedFish, now.willingness], [before.bank.RedFish - 6, before.willingness + 10]);
  return now;
}

export async function makeWilling(tab) {
  await finishPat(tab, await startPat(tab));
  return tab.until((now) => now.station.enabled && now.cat.doing === "Idling");
}

export async function assertPlayable(tab) {
  await tab.afterInput();
  const now = await tab.until((now) => now.phase === "Deciding" && now.actions.length > 0);
  assert.equal(now.pointerDown, false);
  await tab.swap(now);
  const after = await tab.until((now, turns) => now.turnsUsed > turns && now.phase === "Deciding", now.turnsUsed);
  assert.deepEqual(tab.errors.filter((error) => !tab.expectedErrors?.test(error)), []);
  return after;
}

/** The menu, once this page is up and has come to rest. */
export async function menuPage(tab, name) {
  await tab.until((now, name) => now.menu?.page === name, name);
  for (let before; ; ) {
    const { menu } = await tab.afterInput();
    if (JSON.stringify(menu) === before) return menu;
    before = JSON.stringify(menu);
  }
}

export async function choose(tab, name, button) {
  await tab.tap(centre((await menuPage(tab, name)).buttons[button]));
  await tab.lookAtNewScreen();
}

/** How many colours a patch of the screen has. A blank one has one. */
export async function colours(tab, [x, y, width, height]) {
  const { data } = PNG.sync.read(await tab.picture({ clip: { x, y, width, height } }));
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}

/**
 * For `addInitScript`. A headless tab is never hidden, so `setHidden(true)` does what a browser would:
 * it says so, and holds frames back. `passMs` moves both clocks on.
 */
export function hideable() {
  let [isHidden, passed, held] = [false, 0, []];
  Object.defineProperties(document, { hidden: { get: () => isHidden }, visibilityState: { get: () => (isHidden ? "hidden" : "visible") } });
  for (const clock of [performance, Date]) {
    const now = clock.now.bind(clock);
    clock.now = () => now() + passed;
  }
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) => request((time) => (isHidden ? held.push(draw) : draw(time)));
  window.passMs = (ms) => (passed += ms);
  window.setHidden = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hidden) held.splice(0).forEach(window.requestAnimationFrame);
  };
}

/** An answer for `host.tamper` that keeps a file waiting, and the function that ends the wait. */
export function heldBack() {
  let letThrough;
  return [new Promise((resolve) => (letThrough = resolve)), letThrough];
}

const RELEASE = /(?<=id="release">).*(?=<\/script>)/;

export async function readRelease(site = SITE) {
  return JSON.parse((await readFile(path.join(site, "index.html"), "utf8")).match(RELEASE)[0]);
}

/** Has the host serve a release in which one of the game's files has other contents, or is absent. */
export function replaceFile(host, file, contents) {
  host.tamper = (asked, answer) => {
    if (asked === "packs/replaced.bin") return { body: contents };
    if (asked !== "index.html") return undefined;
    const edit = (text) => {
      const release = JSON.parse(text.replaceAll(JSON.stringify(file), '"replaced"'));
      const bytes = contents?.length;
      if (contents) release.packs.push({ url: "packs/replaced.bin", bytes, when: "start", brotli: false, files: [[file, bytes]] });
      return JSON.stringify(release);
    };
    return { ...answer, body: String(answer.body).replace(RELEASE, edit) };
  };
}

/** Makes a host serve a release in which every file has a new name, and the page says which it is. */
export function publishNext(host, name, spoil = () => undefined) {
  const renamed = (body) => String(body).replaceAll(name, "next").replaceAll(/(?<=")(page-|packs\/)/g, "$1next-");
  host.rename = (file) => file.replace("next-", "");
  host.tamper = (file, answer) => {
    if (["index.html", "sw.js"].includes(file)) return { ...answer, body: renamed(answer.body) };
    return file.includes("/") && !file.includes("next-") ? { status: 404 } : spoil(file);
  };
}
