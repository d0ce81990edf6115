// What the benchmark puts into a page before the page's own scripts.

/** For `addInitScript`. Counts frames and draw calls. */
export function probe() {
  const figures = (window.bench = { frames: 0, calls: 0, mostCalls: 0 });
  for (const gl of [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype]) {
    for (const name of Object.getOwnPropertyNames(gl).filter((name) => /^draw(Arrays|Elements|Range)/.test(name))) {
      const draw = gl[name];
      gl[name] = function (...values) {
        figures.calls += 1;
        draw.apply(this, values);
      };
    }
  }
  (function count() {
    // A frame in which nothing is drawn is not a frame of the game.
    figures.frames += figures.calls > 0 ? 1 : 0;
    figures.mostCalls = Math.max(figures.mostCalls, figures.calls);
    figures.calls = 0;
    requestAnimationFrame(count);
  })();
  // GSAP all but stops when a frame takes over half a second, as frames on software GL can.
  const { now } = Date;
  let [last, skipped] = [now(), 0];
  Date.now = () => {
    skipped += Math.max(0, now() - last - 400);
    last = now();
    return last - skipped;
  };
  // PixiJS calls this for its developer tools.
  window.__PIXI_APP_INIT__ = (app) => (figures.pixi = app);
}

/** Runs in the page: from now on a frame counts as a sixtieth of a second, as on a device that keeps up. */
export function keepUp() {
  let clock = performance.now();
  performance.now = () => clock;
  (function tick() {
    clock += 1000 / 60;
    requestAnimationFrame(tick);
  })();
}

/**
 * For `addInitScript`. `look()` tells of either game's board: `null` until a swap is possible, then
 * its rows as letters, its place in CSS pixels and whether tiles are moving.
 */
export function looker() {
  const findBoard = (node) => node.match3 ?? node.children?.map(findBoard).find(Boolean);
  let potions;
  window.look = () => {
    const cat = window.matchyCat?.snapshot();
    if (cat?.fault) throw new Error(cat.fault);
    if (cat?.board) return { ...cat, isBusy: cat.phase !== "Deciding" };
    const { pixi } = window.bench;
    potions ??= pixi && findBoard(pixi.stage);
    if (!potions?.isPlaying()) return null;
    const { board } = potions;
    const scale = innerWidth / pixi.screen.width;
    const [width, height] = [board.columns, board.rows].map((count) => count * board.tileSize * scale);
    const middle = board.piecesContainer.getGlobalPosition();
    return {
      // Its special pieces are left alone.
      board: board.grid.map((row) => row.map((type) => (board.commonTypes.includes(type) ? "GOPBRY"[board.commonTypes.indexOf(type)] : "@")).join("")),
      boardRect: [middle.x * scale - width / 2, middle.y * scale - height / 2, width, height],
      isBusy: potions.process.isProcessing(),
      bank: {},
      generators: [{ costs: {} }],
    };
  };
}
