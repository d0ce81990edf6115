// The code that xtask/packer sets aside: the interface's, each place's, and what should never run.

import { describe, release } from "./download.js";
import { fetchFileNow } from "./files.js";

/** @type {WebAssembly.Exports} */
let main;
/** @type {Map<string, Promise<unknown>>} */
const links = new Map();

/** @param {WebAssembly.Exports} exports */
export function setMainModule(exports) {
  main = exports;
}

/**
 * Called from the middle of a frame, which carries on in the new module.
 * @param {number} part
 */
export function linkSpareCode(part) {
  const file = release?.modules[part] ?? `module ${part}`;
  console.warn(`${file} was needed.`);
  try {
    new WebAssembly.Instance(new WebAssembly.Module(/** @type {BufferSource} */ (fetchFileNow(file))), { main });
    links.set(file, Promise.resolve());
  } catch (cause) {
    throw new Error(`${file}: it cannot be loaded (${describe(cause)})`, { cause });
  }
}

/**
 * Links a module once, before anything calls it. After a failure it can be tried again.
 * @param {string} file
 * @param {(file: string) => Promise<Uint8Array>} read
 */
export function linkAhead(file, read) {
  const link = links.get(file) ?? read(file).then((bytes) => WebAssembly.instantiate(/** @type {BufferSource} */ (bytes), { main }));
  links.set(file, link);
  link.catch(() => links.delete(file));
  return link;
}
