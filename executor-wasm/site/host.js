// What the game asks of the page. src/page.rs declares the same functions.

const SAVE_KEY = "matchy-cat.save";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let snapshotText = JSON.stringify({ phase: "Loading" });
let failed = false;
let onFirstFrame = () => {};

/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => (onFirstFrame = resolve));

/** @returns {unknown} A copy of the last frame's state. */
export function snapshot() {
  return JSON.parse(snapshotText);
}

export function readSave() {
  return localStorage.getItem(SAVE_KEY);
}

/** @param {string} text */
export function writeSave(text) {
  localStorage.setItem(SAVE_KEY, text);
}

export function setSaveAside() {
  let number = 1;
  while (localStorage.getItem(`${SAVE_KEY}.unreadable-${number}`) !== null) number += 1;
  localStorage.setItem(`${SAVE_KEY}.unreadable-${number}`, readSave() ?? "");
  localStorage.removeItem(SAVE_KEY);
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function offersFullScreen() {
  return Boolean(document.fullscreenEnabled);
}

const safeArea = document.querySelector("#safe-area") ?? document.body;

/** Left, top, right and bottom, in CSS pixels. */
export function safeInsets() {
  const [outer, inner] = [document.body.getBoundingClientRect(), safeArea.getBoundingClientRect()];
  const insets = [inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom];
  return insets.map((inset) => Math.max(0, Math.round(inset)));
}

/** @param {string} message Only the first is shown: later ones tend to follow from it. */
export function showFault(message) {
  if (failed) return;
  failed = true;
  snapshotText = JSON.stringify({ phase: "Failed", fault: message });
  // Only the canvas goes full screen, and the message is beside it.
  if (document.fullscreenElement) document.exitFullscreen();
  document.body.className = "failed";
  document.querySelector("#fault")?.append(message);
}

/** @param {string | undefined} latestSnapshot */
export function onFrame(latestSnapshot) {
  if (failed) return;
  snapshotText = latestSnapshot ?? snapshotText;
  document.body.classList.toggle("playing", true);
  onFirstFrame();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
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
      (error) => showNotice(`That file cannot be read: ${error.message}`),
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
}
