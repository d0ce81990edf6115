// The save, a key for each part. The cat's part has no name.

const KEY = "matchy-cat.save";

/** @type {Map<string, string>} The latest of each part, while storage refuses it. */
const unsaved = new Map();
/** @type {Set<string>} The other parts that the game has asked for. */
const names = new Set();

/** How often this visit has stored something. */
export let writes = 0;

export const isAllSaved = () => unsaved.size === 0;

/** @param {string | undefined} part */
const keyOf = (part) => (part ? `${KEY}.${part}` : KEY);

/** @param {string} [part] */
export function readSave(part) {
  if (part) names.add(part);
  return localStorage.getItem(keyOf(part));
}

/**
 * @param {string | undefined} part
 * @param {string} text
 */
export function writeSave(part, text) {
  unsaved.set(keyOf(part), text);
  localStorage.setItem(keyOf(part), text);
  unsaved.delete(keyOf(part));
  writes += 1;
}

/** @param {string} [part] */
export function setSaveAside(part) {
  let number = 1;
  while (localStorage.getItem(`${keyOf(part)}.unreadable-${number}`) !== null) number += 1;
  localStorage.setItem(`${keyOf(part)}.unreadable-${number}`, readSave(part) ?? "");
  localStorage.removeItem(keyOf(part));
}

/** @param {string} [part] */
function latest(part) {
  const text = unsaved.get(keyOf(part));
  try {
    if (text) writeSave(part, text);
    return readSave(part);
  } catch {
    // The file is then the only copy.
    return text;
  }
}

/** Makes a last attempt to store the save, and joins it as an export would. */
export function rescuedSave() {
  const parts = [...names].map((name) => [name, latest(name)]).filter(([, text]) => text);
  return latest()?.replace(/\)$/, (end) => (parts.length ? `,parts:${JSON.stringify(Object.fromEntries(parts))})` : end));
}
