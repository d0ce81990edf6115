// The game's files. In a release they lie in packs, most of which the page unpacks itself.

import { arrived, download, fetchOk, release } from "./download.js";
import { firstFrame, hasDrawn } from "./host.js";
import { noteVisit, packsOf, storeForOffline } from "./offline.js";
import { linkAhead } from "./spare.js";
import { loadUnpacker, unpack, unpackAhead, unpackInSteps } from "./unpacker.js";
import { pursue, pursueInSight } from "./waiting.js";

/** @import { Pack, Place } from "./release.js" */

/** An unpacked pack is many times its download, so it is let go once the game has read from it. */
const KEEP_UNPACKED_MS = 3000;
const INTERFACE_CODE = "interface.wasm";
/** Menus, words and fonts, which the interface's code reads. */
const INTERFACE_FILE = /\.(ui|ftl|ttf|otf)$/;

/** @type {Map<Pack, Promise<Uint8Array>>} */
const unpacked = new Map();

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
  // Until there is a game to hold up, the quickest way is best.
  const isInSteps = hasDrawn;
  const whole = (async () => (isInSteps ? unpackInSteps : unpack)(pack, bytes))();
  const forget = () => unpacked.delete(pack);
  unpacked.set(pack, whole);
  const free = (/** @type {Uint8Array} */ { buffer }) => {
    forget();
    // Or tens of megabytes wait for the garbage collector. Older browsers have no such method.
    if (isInSteps) /** @type {{ transfer?: (length: number) => void }} */ (buffer).transfer?.(0);
  };
  whole.then((bytes) => setTimeout(free, KEEP_UNPACKED_MS, bytes), forget);
  return whole;
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} whole
 * @param {string} path
 */
function take(pack, whole, path) {
  const place = pack.files.findIndex(([name]) => name === path);
  const start = pack.files.slice(0, place).reduce((sum, [, size]) => sum + size, 0);
  return whole.subarray(start, start + pack.files[place][1]);
}

/** @param {Pack} pack */
const pathsOf = (pack) => pack.files.map(([name]) => name);

const interfaceCode = release?.packs.filter((pack) => pathsOf(pack).includes(INTERFACE_CODE)) ?? [];
/** What the settings button waits for. */
const interfacePacks = release?.packs.filter((pack) => interfaceCode.includes(pack) || (pack.when === "later" && pathsOf(pack).some((path) => INTERFACE_FILE.test(path)))) ?? [];

/** @type {Promise<unknown> | undefined} The interface has the line to itself, until it has come or failed. */
let headStart;
const afterInterface = () => (headStart ??= firstFrame.then(() => Promise.allSettled(interfacePacks.map((pack) => download(pack)))));

/**
 * Once there is a game to play, no download stops it.
 * @param {Pack[]} packs
 */
function waitFor(packs) {
  return hasDrawn || packs[0]?.when === "behind" ? pursueInSight(packs) : Promise.all(packs.map((pack) => download(pack)));
}

/**
 * @param {string} path
 * @param {(pack: Pack) => Promise<Uint8Array>} get
 */
async function read(path, get = download) {
  const pack = packOf(path);
  const [bytes] = await Promise.all([get(pack), release && loadUnpacker(release.unpacker)]);
  return take(pack, pack.brotli ? await (unpacked.get(pack) ?? unpackForAWhile(pack, bytes)) : bytes, path);
}

/** @param {Pack[]} packs */
function link(packs) {
  const modules = packs.flatMap(pathsOf).filter((path) => release?.modules.slice(1).includes(path));
  return Promise.all(modules.map((file) => linkAhead(file, read)));
}

/**
 * Fetches packs that are of use only together, and links the code in them.
 * @param {Pack[]} packs
 */
async function bringIn(packs) {
  await waitFor(packs);
  await link(packs);
}

/** @param {Place} place */
async function enter(place) {
  // A place's code may call the interface's. What comes behind play waits until the game asks.
  await bringIn([...interfaceCode, ...packsOf(place).filter((pack) => pack.when === "door")]);
  noteVisit(place);
}

/**
 * Sounds come behind play, and their decoder comes with the interface's code.
 * @param {Pack} pack
 */
async function getSound(pack) {
  await afterInterface();
  await Promise.all(interfaceCode.map(pursue));
  await link(interfaceCode);
  return pursue(pack);
}

/** @param {string} path */
export async function fetchFile(path) {
  if (!release) return new Uint8Array(await (await fetchOk(path.split("/").map(encodeURIComponent).join("/"))).arrayBuffer());
  // An older project lacks such files, and the game then makes its sheets and words without them.
  if (INTERFACE_FILE.test(path)) await firstFrame.then(() => bringIn(interfacePacks));
  const pack = packOf(path);
  const place = release.places.find(({ scene }) => scene === path);
  if (path.endsWith(".ogg")) return read(path, getSound);
  if (path.endsWith(".sprites") && hasDrawn && !arrived.has(pack)) await afterInterface();
  if (place) await enter(place);
  // The game does without sharper art for itself.
  if (pack.when !== "asked") await waitFor([pack]);
  return read(path);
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
  const bytes = arrived.get(pack) ?? fetchNow();
  return take(pack, pack.brotli ? unpack(pack, bytes) : bytes, path);
}

/** Fetches ahead of the game, and then stores it for offline play. */
export async function fetchAhead() {
  if (!release) return;
  const [program, ...others] = release.packs;
  // The program has the line to itself, so that the engine starts while the art is on its way.
  await Promise.allSettled([download(release.unpacker), download(program, unpackAhead)]);
  await Promise.allSettled(others.filter((pack) => pack.when === "start").map((pack) => download(pack)));
  await afterInterface();
  const later = others.filter((pack) => pack.when === "later");
  for (const pack of later) await download(pack).catch(() => {});
  await Promise.all(later.map(pursue));
  await storeForOffline();
}
