// The keyboard, a gamepad, a phone's Back, a screen reader, and the player's language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, wellOff } from "./situations.js";
import { bestSwap, cellCentre, centre, newTab } from "./support.js";

const hasSettings = (tab, isUp) => tab.until((now, isUp) => Boolean(now.controls.Music) === isUp, isUp);

async function press(tab, ...keys) {
  for (const key of keys) await tab.page.keyboard.press(key);
  return tab.afterInput();
}

test("the keyboard alone swaps, pats and carries, and Tab goes through the actions and out of the game", async (t) => {
  const tab = await wellOff(t);
  await tab.open("?seed=1&inspect");
  await tab.page.getByRole("button", { name: "Settings" }).waitFor();
  let now = await press(tab, "Tab");
  const { from, to } = bestSwap(now);
  const steps = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
  now = await press(tab, ...steps(from[0] - 3, "ArrowUp", "ArrowDown"), ...steps(from[1] - 3, "ArrowLeft", "ArrowRight"), "Space");
  await tab.until((now, { x, y }) => Math.hypot(now.cursor[0] + now.cursor[2] / 2 - x, now.cursor[1] + now.cursor[3] / 2 - y) < 1, cellCentre(now, from));
  await tab.page.getByText("picked up").waitFor();
  await tab.screenshot("keyboard");
  await press(tab, to[0] > from[0] ? "ArrowDown" : "ArrowRight");
  await tab.until((now) => now.turnsUsed === 1 && now.phase === "Deciding");
  await press(tab, "Tab");
  for (const willingness of [10, 20]) {
    await press(tab, "Enter");
    await tab.until((now, willingness) => now.willingness === willingness && now.phase === "Deciding", willingness);
  }
  await press(tab, "Tab", "Enter");
  await tab.page.waitForFunction(() => document.activeElement.ariaLabel === "Carry the cat to its food");
  await press(tab, "Enter");
  await tab.until((now) => now.needs.Hunger === 66 && now.phase === "Deciding");

  assert.equal((await press(tab, "Tab", "Tab")).focus, "Open");
  await press(tab, "Enter");
  await tab.page.waitForFunction(() => document.activeElement.role === "slider");
  await press(tab, "ArrowLeft");
  await tab.page.locator('[aria-label="Music"][aria-valuenow="60"]').waitFor();
  await tab.screenshot("settings-by-keyboard");
  await press(tab, "Escape");
  await tab.page.waitForFunction(() => document.activeElement.ariaLabel === "Settings");
  await press(tab, "Tab");
  await tab.until((now) => now.focus === null);
  assert(await tab.page.evaluate(() => !document.querySelector("#mirror").contains(document.activeElement)));
  assert.deepEqual(tab.errors, []);
});

test("a gamepad and a screen reader work the settings, and a phone's Back closes them before it leaves", async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.page.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await tab.visit("icon.svg");
  await tab.open("?seed=1&inspect");
  const push = async (button) => {
    for (const pressed of [true, false]) await tab.page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]).then(tab.afterInput);
  };
  await tab.until((now) => now.controls.Open);
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await push(9);
  await tab.until((now) => now.focus === "Music");
  for (const button of [5, 5, 0]) await push(button);
  await tab.until((now) => now.settings.reducedMotion);
  await tab.page.evaluate(() => (window.pad.axes[1] = -1));
  await tab.until((now) => now.focus !== "Motion");
  await tab.page.evaluate(() => (window.pad.axes[1] = 0));
  await push(1);
  await hasSettings(tab, false);

  await tab.page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await tab.page.getByRole("button", { name: "Start over" }).dispatchEvent("click");
  await tab.page.getByText("goes into the bin").waitFor();
  await tab.page.evaluate(() => history.back());
  await tab.page.getByRole("switch", { name: "Motion", checked: false }).waitFor();
  await tab.page.evaluate(() => history.back());
  await hasSettings(tab, false);
  await tab.operate("Open");
  await tab.tap(centre((await hasSettings(tab, true)).controls.Close));
  await tab.page.getByRole("button", { name: "Settings" }).waitFor();
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL(/icon\.svg$/);
  assert.deepEqual(tab.errors.filter((error) => !/Failed to load resource/.test(error)), []);
});

test("the browser's language is spoken, by the page too, until the settings or the address pick another", async (t) => {
  const tab = await newTab(t, { ...PHONE, locale: "tr-TR" });
  const pageSays = () => tab.page.evaluate(() => [document.documentElement.lang, document.querySelector("#wait-back").textContent]);
  assert.equal((await tab.open("?seed=1&inspect")).language, "tr");
  await tab.act("Open");
  await tab.until((now) => now.texts.some(({ text }) => text === "Ayarlar"));
  await tab.screenshot("turkish");
  for (const action of ["Language", "Language:de"]) await tab.act(action);
  await tab.until((now) => now.language === "de" && now.texts.some(({ text }) => text === "Einstellungen"));
  await tab.page.waitForFunction(() => document.documentElement.lang === "de");
  const german = await pageSays();
  assert.deepEqual([(await tab.open("?inspect")).language, await pageSays()], ["de", german]);
  assert.deepEqual([(await tab.open("?inspect&lang=en")).language, await pageSays()], ["en", ["en", "Go back"]]);
  assert.deepEqual(tab.errors, []);
});
