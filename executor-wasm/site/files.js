// The game's files. In a release they lie in packs, most of which the page unpacks itself.

import { arrived, download, fetchOk, release, storing } from "./download.js";
import { firstFrame, hasDrawn } from "./host.js";
import { linkAllSpareCode } from "./spare.js";
import { loadUnpacker, unpack, unpackAhead } from "./unpacker.js";
import { keepTrying, pursue, pursueInSight } from "./waiting.js";

/** @import { Pack } from "./release.js" */

/** An unpacked pack is many times its download, so it is let go once the game has read from it. */
const KEEP_UNPACKED_MS = 3000;

/** @type {Map<Pack, Uint8Array>} */
const unpacked = new Map();
/** @type {Promise<unknown>} */
let lastSound = Promise.resolve();

/** @param {string} path */
function packOf(path) {
  const pack = release?.packs.find((pack) => pack.files.some(([name]) => name === path));
  if (!pack) throw new Error("this release has no such file");
  return pack;
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 */
function unpackForAWhile(pack, bytes) {
  const whole = unpack(pack, bytes);
  unpacked.set(pack, whole);
  setTimeout(() => unpacked.delete(pack), KEEP_UNPACKED_MS);
  return whole;
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 * @param {string} path
 */
function take(pack, bytes, path) {
  const whole = pack.brotli ? (unpacked.get(pack) ?? unpackForAWhile(pack, bytes)) : bytes;
  const place = pack.files.findIndex(([name]) => name === path);
  const start = pack.files.slice(0, place).reduce((sum, [, size]) => sum + size, 0);
  return whole.subarray(start, start + pack.files[place][1]);
}

/** @param {string} path */
export async function fetchFile(path) {
  if (!release) return new Uint8Array(await (await fetchOk(path.split("/").map(encodeURIComponent).join("/"))).arrayBuffer());
  const pack = packOf(path);
  if (path.endsWith(".ui")) await firstFrame.then(linkAllSpareCode);
  // Sounds come behind play, and one at a time: the game decodes each as it gets it.
  const isSound = path.endsWith(".ogg");
  if (isSound) await firstFrame;
  // Once there is a game to play, no download stops it. It does without sharper art for itself.
  const get = !hasDrawn || pack.when === "asked" ? download : isSound ? pursue : pursueInSight;
  const [bytes] = await Promise.all([get(pack), loadUnpacker(release.unpacker)]);
  if (isSound) await (lastSound = lastSound.then(() => new Promise((resume) => setTimeout(resume, 4))));
  return take(pack, bytes, path);
}

/**
 * For a caller that cannot wait. The page freezes if the file has yet to arrive.
 * @param {string} path
 */
export function fetchFileNow(path) {
  const pack = packOf(path);
  const fetchNow = () => {
    const request = new XMLHttpRequest();
    request.open("GET", pack.url, false);
    // The one way that a synchronous request yields bytes.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`HTTP status ${request.status}`);
    return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
  };
  return take(pack, arrived.get(pack) ?? fetchNow(), path);
}

/** Fails only where another attempt might succeed. */
async function installWorker() {
  // A frame or a private window may be refused one, with a DOMException.
  const registration = await (async () => navigator.serviceWorker?.register("sw.js"))().catch((thrown) => {
    if (thrown instanceof TypeError) throw thrown;
  });
  const worker = registration?.installing;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  if (worker?.state === "redundant") throw new Error("The game could not be stored for offline play");
}

/** Fetches ahead of the game, and then stores it for offline play. */
export async function fetchAhead() {
  if (!release) return;
  const [program, ...others] = release.packs;
  // The program has the line to itself, so that the engine starts while the art is on its way.
  await Promise.allSettled([download(release.unpacker), download(program, unpackAhead)]);
  await Promise.allSettled(others.filter((pack) => pack.when === "start").map((pack) => download(pack)));
  await firstFrame;
  const later = others.filter((pack) => pack.when === "later");
  for (const pack of later) await download(pack).catch(() => {});
  await Promise.all(later.map(pursue));
  await storing;
  await keepTrying(installWorker);
}
