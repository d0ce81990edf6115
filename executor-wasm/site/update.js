// Moving a tab on to the host's newer release.

import { release } from "./download.js";
import { isAllSaved } from "./storage.js";

const LEFT_KEY = "matchy-cat.left-release";
const DOOR_KEY = "matchy-cat.door";

let isLooking = false;

/** A stored release serves the page until its worker has fetched the next. Returns whether that worked. */
export async function update() {
  const registration = await (async () => navigator.serviceWorker?.getRegistration())().catch(() => undefined);
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state !== "redundant";
}

async function hasNewerRelease() {
  // The page itself would come from the offline store, and the worker's script never does.
  const name = (await (await fetch("sw.js", { cache: "no-store" })).text()).match(/"name":"([^"]+)"/)?.[1];
  return name !== undefined && name !== release?.name;
}

/**
 * For when a pack will not come, as it never will if the host has moved on to another release.
 * @param {string | undefined} place Where the player is going.
 * @param {() => boolean} isStillWaiting
 */
export async function takeUpNewRelease(place, isStillWaiting) {
  if (isLooking || !release) return;
  isLooking = true;
  try {
    // A cache on the way may go on serving the old page, and reloading again would not help.
    if (sessionStorage.getItem(LEFT_KEY) === release.name) return;
    if (!(await hasNewerRelease()) || !(await update()) || !isStillWaiting() || !isAllSaved()) return;
    sessionStorage.setItem(LEFT_KEY, release.name);
    if (place) sessionStorage.setItem(DOOR_KEY, place);
    location.reload();
  } catch {
    // The pack's next failure leads here again.
  } finally {
    isLooking = false;
  }
}

/** The place that the player was going to when the page reloaded itself. */
export function takeDoor() {
  try {
    const place = sessionStorage.getItem(DOOR_KEY);
    sessionStorage.removeItem(DOOR_KEY);
    return place;
  } catch {
    // A browser may refuse storage altogether.
    return null;
  }
}
