// Keeping the game for offline play: the cat's place, and each other place that the player has been to.

import { isStored, release, storing } from "./download.js";
import { keepTrying, pursue } from "./waiting.js";

/** @import { Place } from "./release.js" */

// worker/sw.js reads the same one. It outlives releases, and holds an empty entry for each place.
const visits = (async () => (release ? caches.open(`visits ${new URL(".", location.href)}`) : null))().catch(() => null);

/** @param {Place} place */
export const packsOf = ({ id }) => release?.packs.filter((pack) => pack.places?.includes(id)) ?? [];

/** @param {Place} place One that later releases are to store too. */
export function noteVisit({ id }) {
  visits.then((cache) => cache?.put(`visited-${id}`, new Response())).catch(() => {});
}

/** Fails only where another attempt might succeed. */
async function installWorker() {
  // A frame or a private window may be refused one, with a DOMException.
  const registration = await (async () => navigator.serviceWorker?.register("sw.js"))().catch((thrown) => {
    if (thrown instanceof TypeError) throw thrown;
  });
  const worker = registration?.installing;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  if (worker?.state === "redundant") throw new Error("The game could not be stored for offline play");
}

/** The worker misses a place that was first visited in the old release while it installed the new. */
async function storeVisitedPlaces() {
  for (const place of release?.places ?? []) {
    if (!(await (await visits)?.match(`visited-${place.id}`))) continue;
    for (const pack of packsOf(place)) if (!(await isStored(pack))) await pursue(pack);
  }
}

export async function storeForOffline() {
  await storing;
  await Promise.all([keepTrying(installWorker), storeVisitedPlaces()]);
}
