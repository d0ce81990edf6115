// The toast's corner, in the release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, colours, readRelease } from "./situations.js";
import { centre, newTab } from "./support.js";

const rectOf = (now, action) => now.actions.find(({ id }) => id === action).rect;

test("the toast is toasted by hand, earns its first gift, and wears it in the café", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.open("?inspect&place=toast");
  await tab.act("Cuddle");
  const now = await tab.snapshot();
  assert((await colours(tab, rectOf(now, "Toast"))) > 50, "its art has come");
  await tab.drag(centre(rectOf(now, "Toast")), centre(rectOf(now, "Station:HeatUp")));
  await tab.until(({ toast }) => toast.doing === "Toasting" && toast.warmth > 60);
  await tab.tap(centre(rectOf(now, "HeatUp")));
  // However done it was by then, cuddles get there in the end.
  while ((await tab.snapshot()).toast.unlocks.length === 0) await tab.act("Cuddle");
  for (const action of ["Decorate", "Pick:sprinkles"]) await tab.act(action);
  await tab.screenshot("toast-drawer");
  await tab.act("Door:cafe");
  await tab.until(({ cafe }) => cafe);
  await tab.lookAtNewScreen();
  await tab.screenshot("toast-in-the-cafe");
  await tab.act("Door:toast");
  assert.deepEqual(Object.keys((await tab.until(({ toast }) => toast)).toast.toppings), ["sprinkles"]);
  assert.deepEqual(tab.errors, []);
});

test("its bundle is at most 0.8 MB", async (t) => {
  const packs = (await readRelease()).packs.filter(({ places }) => places?.includes("toast"));
  const bytes = packs.reduce((sum, pack) => sum + pack.bytes, 0);
  t.diagnostic(`${bytes} bytes for the toast`);
  assert(bytes > 0 && bytes <= 0.8e6);
});
