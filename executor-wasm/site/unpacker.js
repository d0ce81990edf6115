// Undoing a pack's Brotli, with the decoder that ../unpack builds.

import { discard, download } from "./download.js";

/** @import { Pack } from "./release.js" */

/** How much is unpacked before a frame may have its turn. */
const STEP_BYTES = 400_000;

/** @type {WebAssembly.Module | undefined} */
let unpacker;
/** @type {WeakMap<ArrayBufferLike, ReturnType<typeof newDecoder>>} By the download that each is reading. */
const decoders = new WeakMap();
/** @type {WebAssembly.Instance | undefined} A browser is slow to free a dropped one, so packs take turns at this during play. */
let sharedInstance;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** @param {Pack} pack */
export async function loadUnpacker(pack) {
  if (unpacker) return;
  const gzipped = new Blob([/** @type {BufferSource} */ (await download(pack))]);
  try {
    unpacker = await WebAssembly.compile(await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    discard(pack);
    throw new Error(`${pack.url}: it is damaged`, { cause });
  }
}

/** @param {Pack} pack */
const unpackedLength = (pack) => pack.files.reduce((sum, [, size]) => sum + size, 0);

/**
 * Returns a function that takes all that has arrived, and returns the files once they are whole.
 * @param {Pack} pack
 * @param {WebAssembly.Instance} instance
 */
function newDecoder(pack, instance) {
  const { memory, reserve, unpack } = /** @type {{ memory: WebAssembly.Memory } & Record<"reserve" | "unpack", (...lengths: number[]) => number>} */ (instance.exports);
  const length = unpackedLength(pack);
  const input = reserve(pack.bytes, length);
  let taken = 0;
  return (/** @type {Uint8Array} */ soFar) => {
    if (soFar.length < taken) return undefined;
    new Uint8Array(memory.buffer).set(soFar.subarray(taken), input + taken);
    const output = unpack((taken = soFar.length));
    return output ? new Uint8Array(memory.buffer, output, length) : undefined;
  };
}

/**
 * Makes a start on a pack that is still arriving.
 * @param {Pack} pack
 * @param {Uint8Array} soFar
 */
export function unpackAhead(pack, soFar) {
  if (!unpacker || soFar.length === pack.bytes) return;
  const decoder = decoders.get(soFar.buffer) ?? newDecoder(pack, new WebAssembly.Instance(unpacker));
  decoders.set(soFar.buffer, decoder);
  decoder(soFar);
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 */
export function unpack(pack, bytes) {
  const whole = (decoders.get(bytes.buffer) ?? (unpacker && newDecoder(pack, new WebAssembly.Instance(unpacker))))?.(bytes);
  decoders.delete(bytes.buffer);
  if (whole) return whole;
  discard(pack);
  throw new Error(`${pack.url}: it is damaged`);
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 */
async function takeTurn(pack, bytes) {
  if (unpacker) decoders.set(bytes.buffer, newDecoder(pack, (sharedInstance ??= new WebAssembly.Instance(unpacker))));
  const steps = Math.ceil(unpackedLength(pack) / STEP_BYTES);
  for (let step = 0; step < steps; step += 1) {
    await new Promise((resume) => setTimeout(resume));
    unpackAhead(pack, bytes.subarray(0, (bytes.length * step) / steps));
  }
  return unpack(pack, bytes).slice();
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 */
export function unpackInSteps(pack, bytes) {
  const whole = lastTurn.then(() => takeTurn(pack, bytes));
  lastTurn = whole.then(() => {}, () => {});
  return whole;
}
