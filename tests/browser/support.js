// Gives each test a host for the exported site, and a visitor to it.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { newHost } from "./host.js";
import { drawOnlyWhenSeen, launch, newVisitor, openTab } from "./tab.js";

export { bestSwap, cellCentre, centre, hurry } from "./tab.js";

export const { SITE, PORCH_SITE, SCREENSHOTS } = process.env;
assert(SITE && SCREENSHOTS, "Set SITE to an exported site and SCREENSHOTS to a folder, or run `cargo xtask test`.");

let shared;
// Optimising the wasm pays only for the hottest code of the longest tests, so it is put off.
before(async () => (shared = await launch({ args: ["--js-flags=--wasm-tiering-budget=1000000000", "--disable-gpu-compositing", "--disable-gpu-rasterization"] })));
after(() => shared?.close());

/** A browser tab that is closed when the test ends. */
export async function newTab(test, { browser = shared, site = SITE, ...window } = {}) {
  const [visitor, host] = [await newVisitor(browser, window), await newHost(site)];
  test.after(() => visitor.context.close().finally(host.close));
  await visitor.context.addInitScript(drawOnlyWhenSeen);
  return openTab(visitor, host);
}
