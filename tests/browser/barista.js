// Playing the café through real pointer events.

import { centre } from "./tab.js";

/** Goes on, gives the first answer, or serves a black tea. */
export async function decideInCafe(tab, { actions, cafe }) {
  const next = actions.find(({ id }) => id === "Next");
  const steps = cafe.screen === "Counter" ? ["Station:kettle", "Pick:black", "Serve"] : ["Answer:0"];
  if (next) await tab.tap(centre(next.rect));
  else for (const step of steps) await tab.act(step);
  await tab.afterInput();
}
