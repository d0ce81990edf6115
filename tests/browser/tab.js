// Chromium, and playing the game in it through real pointer events.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

// Only a hang takes this long: software GL on a busy machine is slow.
export const PATIENCE = 120_000;

export function findProgram(name, advice = "run `cargo xtask test`") {
  const found = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)).find(existsSync);
  assert(found, `Install ${name}, or ${advice}.`);
  return found;
}

export function launch({ args = [], ...options } = {}) {
  const executablePath = process.env.CHROMIUM ?? findProgram("chromium", "set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args], ...options });
}

/** A visitor with storage of their own. */
export async function newVisitor(browser, { width = 640, height = 360, touch = false, ratio = 1, locale = "en-GB" } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, hasTouch: touch, isMobile: touch, deviceScaleFactor: ratio, locale });
  context.setDefaultTimeout(PATIENCE);
  return { context, touch, hasDevtools: true };
}

export const centre = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

export function cellCentre({ boardRect: [x, y, width], board }, [row, column]) {
  const side = width / board[0].length;
  return { x: x + side * (column + 0.5), y: y + side * (row + 0.5) };
}

export async function openTab(visitor, host) {
  const { context, touch } = visitor;
  const page = await context.newPage();
  const [errors, warnings] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    // Chromium's remark on a touch that the engine tried to keep from scrolling a page that cannot.
    if (line.text().startsWith("Ignored attempt to cancel a touchstart")) return;
    // The engine logs its errors as ordinary messages. Spare code that is needed is a stall in play.
    if (line.type() === "error" || /\[ERROR\]|\.wasm was needed/.test(line.text())) errors.push(line.text());
    else if (/\[WARNING\]/.test(line.text())) warnings.push(line.text());
  });
  const devtools = visitor.hasDevtools ? await context.newCDPSession(page) : undefined;
  const fingers = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  const tab = {
    page,
    devtools,
    host,
    errors,
    warnings,
    fingers,
    /** Where the game is: the page, or a frame of it. */
    frame: page.mainFrame(),
    another: () => openTab(visitor, host),
    visit: (query) => page.goto(`${host.url}${query}`),
    snapshot: () => tab.frame.evaluate(() => window.matchyCat.snapshot()),
    screenshot: (name) => tab.picture({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) }),
    press: (at) => (touch ? fingers("touchStart", at) : page.mouse.move(at.x, at.y).then(() => page.mouse.down())),
    move: (at) => (touch ? fingers("touchMove", at) : page.mouse.move(at.x, at.y)),
    release: () => (touch ? fingers("touchEnd") : page.mouse.up()),

    /** What the screen shows, with drawing switched on meanwhile. */
    async picture(options) {
      await tab.frame.evaluate(() => window.setDrawing?.(true));
      return page.screenshot(options).finally(() => tab.frame.evaluate(() => window.setDrawing?.(false)));
    },

    /** The first snapshot of which `done(snapshot, argument)` is true. It runs in the page. */
    async until(done, argument) {
      const check = `(now => (now?.phase === "Failed" || (now?.phase && now.phase !== "Loading" && (${done})(now, ${JSON.stringify(argument)}))) && now)(window.matchyCat?.snapshot())`;
      const now = await (await tab.frame.waitForFunction(check)).jsonValue();
      assert.equal(now.fault, undefined);
      return now;
    },

    /** The snapshot once the game has had time to take in everything sent so far. */
    async afterInput() {
      await tab.frame.evaluate(async () => {
        const start = performance.now();
        for (let frames = 0; frames < 4 || performance.now() - start < 100; frames += 1) await new Promise(requestAnimationFrame);
      });
      return tab.until(() => true);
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

    /** Taps a control of the overlay, once it shows and the game takes taps, which it does not while a sheet is on its way. */
    async operate(control) {
      const { controls } = await tab.until((now, control) => now.controls[control] && now.actions.length > 0, control);
      await tab.tap(centre(controls[control]));
      await tab.lookAtNewScreen();
    },

    /** Taps an action, once it is on offer. */
    async act(id) {
      const { actions } = await tab.until((now, id) => now.actions.some((action) => action.id === id), id);
      await tab.tap(centre(actions.find((action) => action.id === id).rect));
      await tab.lookAtNewScreen();
    },

    /** For the service worker too, which the browser's own switch does not reach. */
    setOffline(isOffline) {
      host.isDown = isOffline;
      return context.setOffline(isOffline);
    },

    /** Lets game time pass, until a tap on the same spot is no longer half of a double tap. */
    async lookAtNewScreen() {
      await tab.frame.evaluate(async () => {
        // The game catches up on no more than a quarter of a second in one frame.
        for (let [passed, then] = [0, performance.now()]; passed < 800; then = performance.now()) {
          await new Promise(requestAnimationFrame);
          passed += Math.min(performance.now() - then, 200);
        }
      });
    },

    /** Presses and moves, without letting go. */
    async pull(from, to) {
      await tab.press(from);
      await tab.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await tab.move(to);
    },

    async drag(from, to) {
      await tab.pull(from, to);
      await tab.release();
    },

    swap(now) {
      const { from, to } = bestSwap(now);
      return tab.drag(cellCentre(now, from), cellCentre(now, to));
    },

    /** Plays sensibly until `done` is true between two decisions, going on to further challenges. */
    async playUntil(done) {
      const ready = () => tab.until((now) => now.actions?.length !== 0 && (now.phase === "Deciding" || now.againRect));
      for (let decisions = 0; decisions < 5000; decisions += 1) {
        let now = await ready();
        // The picker comes up a step after its challenge begins.
        if (now.turnsUsed === 0) now = await tab.afterInput().then(ready);
        if (done(now)) return now;
        const card = now.generators.find(({ enabled }) => enabled);
        if (now.againRect) await tab.tap(centre(now.againRect));
        else if (now.controls.Go) await tab.tap(centre(now.controls.Go));
        else if (now.station.enabled) await tab.drag(centre(now.catRect), centre(now.station.dropRect));
        else if (card) await tab.tap(centre(card.rect));
        else await tab.swap(now);
        await tab.afterInput();
      }
      assert.fail("5000 decisions were not enough");
    },
  };
  return tab;
}

export function giveSave(tab, text) {
  return tab.page.addInitScript((save) => {
    if (location.protocol === "http:") localStorage["matchy-cat.save"] ??= save;
  }, text);
}

/** The swap that clears the most of what the first generator still lacks. */
export function bestSwap({ board, things = [], bank, generators: [{ costs }] }) {
  const lacking = Object.keys(costs).filter((colour) => bank[colour] < costs[colour]).map((colour) => colour[0]);
  let best = { score: 0 };
  const cells = board.flatMap((tiles, row) => [...tiles].map((_, column) => [row, column]));
  const isHeld = (row, column) => things.some((thing) => thing.startsWith(`${row}.${column}.`) && thing.includes("y"));
  const moves = ([row, column]) => !"@.".includes(board[row]?.[column] ?? ".") && !isHeld(row, column);
  for (const from of cells.filter(moves)) {
    for (const to of [[from[0], from[1] + 1], [from[0] + 1, from[1]]].filter(moves)) {
      const rows = board.map((tiles) => [...tiles]);
      [rows[from[0]][from[1]], rows[to[0]][to[1]]] = [board[to[0]][to[1]], board[from[0]][from[1]]];
      const columns = rows[0].map((_, column) => rows.map((tiles) => tiles[column]));
      const lines = [...rows, ...columns].flatMap((tiles) => [..."GOPBRY"].flatMap((colour) => tiles.join("").match(new RegExp(`[${colour}*]{3,}`, "g")) ?? []));
      const score = lines.map((line) => line.replaceAll("*", "")).filter(Boolean).reduce((sum, line) => sum + line.length * (lacking.includes(line[0]) ? 100 : 1) + from[0] / 10, 0);
      if (score > best.score) best = { score, from, to };
    }
  }
  return best;
}

/** For `addInitScript`: game time passes this many times faster, as far as the game will catch up. */
export function hurry(times) {
  const now = performance.now.bind(performance);
  performance.now = () => now() * times;
}

/**
 * For `addInitScript`. Software GL takes many times longer to fill a frame than the game takes to make
 * it, so its draws are dropped until `setDrawing(true)`, which returns once a whole frame has been drawn.
 */
export function drawOnlyWhenSeen() {
  const [gl, request] = [WebGL2RenderingContext.prototype, requestAnimationFrame.bind(window)];
  let isDrawing = false;
  for (const name of ["clear", "drawElements"]) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (isDrawing) draw.apply(this, values);
    };
  }
  window.setDrawing = async (draws) => {
    isDrawing = draws;
    for (let frames = 0; draws && frames < 2; frames += 1) await new Promise(request);
  };
}
