import "./audio.js";
import "./keys.js";
import { prepare } from "./canvas.js";
import { describe, release } from "./download.js";
import { fetchAhead, fetchFile } from "./files.js";
import { hasFailed, showFault, snapshot } from "./host.js";
import { setMainModule } from "./spare.js";
import { takeDoor } from "./update.js";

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

/** Making a WebGL context can hold the page up for a second, so the cat and its bar go first. */
async function barHasShown() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // From the offline store there is no download to watch.
  if (visit?.workerStart) return;
  const isUp = () => document.querySelector("progress")?.value && performance.getEntriesByName("first-contentful-paint").length;
  for (let frames = 0; release && !isUp() && frames < 60; frames += 1) await new Promise(requestAnimationFrame);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}

async function play() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const wasm = "matchy-cat_bg.wasm";
  fetchAhead();
  await barHasShown();
  const whenDrawable = prepare(canvas);
  const script = naming("matchy-cat.js", import("./matchy-cat.js"));
  // A download is watched for silence, but nothing can watch an import.
  const fetched = naming(wasm, fetchFile(wasm)).then((program) => (document.body.classList.toggle("waiting", !hasFailed), program));
  const [game, program] = await Promise.all([script, fetched]);
  document.body.classList.remove("waiting");
  setMainModule(await naming(wasm, game.default({ module_or_path: program })));
  const seed = parameters.get("seed") ?? String(Math.floor(Math.random() * 1e9));
  const [board, place, language, things] = ["board", "place", "lang", "things"].map((name) => parameters.get(name));
  await whenDrawable(() => game.start(canvas, seed, board, inspect, takeDoor() ?? place, language, things));
}

document.body.classList.remove("waiting");
// What is thrown through the wasm leaves the engine stopped in the middle of a frame.
window.addEventListener("error", ({ error, filename }) => {
  const isOurs = filename.startsWith(new URL(".", import.meta.url).href) || filename.startsWith("wasm:");
  if (isOurs && error) showFault(`The game stopped: ${describe(error)}`);
});
if (!document.body.classList.contains("too-old")) play().catch((thrown) => showFault(describe(thrown)));
