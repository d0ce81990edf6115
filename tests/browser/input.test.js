// What hands do that a game does not expect.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPlayable, makeWilling, wellOff } from "./situations.js";
import { bestSwap, cellCentre, centre, newTab } from "./support.js";

// Its one move is to swap the third and fourth tiles of the top row.
const ONE_MOVE = "?inspect&board=RRGRBYG,PBYGOPB,GOPBYGO,BYGOPBY,OPBYGOP,YGOPBYG,PBYGOPB";

async function assertHomeAndUnfed(tab) {
  await tab.afterInput();
  const now = await tab.until((now) => now.cat.doing === "Idling");
  assert.deepEqual([now.phase, now.willingness, now.needs.Hunger, now.pointerDown], ["Deciding", 10, 100, false]);
  return now;
}

test("swaps fired faster than tiles fall are each played whole or not at all", async (t) => {
  const tab = await newTab(t, PHONE);
  const start = await tab.open("?seed=1&inspect");
  await tab.page.evaluate(() => {
    window.cascades = new Map();
    (function watch() {
      const { lastSwap } = window.matchyCat.snapshot();
      if (lastSwap) window.cascades.set(JSON.stringify(lastSwap), lastSwap);
      requestAnimationFrame(watch);
    })();
  });
  const fired = 40;
  for (let count = 0; count < fired; count += 1) {
    const now = await tab.snapshot();
    const { from, to } = bestSwap(now);
    await Promise.all([tab.press(cellCentre(start, from)), tab.move(cellCentre(start, to)), tab.release()]);
  }
  // A swap that was kept during the last cascade is played as soon as that ends.
  let now;
  do await tab.until((now) => now.phase === "Deciding");
  while ((now = await tab.afterInput()).phase !== "Deciding");
  const cascades = await tab.page.evaluate(() => [...window.cascades.values()]);
  assert(now.turnsUsed > 0 && now.turnsUsed < fired, `${now.turnsUsed} swaps were played`);
  assert.equal(cascades.length, now.turnsUsed);
  const cleared = cascades.flatMap(({ waves }) => waves.flatMap(({ board, cleared }) => cleared.map(([row, column]) => board[row][column])));
  for (const [colour, held] of Object.entries(now.bank)) {
    assert.equal(held, Math.min(cleared.filter((tile) => tile === colour[0]).length, now.bankCap[colour]), colour);
  }
  await assertPlayable(tab);
});

for (const [name, end] of [["several cells away", [0, 6]], ["on a diagonal", [2, 5]]]) {
  test(`a drag that ends ${name} swaps with the next tile only`, async (t) => {
    const tab = await newTab(t, PHONE);
    const start = await tab.open(ONE_MOVE);
    await tab.drag(cellCentre(start, [0, 2]), cellCentre(start, end));
    const now = await tab.until((now) => now.turnsUsed > 0 && now.phase === "Deciding");
    assert.deepEqual([now.turnsUsed, now.lastSwap.waves[0].board], [1, ["RRRGBYG", ...start.board.slice(1)]]);
  });
}

test("a carried cat and fingers", async (t) => {
  const tab = await wellOff(t, PHONE);
  await tab.open("?seed=1&inspect");
  await tab.until((now) => now.controls.Open);
  const start = await makeWilling(tab);
  const [cat, station] = [centre(start.catRect), centre(start.station.dropRect)];
  const lift = (to) => tab.pull(cat, to).then(() => tab.until((now) => now.cat.doing === "Held"));

  await t.test("a cancelled touch over the station feeds nobody", async () => {
    await lift(station);
    await tab.fingers("touchCancel");
    await assertHomeAndUnfed(tab);
  });

  await t.test("dropped on a button, the cat does not press it", async () => {
    for (const button of [start.controls.Open, start.generators[0].rect]) {
      await lift(centre(button));
      await tab.release();
      const now = await assertHomeAndUnfed(tab);
      assert.deepEqual([Object.keys(now.controls), now.bank], [Object.keys(start.controls), start.bank]);
    }
  });

  await t.test("a long press opens no menu and selects nothing", async () => {
    await tab.page.evaluate(() => window.addEventListener("contextmenu", (event) => (window.hasMenu ||= !event.defaultPrevented)));
    await tab.devtools.send("Input.synthesizeTapGesture", { ...cellCentre(start, [3, 3]), duration: 1500, gestureSourceType: "touch" });
    await assertHomeAndUnfed(tab);
    assert.deepEqual(await tab.page.evaluate(() => [Boolean(window.hasMenu), String(getSelection())]), [false, ""]);
  });

  await t.test("a second finger neither swaps nor drops the cat, and the first carries on", async () => {
    await lift(station);
    const { from, to } = bestSwap(start);
    const [first, second] = [{ ...station, id: 0 }, (cell) => ({ ...cellCentre(start, cell), id: 1 })];
    await tab.fingers("touchStart", first, second(from));
    await tab.fingers("touchMove", first, second(to));
    await tab.fingers("touchEnd", second(to));
    const now = await tab.afterInput();
    assert.deepEqual([now.cat.doing, now.board], ["Held", start.board]);
    await tab.release();
    await tab.until((now) => now.needs.Hunger === 66);
  });
  await assertPlayable(tab);
});

test("a carried cat and a mouse, in a frame of another page", async (t) => {
  const tab = await wellOff(t, { width: 800, height: 400 });
  const portal = `<link rel="icon" href="data:,"><body style="margin: 0"><iframe src="./?seed=1&inspect" width="640" height="360" style="border: 0"
    sandbox="allow-scripts allow-same-origin allow-downloads" allow="autoplay; fullscreen"></iframe>`;
  tab.host.tamper = (file) => (file === "portal.html" ? { headers: { "content-type": "text/html" }, body: portal } : undefined);
  await tab.visit("portal.html");
  tab.frame = tab.page.frames()[1];
  await tab.frame.locator("#curtain").waitFor({ state: "hidden" });
  const start = await makeWilling(tab);
  const { mouse } = tab.page;
  const lift = (to) => tab.pull(centre(start.catRect), to).then(() => tab.until((now) => now.cat.doing === "Held"));
  await tab.screenshot("in-a-frame");

  await t.test("the button released outside the canvas lets go", async () => {
    await lift({ x: 300, y: 100 });
    await mouse.move(760, 100);
    await mouse.up();
    await assertHomeAndUnfed(tab);
  });

  await t.test("a pen that leaves the canvas lets go", async () => {
    const pen = (type, at) => tab.devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, pointerType: "pen" });
    await pen("mousePressed", centre(start.catRect));
    await pen("mouseMoved", { x: 300, y: 100 });
    await tab.until((now) => now.cat.doing === "Held");
    await pen("mouseMoved", { x: 760, y: 100 });
    await pen("mouseReleased", { x: 760, y: 100 });
    await assertHomeAndUnfed(tab);
  });

  await t.test("a right click opens no menu, buys nothing and does not end a drag", async () => {
    await tab.frame.evaluate(() => window.addEventListener("contextmenu", (event) => (window.menus ??= []).push(event.defaultPrevented)));
    const card = centre(start.generators[0].rect);
    await mouse.click(card.x, card.y, { button: "right" });
    await assertHomeAndUnfed(tab);
    await lift(centre(start.station.dropRect));
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
    assert.equal((await tab.afterInput()).cat.doing, "Held");
    await mouse.up();
    await tab.until((now) => now.needs.Hunger === 66);
    assert.deepEqual(await tab.frame.evaluate(() => window.menus), [true, true]);
  });
  await assertPlayable(tab);
});
