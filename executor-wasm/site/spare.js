// The engine's code that this game is not expected to run. xtask/packer sets it aside.

import { describe } from "./download.js";
import { fetchFileNow } from "./files.js";

/** @type {WebAssembly.Exports} */
let main;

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
