// Going to another place, in an export that has a porch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPlayable, colours, heldBack, publishNext, readRelease } from "./situations.js";
import { PORCH_SITE, centre, newTab } from "./support.js";

const isPorchs = (file) => porchPacks.includes(file);
const porchRelease = await readRelease(PORCH_SITE);
const porchPacks = porchRelease.packs.filter(({ places }) => places?.includes("porch")).map(({ url }) => url);
const arriveIn = (tab, place) => tab.until((now, place) => now.place === place && now.actions.some(({ id }) => id === "Open"), place);

test("a door says when it is offline, shows a slow download, and leads to a place that then plays offline", async (t) => {
  const tab = await newTab(t, { ...PHONE, site: PORCH_SITE });
  tab.expectedErrors = /Failed to load resource/;
  await tab.open("?seed=1&inspect");
  const before = await assertPlayable(tab);
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await tab.screenshot("door");
  assert(porchPacks.some((url) => url.includes("code")) && porchPacks.some((url) => url.includes("page")), porchPacks.join());
  assert.deepEqual(tab.host.requests.filter(isPorchs), []);

  await tab.setOffline(true);
  await tab.act("Door:porch");
  await tab.page.getByText("You are offline").waitFor();
  await tab.screenshot("door-offline");
  await tab.page.keyboard.press("Escape");
  await tab.page.locator("#wait").waitFor({ state: "hidden" });

  const [held, letThrough] = heldBack();
  tab.host.tamper = (file) => (isPorchs(file) && file.includes("page") ? held : undefined);
  await tab.setOffline(false);
  await tab.lookAtNewScreen();
  await tab.act("Door:porch");
  await tab.page.waitForFunction(() => document.querySelector("#wait:not([hidden], .failing) progress")?.value > 0);
  letThrough();
  await arriveIn(tab, "porch");
  await tab.lookAtNewScreen();
  await tab.act("Bell");
  const there = await tab.until((now) => now.porch.rings === 1);
  await tab.screenshot("porch");
  assert((await colours(tab, there.actions[0].rect)) > 3, "the bell's own picture has come");
  await tab.act("Door:care");
  const back = await arriveIn(tab, "care");
  assert.deepEqual([back.board, back.bank], [before.board, before.bank]);

  await tab.setOffline(true);
  await tab.open("?inspect&place=porch");
  assert.deepEqual((await arriveIn(tab, "porch")).porch, { rings: 1 });
  assert.deepEqual(tab.errors.filter((error) => !tab.expectedErrors.test(error)), []);
});

test("a new player can open another place directly, and an unknown place is explained", async (t) => {
  const tab = await newTab(t, { site: PORCH_SITE });
  assert.equal((await tab.open("?inspect&place=porch")).phase, "Deciding");
  await arriveIn(tab, "porch");
  assert.equal((await tab.open("?inspect&place=moon")).place, "care");
  await tab.page.getByText('there is no place "moon"').waitFor();
  assert.deepEqual(tab.errors, []);
});

for (const [how, hasWorker] of [["stored for offline play", true], ["refused a worker", false]]) {
  test(`a tab on an old release that is ${how} takes up the new one at a door, and loses nothing`, async (t) => {
    const tab = await newTab(t, { site: PORCH_SITE });
    if (!hasWorker) await tab.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await tab.open("?seed=1&inspect");
    const before = await assertPlayable(tab);
    if (hasWorker) await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await tab.until((now) => now.actions.some(({ id }) => id === "Door:porch"));
    publishNext(tab.host, porchRelease.name);
    const { actions } = await tab.snapshot();
    await Promise.all([tab.page.waitForEvent("load"), tab.tap(centre(actions.find(({ id }) => id === "Door:porch").rect))]);
    await arriveIn(tab, "porch");
    assert.equal(await tab.page.evaluate(() => JSON.parse(document.querySelector("#release").textContent).name), "next");
    await tab.lookAtNewScreen();
    await tab.act("Door:care");
    const back = await arriveIn(tab, "care");
    assert.deepEqual([back.board, back.bank], [before.board, before.bank]);
  });
}

test("an export for a portal has no full screen switch", async (t) => {
  const tab = await newTab(t, { site: PORCH_SITE });
  await tab.open("?inspect");
  await tab.operate("Open");
  const { controls } = await tab.until((now) => now.controls.Music);
  assert.deepEqual([controls.FullScreen, await tab.page.evaluate(() => document.fullscreenEnabled)], [undefined, true]);
});
