// Playing the café through real pointer events.

import { centre } from "./tab.js";

/** Goes on, gives the first answer, or serves a black tea. */
export async function decideInCafe(tab, { actions, cafe }) {
  const [next, answer] = ["Next", "Answer:0"].map((wanted) => actions.find(({ id }) => id === wanted));
  const steps = cafe.screen === "Counter" ? ["Station:kettle", "Pick:black", "Serve"] : [answer?.id ?? "Continue"];
  if (next) await tab.tap(centre(next.rect));
  else for (const step of steps) await tab.act(step);
  await tab.afterInput();
}
