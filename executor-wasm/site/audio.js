// The engine opens its audio output as it starts, and resumes it just once, before any browser
// allows that. This takes charge of it: it runs from the first gesture, while the page is in sight.

/** @type {Set<() => void>} */
const outputs = new Set();
let hasGestured = false;

if ("AudioContext" in window) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.add(() => this.resume());
    }

    /** @override */
    async resume() {
      if (this.state === "closed") return;
      // A refusal is no fault: the next gesture tries again.
      await (hasGestured && !document.hidden ? super.resume() : this.suspend()).catch(() => {});
    }
  };
}

/** A gamepad sends no event, so its presses are reported here. */
export function noteGesture() {
  hasGestured = true;
  refresh();
}

const refresh = () => outputs.forEach((resume) => resume());

document.addEventListener("visibilitychange", refresh);
// A mouse counts as a gesture when it goes down, and a finger when it comes up.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  window.addEventListener(gesture, noteGesture, { capture: true });
}
