// Downloads during play. One that fails is tried until it comes, and a player who is waiting is told.

import { bytesSoFar, describe, download } from "./download.js";
import { takeUpNewRelease } from "./update.js";

/** @import { Pack } from "./release.js" */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

const sign = /** @type {HTMLElement} */ (document.querySelector("#wait"));
/** @type {Map<Pack, Promise<Uint8Array>>} */
const pursuits = new Map();
/** @type {Set<Pack[]>} What the game has asked for, and not yet been given. */
const requests = new Set();
/** @type {Set<Pack>} */
const failing = new Set();
/** @type {(() => void)[]} */
const sleepers = [];
let isTurningBack = false;

function tryAgainNow() {
  failing.clear();
  sleepers.splice(0).forEach((wake) => wake());
}

/**
 * Repeats an attempt until it succeeds: ever less often, but at once when the network is back,
 * and not while the page is hidden.
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function keepTrying(attempt) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (thrown) {
      console.warn(`${describe(thrown)}. It will be tried again.`);
    }
    await new Promise((wake) => sleepers.push(() => wake(null)) && setTimeout(wake, pause));
    while (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  }
}

/** @param {Pack} pack */
function noteFailure(pack) {
  failing.add(pack);
  const awaited = () => (sign.hidden ? undefined : [...requests].find((packs) => packs.includes(pack)));
  const own = awaited()?.find(({ places }) => places?.length === 1);
  if (awaited() && navigator.onLine) takeUpNewRelease(own?.places?.[0], () => Boolean(awaited()));
}

/** @param {Pack} pack */
export function pursue(pack) {
  const attempt = () => download(pack).catch((thrown) => (noteFailure(pack), Promise.reject(thrown)));
  const bytes = pursuits.get(pack) ?? keepTrying(attempt);
  pursuits.set(pack, bytes);
  return bytes.finally(() => [pursuits, failing].forEach((packs) => packs.delete(pack)));
}

/**
 * Each counts on the bar until all are here, so that the bar does not fall back as one arrives.
 * @param {Pack[]} packs What the player may have to wait for.
 */
export function pursueInSight(packs) {
  requests.add(packs);
  return Promise.all(packs.map(pursue)).finally(() => requests.delete(packs));
}

function refreshSign() {
  if (sign.hidden) return;
  const wanted = [...new Set([...requests].flat())];
  const sum = (/** @type {(pack: Pack) => number} */ bytes) => wanted.reduce((total, pack) => total + bytes(pack), 0);
  const share = wanted.length ? sum((pack) => bytesSoFar.get(pack) ?? 0) / sum((pack) => pack.bytes) : 1;
  Object.assign(sign.querySelector("progress") ?? {}, { value: share });
  const isFailing = wanted.some((pack) => failing.has(pack));
  sign.classList.toggle("failing", isFailing);
  sign.classList.toggle("offline", isFailing && !navigator.onLine);
  requestAnimationFrame(refreshSign);
}

/** A place that the player has turned back from must not show as failing during the next wait. */
function forgetDoors() {
  for (const packs of requests) if (packs.some((pack) => pack.when === "door")) requests.delete(packs);
}

/** @param {boolean} isWaiting */
export function showWaiting(isWaiting) {
  if (sign.contains(document.activeElement)) document.querySelector("canvas")?.focus();
  if (!isWaiting && !sign.hidden) forgetDoors();
  sign.hidden = !isWaiting;
  if (isWaiting) tryAgainNow();
  refreshSign();
}

export function takeTurningBack() {
  const wasAsked = isTurningBack;
  isTurningBack = false;
  return wasAsked;
}

window.addEventListener("online", tryAgainNow);
sign.querySelector("#wait-retry")?.addEventListener("click", tryAgainNow);
sign.querySelector("#wait-back")?.addEventListener("click", () => (isTurningBack = true));
