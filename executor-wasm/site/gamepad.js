// Gamepads, by the standard layout. The desktop's gamepad.rs has the same buttons.

import { noteGesture } from "./audio.js";

/** @type {Record<number, string>} */
const BUTTONS = { 0: "Accept", 1: "Back", 4: "FocusPrevious", 5: "FocusNext", 9: "OpenSettings", 12: "Stick(Up)", 13: "Stick(Down)", 14: "Stick(Left)", 15: "Stick(Right)" };
const STICK = [["Stick(Left)", "Stick(Right)"], ["Stick(Up)", "Stick(Down)"]];
/** How far a stick must lean to count. */
const LEAN = 0.6;
const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 160;

/** @type {Map<string, number>} What is held, and when it next counts. */
let held = new Map();
/** Asking for the pads has the browser poll for them, which a player who has none should not pay for. */
let hasSeenOne = false;
window.addEventListener("gamepadconnected", () => (hasSeenOne = true));

function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame or a page without https may be refused them.
    return [];
  }
}

/** @param {Gamepad | null} pad */
function intentsOf(pad) {
  const pressed = pad?.buttons.map(({ pressed }, index) => pressed && BUTTONS[index]) ?? [];
  const leaning = STICK.map((ways, axis) => Math.abs(pad?.axes[axis] ?? 0) > LEAN && ways[Number((pad?.axes[axis] ?? 0) > 0)]);
  return [...pressed, ...leaning].filter((intent) => typeof intent === "string");
}

/** Call it on every frame. A direction that is held repeats. */
export function pollGamepads() {
  if (!hasSeenOne) return [];
  const [now, before] = [performance.now(), held];
  held = new Map(gamepads().flatMap(intentsOf).map((intent) => [intent, before.get(intent) ?? 0]));
  const due = [...held].filter(([, time]) => time <= now);
  for (const [intent, time] of due) held.set(intent, intent.startsWith("Stick") ? now + (time ? REPEAT_MS : FIRST_REPEAT_MS) : Infinity);
  if (due.length) noteGesture();
  return due.map(([intent]) => intent);
}
