// Serves the exported site from a sub-folder, and plays it through real pointer events.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const { SITE, SCREENSHOTS } = process.env;
assert(SITE && SCREENSHOTS, "Set SITE to an exported site and SCREENSHOTS to a folder, or run `cargo xtask test`.");

const FOLDER = "/games/cat/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
// Only a hang takes this long: software GL on a busy machine is slow.
const PATIENCE = 120_000;

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = path.join(SITE, pathname.slice(FOLDER.length) || "index.html");
  const body = pathname.startsWith(FOLDER) && (await readFile(file).catch(() => null));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
  response.end(body || "Not found");
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "Install chromium, or set CHROMIUM to a browser's path.");
  browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.close();
});

export const centre = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

export function cellCentre({ boardRect: [x, y, width], board }, [row, column]) {
  const side = width / board[0].length;
  return { x: x + side * (column + 0.5), y: y + side * (row + 0.5) };
}

/** A browser tab that is closed when the test ends. */
export async function newTab(test, { width = 640, height = 360, touch = false, ratio = 1 } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, hasTouch: touch, isMobile: touch, deviceScaleFactor: ratio });
  test.after(() => context.close());
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // The engine logs its errors as ordinary messages.
  page.on("console", (line) => (line.type() === "error" || line.text().includes("[ERROR]")) && errors.push(line.text()));
  const devtools = await context.newCDPSession(page);
  const finger = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  const tab = {
    page,
    errors,
    visit: (query) => page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}${query}`),
    snapshot: () => page.evaluate(() => window.matchyCat.snapshot()),
    screenshot: (name) => page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) }),
    press: (at) => (touch ? finger("touchStart", at) : page.mouse.move(at.x, at.y).then(() => page.mouse.down())),
    move: (at) => (touch ? finger("touchMove", at) : page.mouse.move(at.x, at.y)),
    release: () => (touch ? finger("touchEnd") : page.mouse.up()),

    /** The first snapshot of which `done(snapshot, argument)` is true. It runs in the page. */
    async until(done, argument) {
      const check = `(now => (now?.phase === "Failed" || (now?.board && (${done})(now, ${JSON.stringify(argument)}))) && now)(window.matchyCat?.snapshot())`;
      const now = await (await page.waitForFunction(check)).jsonValue();
      assert.equal(now.fault, undefined);
      return now;
    },

    async open(query) {
      await tab.visit(query);
      await page.locator("#curtain").waitFor({ state: "hidden" });
      return tab.snapshot();
    },

    async tap(at) {
      await tab.press(at);
      await tab.release();
    },

    /** Taps a control of the overlay, once it shows. */
    async operate(control) {
      const { controls } = await tab.until((now, control) => now.controls[control], control);
      await tab.tap(centre(controls[control]));
    },

    async drag(from, to) {
      await tab.press(from);
      await tab.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await tab.move(to);
      await tab.release();
    },
  };
  return tab;
}

/** The swap that clears the most of what the pat still lacks. */
export function bestSwap({ board, bank, generators: [{ costs }] }) {
  const lacking = Object.keys(costs).filter((colour) => bank[colour] < costs[colour]).map((colour) => colour[0]);
  let best = { score: 0 };
  const cells = board.flatMap((tiles, row) => [...tiles].map((_, column) => [row, column]));
  for (const from of cells) {
    for (const to of [[from[0], from[1] + 1], [from[0] + 1, from[1]]].filter(([row, column]) => board[row]?.[column])) {
      const rows = board.map((tiles) => [...tiles]);
      [rows[from[0]][from[1]], rows[to[0]][to[1]]] = [board[to[0]][to[1]], board[from[0]][from[1]]];
      const columns = rows[0].map((_, column) => rows.map((tiles) => tiles[column]));
      const lines = [...rows, ...columns].flatMap((tiles) => tiles.join("").match(/(.)\1{2,}/g) ?? []);
      const score = lines.reduce((sum, line) => sum + line.length * (lacking.includes(line[0]) ? 100 : 1) + from[0] / 10, 0);
      if (score > best.score) best = { score, from, to };
    }
  }
  return best;
}
