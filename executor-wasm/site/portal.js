// The hook for a game portal's script: events on the window, both ways. docs/publishing.md lists them.

/** @typedef {"loading" | "gameplay" | "break"} Stage */

const PREFIX = "matchy-cat:";

/** @type {Stage} What the portal was last told. */
let told = "break";
/** @type {Stage} What the game is doing, whether or not it is paused. */
let stage = "loading";
let paused = false;
let muted = false;
/** @type {(() => void)[]} */
const watchers = [];

export const isPaused = () => paused;
export const isSilenced = () => paused || muted;

function tell() {
  const [before, now] = [told, paused && stage === "gameplay" ? "break" : stage];
  if (now === before) return;
  told = now;
  if (before !== "break") window.dispatchEvent(new Event(`${PREFIX}${before}-stop`));
  if (now !== "break") window.dispatchEvent(new Event(`${PREFIX}${now}-start`));
}

/** @param {Stage} next */
export function noteStage(next) {
  stage = next;
  // After the frame, so that the portal's script never runs in the middle of one.
  queueMicrotask(tell);
}

/** @param {() => void} watcher Called after each request of the portal's. */
export const onRequest = (watcher) => watchers.push(watcher);

const REQUESTS = { pause: () => (paused = true), resume: () => (paused = false), mute: () => (muted = true), unmute: () => (muted = false) };

for (const [name, grant] of Object.entries(REQUESTS)) {
  window.addEventListener(PREFIX + name, () => {
    grant();
    for (const part of document.querySelectorAll("canvas, #mirror")) part.toggleAttribute("inert", paused);
    watchers.forEach((watcher) => watcher());
    queueMicrotask(tell);
  });
}
noteStage("loading");
