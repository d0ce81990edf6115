import "./audio.js";
import { fetchOk, showFault, snapshot } from "./host.js";

const parameters = new URLSearchParams(location.search);
const inspect = parameters.has("inspect");
if (inspect) Object.defineProperty(window, "matchyCat", { value: Object.freeze({ snapshot }) });

// Under device emulation Chromium reports this size without the pixel ratio, which would blur the
// game and misplace every touch. Without it the engine multiplies for itself, as it does on Safari.
Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

/** @param {unknown} thrown */
const describe = (thrown) => (thrown instanceof Error ? thrown.message : String(thrown));

/**
 * @template T
 * @param {string} file
 * @param {Promise<T>} loading
 */
function naming(file, loading) {
  return loading.catch((thrown) => {
    throw new Error(`${file}: it cannot be loaded (${describe(thrown)})`);
  });
}

async function play() {
  const canvas = document.querySelector("canvas");
  if (!canvas || !document.createElement("canvas").getContext("webgl2")) {
    throw new Error("Matchy Cat needs WebGL 2, which this browser does not offer.");
  }
  const wasm = "matchy-cat_bg.wasm";
  const [game, response] = await Promise.all([
    naming("matchy-cat.js", import("./matchy-cat.js")),
    naming(wasm, fetchOk(wasm)),
  ]);
  await naming(wasm, game.default({ module_or_path: response }));
  const seed = parameters.get("seed") ?? String(Math.floor(Math.random() * 1e9));
  game.start(canvas, seed, parameters.get("board"), inspect);
}

play().catch((thrown) => showFault(describe(thrown)));
