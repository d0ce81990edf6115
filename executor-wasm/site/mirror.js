// What the canvas shows, as elements that cannot be seen. A screen reader reads them, and Tab goes
// through them and on out of the game, as it does on any page.

import { followSheet, onBack } from "./back.js";
import { pollGamepads } from "./gamepad.js";
import { guardProgress } from "./lasting.js";
import { isPaused, noteStage } from "./portal.js";
import { speak } from "./words.js";

/**
 * The game's `Outline`.
 * @typedef {{ id: string, label: string, role: string, value: number | null, rect: number[] }} Action
 * @typedef {{ language: string, texts: string[], actions: Action[], focus: string | null, status: string[], hasSheet: boolean, isBreak: boolean }} Outline
 */

export const mirror = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
const [texts, actions, status] = [0, 1, 2].map(() => mirror.appendChild(document.createElement("div")));
status.ariaLive = "polite";

/** @type {string[]} The game's `Intent`s, as RON. */
const intents = [];
let isUpdating = false;

/** @param {string} intent */
export function intend(intent) {
  if (!isPaused()) intents.push(intent);
}

export function takeIntents() {
  intents.push(...pollGamepads());
  return intents.length ? `[${intents.splice(0).join()}]` : undefined;
}

/** @param {EventTarget | null} element */
function focusOn(element) {
  const id = element instanceof HTMLElement && actions.contains(element) ? element.dataset.action : undefined;
  if (!isUpdating) intend(`Focus(${id === undefined ? "None" : JSON.stringify(id)})`);
}

actions.addEventListener("focusin", ({ target }) => focusOn(target));
actions.addEventListener("focusout", ({ relatedTarget }) => focusOn(relatedTarget));
// Keys never get this far, so a click is a screen reader's.
actions.addEventListener("click", ({ target }) => {
  focusOn(target);
  intend("Accept");
});
onBack(() => intend("Back"));

/**
 * Leaves alone a line that has not changed, so that it is not read out again.
 * @param {HTMLElement} list
 * @param {string[]} lines
 */
function showLines(list, lines) {
  for (const old of [...list.children]) if (!lines.includes(old.textContent ?? "")) old.remove();
  const kept = [...list.children].map((line) => line.textContent);
  list.append(...lines.filter((line) => !kept.includes(line)).map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

/** @param {Action} action */
function elementOf({ id, label, role, value, rect }) {
  const old = [...actions.querySelectorAll("div")].find((element) => element.dataset.action === id);
  const element = old ?? Object.assign(document.createElement("div"), { tabIndex: 0 });
  element.dataset.action = id;
  Object.assign(element, { role, ariaLabel: label, ariaChecked: role === "switch" ? String(Boolean(value)) : null, ariaValueNow: role === "slider" ? String(value) : null });
  element.style.cssText = ["left", "top", "width", "height"].map((side, index) => `${side}:${rect[index]}px`).join(";");
  return element;
}

/** @param {string} text */
export function showOutline(text) {
  /** @type {Outline} */
  const outline = JSON.parse(text);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  noteStage(outline.isBreak ? "break" : "gameplay");
  if (outline.isBreak) guardProgress();
  const hadFocus = mirror.contains(document.activeElement);
  isUpdating = true;
  // The engine moves its canvas to the end of the page, and makes it a stop for Tab.
  canvas.tabIndex = -1;
  if (canvas.nextElementSibling !== mirror) canvas.after(mirror);
  if (document.documentElement.lang !== outline.language) speak(outline.language);
  const elements = outline.actions.map(elementOf);
  for (const old of actions.querySelectorAll("div")) if (!elements.includes(old)) old.remove();
  elements.forEach((element, index) => actions.children[index] === element || actions.insertBefore(element, actions.children[index]));
  showLines(texts, outline.texts);
  showLines(status, outline.status);
  const isOurs = hadFocus || [canvas, document.body].some((element) => element === document.activeElement);
  const focused = elements.find((element) => element.dataset.action === outline.focus);
  // An intent that is still on its way may move the game's focus to where the page's is.
  if (isOurs && !intents.length) (focused ?? (hadFocus && !mirror.contains(document.activeElement) ? canvas : undefined))?.focus({ preventScroll: true });
  isUpdating = false;
  followSheet(outline.hasSheet);
}
