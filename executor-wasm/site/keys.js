// The keyboard. The engine cancels every key and every turn of the wheel that reaches its canvas, which
// would take reloading, zooming, finding and Tab from the browser. So it hears none, and the few that
// the game uses go to it as intents.

import { intend, mirror } from "./mirror.js";

/** @type {Record<string, string>} */
const INTENTS = { ArrowUp: "Arrow(Up)", ArrowDown: "Arrow(Down)", ArrowLeft: "Arrow(Left)", ArrowRight: "Arrow(Right)", Enter: "Accept", " ": "Accept", Escape: "Back", F9: "Record" };

/** @param {KeyboardEvent} event */
function hear(event) {
  const { target } = event;
  const isForGame = target instanceof HTMLCanvasElement || target === document.body || (target instanceof Node && mirror.contains(target));
  if (target instanceof HTMLCanvasElement) event.stopPropagation();
  const intent = INTENTS[event.key];
  if (!isForGame || !intent || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  event.preventDefault();
  if (event.type === "keydown" && (!event.repeat || event.key.startsWith("Arrow"))) intend(intent);
}

window.addEventListener("keydown", hear, { capture: true });
window.addEventListener("keyup", hear, { capture: true });
window.addEventListener("wheel", (event) => event.stopPropagation(), { capture: true, passive: true });
