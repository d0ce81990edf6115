// The engine's code that this game is not expected to run. xtask/packer sets it aside.

import { describe, release } from "./download.js";
import { fetchFile, fetchFileNow } from "./files.js";

/** @type {WebAssembly.Exports} */
let main;
/** @type {Promise<void> | undefined} */
let linking;

/** @param {WebAssembly.Exports} exports */
export function setMainModule(exports) {
  main = exports;
}

/**
 * Called from the middle of a frame, which carries on in the new module.
 * @param {number} part
 */
export function linkSpareCode(part) {
  const file = `spare-${part}.wasm`;
  console.warn(`${file} was needed.`);
  try {
    new WebAssembly.Instance(new WebAssembly.Module(/** @type {BufferSource} */ (fetchFileNow(file))), { main });
  } catch (cause) {
    throw new Error(`${file}: it cannot be loaded (${describe(cause)})`, { cause });
  }
}

/** A menu may use any of the engine's widgets, so all of the code is linked before one is read. */
export function linkAllSpareCode() {
  linking ??= (async () => {
    const files = release?.packs.flatMap((pack) => pack.files.map(([name]) => name)) ?? [];
    for (const file of files.filter((name) => name.startsWith("spare-"))) {
      await WebAssembly.instantiate(/** @type {BufferSource} */ (await fetchFile(file)), { main });
    }
  })().catch((cause) => {
    linking = undefined;
    throw cause;
  });
  return linking;
}
