// The benchmark's part for the café and the toast: the way through their doors, and their frames beside the kitchen's.

import { setTimeout as sleep } from "node:timers/promises";
import { decideInCafe } from "../browser/barista.js";
import { centre, giveSave } from "../browser/tab.js";
import { LINE, MB, PHONE, medians, open, stopwatch, untilQuiet, visiting } from "./visits.js";

const SPELL_MS = 6000;
/** The door is there after the first win. */
const AFTER_A_WIN = `(version:2,needs:{Hunger:100},mood:50,guidance_seen:true,
  settings:(music:70,effects:100,reduced_motion:None,full_screen:false),affection:1,unlocks:[],loadout:[],coat:None,
  accessory:None,album:[],clock:None,last_need:None,room:None,under_way:None)`;

/** Runs in the page: the seconds from the end of the next touch until the café's first screen is up. */
function timeTheDoor() {
  window.bench.door = new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => {
      (function watch() {
        const { cafe, phase, texts } = window.matchyCat.snapshot();
        if (cafe && phase === "Deciding" && texts.length > 0) resolve((performance.now() - timeStamp) / 1000);
        else requestAnimationFrame(watch);
      })();
    }, { once: true, capture: true });
  });
}

async function visit(tab, subject) {
  const { page, host } = tab;
  await giveSave(tab, AFTER_A_WIN);
  await open(tab, subject);
  const during = await stopwatch(tab);
  const spell = () => during(() => sleep(SPELL_MS));
  // A touch starts the sound, which the café will have too.
  await tab.act("Cat");
  await untilQuiet(host);
  const spells = { kitchen: await spell() };

  Object.assign(host, LINE);
  const before = host.bytesSent;
  await page.evaluate(timeTheDoor);
  await tab.tap(centre((await tab.snapshot()).actions.find(({ id }) => id === "Door:cafe").rect));
  const figures = { "seconds from the door to the café": await page.evaluate(() => window.bench.door) };
  await untilQuiet(host);
  for (let now; (now = await tab.until((now) => now.phase === "Deciding")).cafe.screen !== "Counter"; await decideInCafe(tab, now)) {
    if (now.actions.some(({ id }) => id === "Answer:0")) spells.talk ??= await spell();
  }
  for (const action of ["Station:kettle", "Pick:black"]) await tab.act(action);
  spells.counter = await spell();
  figures["MB for the café"] = (host.bytesSent - before) / MB;

  for (const action of ["Serve", "Door:toast", "Cuddle"]) await tab.act(action);
  await untilQuiet(host);
  spells.toast = await spell();
  figures["MB more for the toast"] = (host.bytesSent - before) / MB - figures["MB for the café"];

  for (const [name, { ms, busyMs, frames, mostCalls }] of Object.entries(spells)) {
    figures[`ms per frame, ${name}`] = ms / frames;
    if (name !== "kitchen") figures[`times the kitchen's, ${name}`] = ms / frames / figures["ms per frame, kitchen"];
    figures[`main-thread ms per frame, ${name}`] = busyMs / frames;
    figures[`most draw calls in a frame, ${name}`] = mostCalls;
  }
  return figures;
}

/** Only Matchy Cat has a café. */
export function cafe(browser, [subject]) {
  return medians([subject], () => visiting(browser, subject, PHONE, (tab) => visit(tab, subject)));
}
