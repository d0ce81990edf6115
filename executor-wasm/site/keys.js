// The engine cancels every key and every turn of the wheel that reaches its canvas, which would take
// reloading, zooming, finding and Tab from the browser. So it hears only the keys that the game uses.

const GAME_KEYS = ["F9"];

/** @param {KeyboardEvent} event */
function keepFromEngine(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (event.target instanceof HTMLCanvasElement && (isShortcut || !GAME_KEYS.includes(event.code))) event.stopPropagation();
}

window.addEventListener("keydown", keepFromEngine, { capture: true });
window.addEventListener("keyup", keepFromEngine, { capture: true });
window.addEventListener("wheel", (event) => event.stopPropagation(), { capture: true, passive: true });
