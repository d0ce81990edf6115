// What the game asks of the page. src/page.rs declares the same functions.

import { noteStage } from "./portal.js";
import { rescuedSave } from "./storage.js";
import { update } from "./update.js";
import { say } from "./words.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let snapshotText = JSON.stringify({ phase: "Loading" });
export let hasFailed = false;
export let hasDrawn = false;
/** @type {FrameRequestCallback} */
let onFirstFrame = () => {};

/** @type {Promise<unknown>} Waits until that frame is on screen, which can be long after it was drawn. */
export const firstFrame = new Promise((resolve) => (onFirstFrame = resolve));

/** @returns {unknown} A copy of the last frame's state. */
export function snapshot() {
  return JSON.parse(snapshotText);
}

export function preferredLanguages() {
  return navigator.languages.join();
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function offersFullScreen() {
  return Boolean(document.fullscreenEnabled) && document.body.dataset.fullScreen !== "no";
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isFull For the whole page, so that its messages show too. */
export function setFullScreen(isFull) {
  (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

const safeArea = document.querySelector("#safe-area") ?? document.body;

/** Left, top, right and bottom, in CSS pixels. */
export function safeInsets() {
  const [outer, inner] = [document.body.getBoundingClientRect(), safeArea.getBoundingClientRect()];
  const insets = [inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom];
  return insets.map((inset) => Math.max(0, Math.round(inset)));
}

/** Lets the player take the save away as a file. */
export const exportSave = () => download("matchy-cat-save.ron", rescuedSave() ?? "");

/**
 * @param {string} message Only the first is shown: later ones tend to follow from it.
 * @param {string} [badParameter] The part of the address that a retry must leave out.
 */
export function showFault(message, badParameter) {
  if (hasFailed) return;
  hasFailed = true;
  snapshotText = JSON.stringify({ phase: "Failed", fault: message });
  document.body.className = "failed";
  noteStage("break");
  document.querySelector("#fault")?.append(message);
  Object.assign(document.querySelector("#rescue") ?? {}, { hidden: !rescuedSave(), onclick: exportSave });
  if (!badParameter) return;
  const address = new URL(location.pathname + location.search, location.href);
  address.searchParams.delete(badParameter);
  document.querySelector("#retry")?.setAttribute("href", address.href);
}

export function askToUpdate() {
  const notice = /** @type {HTMLElement} */ (document.querySelector("#outdated"));
  const [accept, decline] = notice.querySelectorAll("button");
  notice.hidden = false;
  decline.onclick = () => (notice.hidden = true);
  accept.onclick = () => {
    accept.disabled = true;
    update().catch(() => {}).then(() => location.reload());
  };
}

/** @param {string | undefined} latestSnapshot */
export function onFrame(latestSnapshot) {
  if (hasFailed) return;
  snapshotText = latestSnapshot ?? snapshotText;
  document.body.classList.toggle("playing", true);
  if (hasDrawn) return;
  hasDrawn = true;
  requestAnimationFrame(onFirstFrame);
  noteStage("gameplay");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Where the page may not use the clipboard, the text is shown for the player to copy.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    showNotice(text);
  }
}

/** @type {Uint8Array | undefined} */
let chosenFile;
// One that is kept, because Safari forgets an input that nothing refers to while its dialog is open.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

/** @param {number} mostBytes No more than this is read, however large the file. */
export function chooseFile(mostBytes) {
  chooser.value = "";
  chooser.onchange = () =>
    chooser.files?.[0]?.slice(0, mostBytes).arrayBuffer().then(
      (bytes) => (chosenFile = new Uint8Array(bytes)),
      (error) => showNotice(`${say("unreadable-file")} ${error.message}`),
    );
  chooser.click();
}

export function takeChosenFile() {
  const file = chosenFile;
  chosenFile = undefined;
  return file;
}

/** @param {string} message */
export function showNotice(message) {
  const notice = Object.assign(document.createElement("p"), { textContent: message.slice(0, 300) });
  document.querySelector("#notices")?.replaceChildren(notice);
  notice.onanimationend = () => notice.remove();
  return notice;
}
