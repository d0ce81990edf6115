// Getting the game: its size, a host that fails, and having it for good.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, assertPlayable, giveSave, heldBack, publishNext, readRelease, replaceFile } from "./situations.js";
import { SITE, hurry, newTab } from "./support.js";

const MB = 1e6;
const release = await readRelease();
const packOf = (file) => release.packs.find(({ files }) => files.some(([name]) => name === file)).url;
const isKept = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const fault = (tab) => tab.page.locator("#fault:not(:empty)").innerText();

async function retry(tab) {
  tab.host.tamper = () => undefined;
  await Promise.all([tab.page.waitForEvent("load"), tab.page.locator("#retry").click()]);
  await tab.page.locator("#curtain").waitFor({ state: "hidden" });
}

test("on a plain host the first swap takes at most 2.6 MB, and everything 6 MB, all from its own folder", async (t) => {
  const tab = await newTab(t, { width: 390, height: 780, touch: true, ratio: 2 });
  const asked = [];
  tab.page.context().on("request", (request) => asked.push(request.url()));
  // Whatever is meant to come behind play is held back, so the swap proves that it can.
  const [held, letThrough] = heldBack();
  tab.host.tamper = (file) => (release.packs.some(({ url, when }) => url === file && when !== "start") ? held : undefined);
  // On a slow phone the game has run for a while by its first frame, and shows more.
  await tab.page.addInitScript(hurry, 15);
  await tab.open("?seed=1&inspect");
  await assertPlayable(tab);
  assert.deepEqual(tab.host.requests.filter((file) => /page-[1-9]-2x/.test(file)), []);
  const before = tab.host.bytesSent;
  letThrough();
  await isKept(tab);
  t.diagnostic(`${before} bytes before the first swap, ${tab.host.bytesSent} in all`);
  assert(before <= 2.6 * MB && tab.host.bytesSent <= 6 * MB);
  for (const later of ["data/rooms/garden.rgs", "data/rooms/attic.rgs", "baked/atlas/page-1-2x.sprites", "baked/sounds/music.ogg"]) {
    assert.equal(release.packs.find(({ url }) => url === packOf(later)).when, "later");
  }
  assert.deepEqual(asked.filter((url) => !url.startsWith(tab.host.url)), []);
  assert((await readdir(SITE, { recursive: true })).length < 100);
});

test("the interface is small, and has the line to itself after the first frame", async (t) => {
  const tab = await newTab(t, PHONE);
  const first = ["interface.wasm", "data/ui/levels.ui"].map(packOf);
  const later = release.packs.filter(({ when }) => when === "later");
  assert(later.filter(({ url }) => first.includes(url)).reduce((sum, { bytes }) => sum + bytes, 0) < 0.35 * MB);
  tab.host.tamper = (file) => (first.includes(file) ? new Promise(() => {}) : undefined);
  await tab.page.addInitScript(() => {
    const { fetch } = window;
    let isShown = false;
    window.askedEarly = [];
    window.fetch = (url, ...rest) => (isShown || window.askedEarly.push(String(url)), fetch(url, ...rest));
    (function watch() {
      isShown = Boolean(window.matchyCat?.snapshot().board);
      if (!isShown) requestAnimationFrame(watch);
    })();
  });
  await tab.open("?seed=1&inspect");
  await tab.afterInput();
  const early = await tab.page.evaluate(() => window.askedEarly);
  assert.deepEqual(release.packs.filter(({ url }) => early.some((it) => it.endsWith(url))), release.packs.filter(({ when }) => when === "start"));
  assert.deepEqual(later.map(({ url }) => url).filter((url) => tab.host.requests.includes(url)), first);
});

test("the cat shows at once, over a bar that counts the bytes that have come", async (t) => {
  const tab = await newTab(t, PHONE);
  const last = packOf("baked/atlas/page-0-2x.sprites");
  tab.host.tamper = (file) => (file === last ? new Promise(() => {}) : undefined);
  await tab.visit("");
  const first = [release.unpacker, ...release.packs].filter(({ when }) => when === "start");
  const sum = (packs) => packs.reduce((total, { bytes }) => total + bytes, 0);
  await tab.page.waitForFunction((bytes) => document.querySelector("progress").value === bytes, sum(first.filter(({ url }) => url !== last)));
  assert.equal(await tab.page.locator("#curtain progress").evaluate((bar) => bar.max), sum(first));
  assert(await tab.page.locator("#curtain img").isVisible());
  assert(!(await tab.page.locator("#retry").isVisible()));
  await tab.screenshot("loading");
});

const MISHAPS = [
  ["missing", "matchy-cat_bg.wasm", () => ({ status: 404 }), /matchy-cat_bg\.wasm: .*HTTP status 404/],
  ["cut off on the host", "data/rooms/kitchen.rgs", ({ body }) => ({ body: body.subarray(0, 1000) }), /cut off after 1000 of its \d+ bytes/],
  ["cut off on the way", "baked/atlas/page-0-2x.sprites", (answer) => ({ ...answer, cutAt: 50_000 }), /page-0-2x\.sprites: it cannot be read/],
  ["damaged", "matchy-cat_bg.wasm", ({ body }) => ({ body: Buffer.alloc(body.length, 0xff) }), /matchy-cat_bg\.wasm: .*it is damaged/],
];

for (const [name, file, spoil, message] of MISHAPS) {
  test(`a pack that is ${name} is explained, and a retry plays`, async (t) => {
    const tab = await newTab(t, PHONE);
    tab.host.tamper = (asked, answer) => (asked === packOf(file) ? spoil(answer) : undefined);
    await tab.visit("?seed=1&inspect");
    assert.match(await fault(tab), message);
    await tab.screenshot(`pack-${name.replaceAll(" ", "-")}`);
    await retry(tab);
    assert.equal((await tab.snapshot()).seed, "1");
  });
}

test("a retry on a first visit does not fetch the packs that had arrived", async (t) => {
  const tab = await newTab(t, PHONE);
  const program = packOf("matchy-cat_bg.wasm");
  tab.host.tamper = (file) => (file === packOf("baked/atlas/page-0-2x.sprites") ? { status: 404 } : undefined);
  await tab.visit("");
  await fault(tab);
  await tab.page.evaluate(async (url) => {
    while (!(await caches.match(url))) await new Promise(requestAnimationFrame);
  }, program);
  await retry(tab);
  assert.deepEqual(tab.host.requests.filter((file) => file === program), [program]);
});

test("a script that is missing still leaves a message and a retry", async (t) => {
  const tab = await newTab(t);
  tab.host.tamper = (file) => (file.endsWith("/files.js") ? { status: 404 } : undefined);
  await tab.visit("?inspect");
  await tab.page.locator("#slow").waitFor();
  await retry(tab);
});

test("a script that is never answered leaves a message and a retry", async (t) => {
  const tab = await newTab(t);
  tab.host.tamper = (file) => (file.endsWith("/matchy-cat.js") ? new Promise(() => {}) : undefined);
  await tab.page.goto(`${tab.host.url}?inspect`, { waitUntil: "commit" });
  await tab.page.waitForFunction(() => document.querySelector("progress")?.position === 1);
  await tab.page.locator("#slow").waitFor();
  await retry(tab);
});

test("without WebGL 2 there is a plain message", async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.visit("");
  assert.equal(await fault(tab), "Matchy Cat needs WebGL 2, which this browser does not offer.");
});

test("the game plays on without its sounds and its sharper art", async (t) => {
  const tab = await newTab(t, { ...PHONE, ratio: 3 });
  const optional = ["baked/sounds/music.ogg", "baked/atlas/page-0-4x.sprites"].map(packOf);
  tab.host.tamper = (file) => (optional.includes(file) ? { status: 404 } : undefined);
  const warning = tab.page.waitForEvent("console", (line) => line.text().includes("Playing on without baked/atlas/page-0-4x.sprites"));
  const [now] = await Promise.all([tab.open("?seed=1&inspect"), warning]);
  await tab.swap(now);
  await tab.until((now) => now.turnsUsed === 1 && now.phase === "Deciding");
  assert.match(tab.warnings.join(), /Playing on without baked\/atlas\/page-0-4x\.sprites/);
});

test("engine code that was set aside is fetched and run the moment that it is needed", async (t) => {
  const tab = await newTab(t);
  // The game has no use for the WAV decoder. This is 77 s of a tone.
  const header = Buffer.from("UklGRiSwBABXQVZFZm10IBAAAAABAAEAoA8AAKAPAAABAAgAZGF0YQCwBAA=", "base64");
  replaceFile(tab.host, "baked/sounds/music.ogg", Buffer.concat([header, Buffer.alloc(307_200, "az")]));
  await tab.swap(await tab.open("?seed=1&inspect"));
  await tab.until((now) => now.sounds.some(({ name }) => name === "music"));
  assert.match(tab.errors.splice(0).join("\n"), /^(spare-\d\.wasm was needed\.\n?)+$/);
  await assertPlayable(tab);
});

test("it can be installed, and a second visit needs no network, even for another room", async (t) => {
  const tab = await newTab(t);
  await tab.open("?inspect");
  await isKept(tab);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  // Every browser of the tests is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.deepEqual((await tab.devtools.send("Page.getAppManifest")).errors, []);

  tab.host.isDown = true;
  await tab.page.evaluate(() => localStorage.clear());
  await giveSave(tab, await readFile(new URL("../../game/rules/tests/fixtures/save-2.ron", import.meta.url), "utf8"));
  assert.equal((await tab.open("index.html?seed=3&inspect")).room, "data/rooms/garden.rgs");
  await assertPlayable(tab);
  await tab.until((now) => now.sounds.some(({ name }) => name === "music"));
});

/** Has the worker look for a new release, and returns the state that it ends in. */
function update(tab) {
  return tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}

test("a new release is taken up whole, or not at all", async (t) => {
  const tab = await newTab(t);
  const visit = async () => {
    await tab.open("?inspect");
    return tab.page.evaluate(() => {
      const files = performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => /\/(page-|packs\/)/.test(name));
      return [JSON.parse(document.querySelector("#release").textContent).name, ...new Set(files.map((name) => name.includes("next-")))];
    });
  };
  await visit();
  await isKept(tab);

  publishNext(tab.host, release.name, (file) => (file.includes("sounds") ? { body: "half uploaded" } : undefined));
  assert.equal(await update(tab), "redundant");
  assert.deepEqual(await visit(), [release.name, false]);

  publishNext(tab.host, release.name);
  while ((await update(tab)) === "redundant");
  await assertPlayable(tab);
  tab.host.isDown = true;
  assert.deepEqual(await visit(), ["next", true]);
  await assertPlayable(tab);
});

const SHED = "data/places/shed.rgs";
const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

/** Adds a made-up place to whichever release the host serves. Returns its packs, in the order scene, code. */
function addShed(host, version) {
  const bodies = [[SHED, `shed ${version}`], ["shed.wasm", EMPTY_MODULE]];
  const packs = bodies.map(([file, { length }], number) => ({ url: `packs/shed-${number}-${version}.bin`, bytes: length, when: "door", places: ["shed"], brotli: false, files: [[file, length]] }));
  const edits = {
    "index.html": (it) => ({ ...it, packs: [...it.packs, ...packs], modules: [...it.modules, "shed.wasm"], places: [{ id: "shed", scene: SHED }] }),
    "sw.js": (it) => ({ ...it, places: { shed: Object.fromEntries(packs.map(({ url, bytes }) => [url, bytes])) } }),
  };
  const { tamper } = host;
  host.tamper = (file, answer) => {
    const number = packs.findIndex(({ url }) => url === file);
    if (number >= 0) return { body: bodies[number][1] };
    answer = tamper(file, answer) ?? answer;
    const edit = (text) => JSON.stringify(edits[file](JSON.parse(text)));
    return edits[file] ? { ...answer, body: String(answer.body).replace(/(?<=id="release">|const release = )\{.*?\}(?=<\/script>|;)/, edit) } : answer;
  };
  return packs.map(({ url }) => url);
}

/** Does what the game does at a door, and returns the scene. */
function enterShed(tab) {
  return tab.page.evaluate(async (scene) => {
    const script = (name) => import(new URL(name, document.querySelector("script[src]").src));
    const [{ fetchFile }, { showWaiting }] = await Promise.all(["files.js", "waiting.js"].map(script));
    showWaiting(true);
    return new TextDecoder().decode(await fetchFile(scene).finally(() => showWaiting(false)));
  }, SHED);
}

test("another place comes whole at its door, and from then on is stored with each release", async (t) => {
  const tab = await newTab(t);
  const shed = addShed(tab.host, 1);
  const fetched = () => tab.host.requests.filter((file) => file.includes("shed")).sort();
  await tab.open("?inspect");
  await isKept(tab);
  assert.deepEqual(fetched(), []);

  await tab.page.context().setOffline(true);
  const scene = enterShed(tab);
  await tab.page.locator("#wait.failing.offline").waitFor();
  // The player turns back, and then waits for something else.
  const isStillFailing = await tab.page.evaluate(async () => {
    const { showWaiting } = await import(new URL("waiting.js", document.querySelector("script[src]").src));
    [false, true].forEach(showWaiting);
    await new Promise((later) => setTimeout(later, 500));
    return document.querySelector("#wait").classList.contains("failing");
  });
  assert(!isStillFailing);
  await tab.page.context().setOffline(false);
  assert.equal(await scene, "shed 1");
  assert.deepEqual(fetched(), shed);

  tab.host.isDown = true;
  await tab.open("?inspect");
  assert.equal(await enterShed(tab), "shed 1");

  tab.host.isDown = false;
  publishNext(tab.host, release.name);
  addShed(tab.host, 2);
  while ((await update(tab)) === "redundant");
  tab.host.isDown = true;
  await tab.open("?inspect");
  assert.equal(await enterShed(tab), "shed 2");
});

test("a place that was first visited after the next release had been stored is stored with that too", async (t) => {
  const tab = await newTab(t);
  const [oldScene, oldCode] = addShed(tab.host, 1);
  await tab.open("?inspect");
  await isKept(tab);
  const oldRelease = tab.host.tamper;
  publishNext(tab.host, release.name);
  const shed = addShed(tab.host, 2);
  const nextRelease = tab.host.tamper;
  tab.host.tamper = (file, answer) => ([oldScene, oldCode].includes(file) ? oldRelease : nextRelease)(file, answer);
  while ((await update(tab)) === "redundant");
  assert.equal(await enterShed(tab), "shed 1");

  await tab.open("?inspect");
  const isStored = async (url) => Boolean(await caches.match(url));
  for (const url of shed) while (!(await tab.page.evaluate(isStored, url))) await tab.afterInput();
});
