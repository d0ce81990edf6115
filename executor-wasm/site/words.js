// The page's own sentences, in the player's language from before the game runs.

import words from "./page-words.js";

const SETTINGS_KEY = "matchy-cat.save.shell";

let language = "en";

/** @param {string | null | undefined} tag Such as `pt-BR`. */
function offered(tag) {
  const code = tag?.toLowerCase().split(/[-_]/)[0];
  return code && Object.hasOwn(words, code) ? code : undefined;
}

function storedChoice() {
  try {
    return localStorage.getItem(SETTINGS_KEY)?.match(/\blanguage\s*:\s*Some\(\s*"([^"]*)"/)?.[1];
  } catch {
    // A browser may refuse storage altogether.
    return undefined;
  }
}

/** @param {string} id One of page.ftl. */
export function say(id) {
  return words[language][id] ?? id;
}

/** @param {string | null | undefined} code English stands in for one that the page lacks. */
export function speak(code) {
  language = offered(code) ?? "en";
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say]")) {
    const text = say(element.getAttribute("data-say") ?? "");
    // A screen reader repeats an alert whose text is set, even to the same.
    if (element.textContent !== text) element.textContent = text;
  }
  for (const element of document.querySelectorAll("[data-say-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-say-label") ?? ""));
  }
}

speak([new URLSearchParams(location.search).get("lang"), storedChoice(), ...navigator.languages].find(offered));
