// The page around the game: its address, its canvas and its messages.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PNG } from "pngjs";
import { replaceFile } from "./situations.js";
import { bestSwap, cellCentre, newTab } from "./support.js";

test("a seed deals the same board as on the desktop, and only ?inspect opens the game up", async (t) => {
  const tab = await newTab(t);
  assert.equal((await tab.open("?seed=1&inspect")).board.join(" "), "RGORRPO BYBYRYR BGBYPGO GBYGYGO RYORYPG GRBGRYR OOGRYYR");
  const board = "RRGRBYG,PBYGOPB,GOPBYGO,BYGOPBY,OPBYGOP,YGOPBYG,PBYGOPB";
  assert.equal((await tab.open(`?inspect&board=${board}`)).board.join(), board);
  await tab.visit("?seed=1");
  await tab.page.locator("#curtain").waitFor({ state: "hidden" });
  assert.equal(await tab.page.evaluate(() => window.matchyCat), undefined);
  assert.deepEqual(tab.errors, []);
});

test("the canvas has a texel for every device pixel, and still plays after a rotation", async (t) => {
  const tab = await newTab(t, { width: 360, height: 640, touch: true, ratio: 3 });
  await tab.page.addInitScript(() => {
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...values) {
      window.widestTexture = Math.max(window.widestTexture ?? 0, values[3]);
      texImage2D.apply(this, values);
    };
  });
  await tab.open("?seed=1&inspect");
  for (const [width, height] of [[360, 640], [640, 360]]) {
    await tab.page.setViewportSize({ width, height });
    const now = await tab.until((now, wide) => now.boardRect[0] > 300 === wide, width > height);
    const backing = await tab.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(backing, [width * 3, height * 3]);
    assert(now.boardRect[2] / 7 >= 44 && now.boardRect[1] + now.boardRect[3] < height);
    const { from, to } = bestSwap(now);
    await tab.drag(cellCentre(now, from), cellCentre(now, to));
    await tab.until((now, turns) => now.turnsUsed > turns, now.turnsUsed);
    await tab.screenshot(`sharp-${width}x${height}`);
  }
  await tab.page.waitForFunction(() => window.widestTexture === 4096);
  assert.deepEqual(tab.errors, []);
});

test("colours reach the screen unchanged, in one draw call a frame", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements } = gl;
    window.drawCalls = 0;
    gl.drawElements = function (...values) {
      window.drawCalls += 1;
      drawElements.apply(this, values);
    };
  });
  const [x, y, width, height] = (await tab.open("?seed=1&inspect")).generators[0].rect;
  const picture = PNG.sync.read(await tab.screenshot("colours"));
  const start = (Math.round(y + height * 0.8) * picture.width + Math.round(x + width * 0.8)) * 4;
  const cream = `#${picture.data.subarray(start, start + 3).toString("hex")}`;
  const panel = await readFile(new URL("../../data/art/ui/panel.svg", import.meta.url), "utf8");
  assert(panel.toLowerCase().includes(`fill="${cream}"`), `${cream} is not a colour of the card's panel`);
  await tab.until((now) => now.controls.Open);
  const callsInTenFrames = await tab.page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const before = window.drawCalls;
    for (let count = 0; count < 10; count += 1) await frame();
    return window.drawCalls - before;
  });
  assert(callsInTenFrames >= 1 && callsInTenFrames <= 10, `${callsInTenFrames} draw calls`);
});

const FAULTS = [
  ["a missing room", "data/rooms/kitchen.rgs", null, /kitchen\.rgs: it cannot be read \(this release has no such file\)/],
  ["a cut-off prefab", "data/prefabs/board.rgs", "FTAX:2;\n__ROOT__[0:]{1:\n", /board\.rgs, line 3: it ends before/],
  ["a malformed table", "data/tables/generators.ron", "[\n(idd: 1)]", /generators\.ron, line 2, column \d+: .*`idd`/],
  ["a missing registry", "data/resources.registry", null, /resources\.registry: .*no such file/],
  ["a missing sprite index", "baked/atlas/sprites.ron", null, /sprites\.ron: .*no such file/],
  ["a damaged atlas page", "baked/atlas/page-0-2x.sprites", "no picture", /page-0-2x\.sprites: /],
  ["a cut-off program", "matchy-cat_bg.wasm", "\0asm", /matchy-cat_bg\.wasm: it cannot be loaded/],
];

for (const [name, file, contents, message] of FAULTS) {
  test(`${name} is explained on the page`, async (t) => {
    const tab = await newTab(t);
    replaceFile(tab.host, file, contents);
    await tab.visit("");
    assert.match(await tab.page.locator("#fault:not(:empty)").innerText(), message);
    assert(await tab.page.locator("#fault").isVisible());
    await tab.screenshot(`fault-${name.replaceAll(" ", "-")}`);
  });
}

for (const [query, message, rest] of [
  ["?seed=&inspect", /seed: "" is not a whole number/, "?inspect="],
  [`?inspect&board=${Array(6).fill("RGBYPO").join()}`, /opening board: it is 6 x 6/, "?inspect="],
]) {
  test(`${query} is explained on the page, and a retry plays without the bad parameter`, async (t) => {
    const tab = await newTab(t);
    await tab.visit(query);
    assert.match(await tab.page.locator("#fault:not(:empty)").innerText(), message);
    await tab.page.locator("#retry").click();
    await tab.page.waitForURL(`${tab.host.url}${rest}`);
    await tab.until((now) => now.phase === "Deciding");
  });
}

test("the browser keeps its own keys and its wheel, and the game keeps F9", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup", "wheel"]) window.addEventListener(type, (event) => window.heard.push(event), { capture: true });
  });
  await tab.open("?seed=1&inspect");
  await tab.tap({ x: 5, y: 350 });
  const hasFocus = () => tab.page.evaluate(() => document.activeElement instanceof HTMLCanvasElement);
  assert(await hasFocus());
  const recording = tab.page.waitForEvent("download");
  for (const key of ["F9", "F5", "Control+r", "Control+f", "Control+=", "F12", "Alt+ArrowLeft", "Control+F9"]) await tab.page.keyboard.press(key);
  await tab.page.mouse.wheel(0, 100);
  await tab.page.waitForFunction(() => window.heard.some(({ type }) => type === "wheel"));
  assert.equal((await recording).suggestedFilename(), "recording.ron");
  assert.deepEqual(await tab.page.evaluate(() => window.heard.filter((event) => event.defaultPrevented).map(({ code }) => code)), ["F9", "F9"]);
});

test("a damaged save is kept under another key", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => localStorage.setItem("matchy-cat.save", "(version:1,needs"));
  assert.equal((await tab.open("?inspect")).needs.Hunger, 100);
  assert.deepEqual(await tab.page.evaluate(() => ({ ...localStorage })), { "matchy-cat.save.unreadable-1": "(version:1,needs" });
});
