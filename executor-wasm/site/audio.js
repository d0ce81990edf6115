// The engine opens its audio output as it starts, and resumes it just once, before any browser
// allows that. This takes charge of it: it runs from the first gesture, while the page is in sight.

import { showNotice } from "./host.js";
import { isSilenced, onRequest } from "./portal.js";
import { say } from "./words.js";

/** How long an output may take to start, before the gesture is taken not to have counted. */
const START_MS = 1500;

/** @type {Set<AudioContext>} */
const outputs = new Set();
let hasGestured = false;
/** @type {HTMLElement | undefined} Made once for each silence. */
let hint;

const isWanted = () => hasGestured && !document.hidden && !isSilenced();

if ("AudioContext" in window) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.add(this);
      // A call or an alarm stops it, and Safari does not always start it again.
      this.addEventListener("statechange", () => {
        this.resume();
        if (this.state !== "running") return;
        hint?.remove();
        hint = undefined;
      });
    }

    /** @override */
    async resume() {
      if (this.state === "closed") return;
      // A refusal is no fault: the next gesture tries again.
      await (isWanted() ? super.resume() : this.suspend()).catch(() => {});
    }
  };
}

/** A gamepad sends no event, so its presses are reported here. */
export function noteGesture() {
  hasGestured = true;
  refresh();
}

const refresh = () => outputs.forEach((output) => output.resume());

/** iOS starts sound only from a tap, and a player may do nothing but swipe. */
function askForTap() {
  const isStopped = [...outputs].some(({ state }) => state !== "running" && state !== "closed");
  if (isWanted() && isStopped) hint ??= showNotice(say("tap-for-sound"));
}

onRequest(refresh);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("focus", refresh);
// A mouse counts as a gesture when it goes down, and a finger when it comes up.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  window.addEventListener(gesture, noteGesture, { capture: true });
}
window.addEventListener("touchend", () => setTimeout(askForTap, START_MS), { capture: true });
