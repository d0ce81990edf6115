// Asking the browser to keep the save, and telling the player if it may not.

import { exportSave } from "./host.js";
import { writes } from "./storage.js";

/** Firefox asks the player for leave, so this waits until there is something to lose. */
const WRITES_WORTH_KEEPING = 10;
const TOLD_KEY = "matchy-cat.told-of-storage";

let hasAsked = false;

async function ask() {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  // WebKit, which is every browser on iOS, clears a site after seven days away, and a frame as it quits.
  const mayNotLast = navigator.vendor.startsWith("Apple") && (!isKept || window.top !== window);
  if (!mayNotLast || localStorage.getItem(TOLD_KEY)) return;
  localStorage.setItem(TOLD_KEY, "yes");
  const notice = /** @type {HTMLElement} */ (document.querySelector("#fleeting"));
  notice.querySelector(".main")?.addEventListener("click", exportSave);
  for (const button of notice.querySelectorAll("button")) button.onclick = () => (notice.hidden = true);
  notice.hidden = false;
}

/** Call it at each break in play. */
export function guardProgress() {
  if (hasAsked || writes < WRITES_WORTH_KEEPING) return;
  hasAsked = true;
  // The game has its own sign for storage that fails.
  ask().catch(() => {});
}
