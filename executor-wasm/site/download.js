// Getting a pack whole: from the offline store, or else from the host.

/** @import { Pack, Release } from "./release.js" */
/** @typedef {(pack: Pack, soFar: Uint8Array) => void} Watcher */

/** @type {Release | null} Without one, as under `cargo xtask play`, every file is served loose. */
export const release = JSON.parse(document.querySelector("#release")?.textContent ?? "null");

const LONGEST_SILENCE_MS = 30_000;

/** @type {Map<Pack, Promise<Uint8Array>>} */
const downloads = new Map();
/** @type {Map<Pack, Uint8Array>} */
export const arrived = new Map();
/** @type {Map<Pack, number>} */
export const bytesSoFar = new Map();

// worker/sw.js fills and reads the same one. A frame or a private window may be refused it.
const store = (async () => (release ? caches.open(`${new URL(".", location.href)} ${release.name}`) : null))().catch(() => null);
/** Settles once every pack that has arrived is in the store. */
export let storing = Promise.resolve();

/** @param {Pack} pack */
export const isStored = async (pack) => Boolean(await (await store)?.match(pack.url));

/** @param {unknown} thrown */
export const describe = (thrown) => (thrown instanceof Error ? thrown.message : String(thrown));

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response;
}

function showProgress() {
  // The game may open straight in another place.
  const isAwaited = (/** @type {Pack} */ pack) => pack.when === "start" || (pack.when === "door" && downloads.has(pack));
  const first = release ? [release.unpacker, ...release.packs].filter(isAwaited) : [];
  const sum = (/** @type {(pack: Pack) => number} */ bytes) => first.reduce((total, pack) => total + bytes(pack), 0);
  Object.assign(document.querySelector("#curtain progress") ?? {}, { max: sum((pack) => pack.bytes), value: sum((pack) => bytesSoFar.get(pack) ?? 0) });
}

/**
 * @param {Pack} pack
 * @param {RequestCache} cache
 * @param {Watcher} [onPiece]
 */
async function attempt(pack, cache, onPiece) {
  const kept = cache === "reload" ? undefined : await (await store)?.match(pack.url);
  const watchdog = new AbortController();
  const watch = () => setTimeout(() => watchdog.abort(new Error("the connection went quiet")), LONGEST_SILENCE_MS);
  let timer = watch();
  const bytes = new Uint8Array(pack.bytes);
  let length = 0;
  try {
    const reader = (kept ?? (await fetchOk(pack.url, { cache, signal: watchdog.signal }))).body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value); length += chunk.length) {
      clearTimeout(timer);
      timer = watch();
      if (length + chunk.length > bytes.length) throw new Error(`it has more than its ${bytes.length} bytes`);
      bytes.set(chunk, length);
      bytesSoFar.set(pack, length + chunk.length);
      showProgress();
      onPiece?.(pack, bytes.subarray(0, length + chunk.length));
    }
  } finally {
    clearTimeout(timer);
  }
  if (length < bytes.length) throw new Error(`it is cut off after ${length} of its ${bytes.length} bytes`);
  // A full disk costs only the offline copy.
  if (!kept) storing = storing.then(async () => (await store)?.put(pack.url, new Response(bytes))).catch(() => {});
  arrived.set(pack, bytes);
  return bytes;
}

/**
 * A pack that failed is tried afresh the next time that it is wanted.
 * @param {Pack} pack
 * @param {Watcher} [onPiece]
 */
export function download(pack, onPiece) {
  const blame = (/** @type {unknown} */ cause) => Promise.reject(new Error(`${pack.url}: ${describe(cause)}`, { cause }));
  const bytes = downloads.get(pack) ?? attempt(pack, "default", onPiece).catch(() => attempt(pack, "reload")).catch(blame);
  downloads.set(pack, bytes);
  bytes.catch(() => downloads.delete(pack));
  return bytes;
}

/**
 * Keeps a damaged copy from being read again.
 * @param {Pack} pack
 */
export async function discard(pack) {
  downloads.delete(pack);
  arrived.delete(pack);
  await storing;
  await (await store)?.delete(pack.url);
  await fetch(pack.url, { cache: "reload" }).then((response) => response.blob()).catch(() => {});
}
