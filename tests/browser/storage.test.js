// Storage that refuses, is full, or is shared with another tab.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, assertPlayable, finishPat, giveSave, hideable, makeWilling, startPat, wellOff } from "./situations.js";
import { centre, newTab } from "./support.js";

test("with storage that throws, the game plays and shows that it cannot save", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const [owner, name] of [[window, "localStorage"], [window, "caches"], [navigator, "serviceWorker"]]) Object.defineProperty(owner, name, { get: refuse });
  });
  await tab.open("?seed=1&inspect");
  assert.equal((await assertPlayable(tab)).saveWarning, true);
  await tab.screenshot("cannot-save");
});

test("with full storage the game plays and shows that it cannot save, until there is room", async (t) => {
  const tab = await newTab(t);
  assert.equal((await tab.open("?seed=1&inspect")).saveWarning, false);
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  assert.equal((await assertPlayable(tab)).saveWarning, true);
  await tab.page.evaluate(() => localStorage.removeItem("filler 0"));
  const { saveWarning, board } = await assertPlayable(tab);
  assert.deepEqual([saveWarning, (await tab.open("?inspect")).board], [false, board]);
});

test("a fault screen offers the progress that storage has refused", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.open("?seed=1&inspect");
  await tab.page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("no room")));
  const { board } = await assertPlayable(tab);
  await tab.page.evaluate(() => window.dispatchEvent(new ErrorEvent("error", { error: new Error("unreachable"), filename: "wasm://game" })));
  const download = tab.page.waitForEvent("download");
  await tab.page.getByRole("button", { name: "Export my progress" }).click();
  await tab.screenshot("fault-with-export");
  assert((await readFile(await (await download).path(), "utf8")).includes(board.join()));
});

test("a newer release's save is left where it is, and the player is asked to update", async (t) => {
  const tab = await newTab(t, PHONE);
  await giveSave(tab, "(version:99)");
  await tab.open("?seed=1&inspect");
  await tab.page.getByText("Update the game").waitFor();
  await tab.screenshot("newer-save");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Update" }).click()]);
  await tab.page.getByRole("button", { name: "Not now" }).click();
  assert.equal((await assertPlayable(tab)).saveWarning, true);
  assert.deepEqual(await tab.page.evaluate(() => ({ ...localStorage })), { "matchy-cat.save": "(version:99)" });
});

test("two tabs share one game, so neither loses the other's progress", async (t) => {
  const first = await wellOff(t, { width: 480, height: 270 });
  const second = await first.another();
  await second.page.addInitScript(hideable);
  await first.open("?seed=1&inspect");
  await second.open("?seed=2&inspect");
  await second.page.evaluate(() => window.setHidden(true));

  const willing = await makeWilling(first);
  await first.drag(centre(willing.catRect), centre(willing.station.dropRect));
  const fed = await first.until((now) => now.needs.Hunger === 66 && now.phase === "Deciding");
  await second.page.evaluate(() => window.setHidden(false));
  const caughtUp = await second.until((now) => now.needs.Hunger === 66);
  assert.deepEqual([caughtUp.board, caughtUp.bank, caughtUp.album], [fed.board, fed.bank, fed.album]);

  // Both are in sight now, and the idle one leaves the other alone.
  await finishPat(second, await startPat(second));
  const played = await assertPlayable(second);
  assert.equal(played.willingness, 10);
  await first.until((now, board) => now.board.join() === board, played.board.join());
  const last = await assertPlayable(first);
  await first.page.close();
  const reloaded = await second.open("?inspect");
  assert.deepEqual([reloaded.needs.Hunger, reloaded.board, reloaded.bank], [66, last.board, last.bank]);
  assert(played.album.every((clip) => reloaded.album.includes(clip)));
});
