import "./audio.js";
import { prepare } from "./canvas.js";
import { describe } from "./download.js";
import { fetchAhead, fetchFile } from "./files.js";
import { showFault, snapshot } from "./host.js";
import { setMainModule } from "./spare.js";

const parameters = new URLSearchParams(location.search);
const inspect = parameters.has("inspect");
if (inspect) Object.defineProperty(window, "matchyCat", { value: Object.freeze({ snapshot }) });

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
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const wasm = "matchy-cat_bg.wasm";
  const whenDrawable = prepare(canvas);
  // Without a service worker the game only cannot be played offline.
  fetchAhead().catch(() => {});
  const [game, program] = await Promise.all([naming("matchy-cat.js", import("./matchy-cat.js")), naming(wasm, fetchFile(wasm))]);
  setMainModule(await naming(wasm, game.default({ module_or_path: program })));
  const seed = parameters.get("seed") ?? String(Math.floor(Math.random() * 1e9));
  await whenDrawable(() => game.start(canvas, seed, parameters.get("board"), inspect));
}

document.body.classList.remove("waiting");
// What is thrown through the wasm leaves the engine stopped in the middle of a frame.
window.addEventListener("error", ({ error, filename }) => {
  const isOurs = filename.startsWith(new URL(".", import.meta.url).href) || filename.startsWith("wasm:");
  if (isOurs && error) showFault(`The game stopped: ${describe(error)}`);
});
play().catch((thrown) => showFault(describe(thrown)));
