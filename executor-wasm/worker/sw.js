// Serves one release with no network. A new one takes over only once every file of it is here.

/**
 * An export fills this in. `files` has the length of each, and `places` the files of each other place.
 * @type {{ name: string, files: Record<string, number>, places: Record<string, Record<string, number>> } | null}
 */
const release = JSON.parse("null");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = "index.html";
const cacheName = `${scope} ${release?.name}`;

/**
 * @param {string} path
 * @param {number} length
 */
async function fetchWhole(path, length) {
  // A name in a folder stands for its contents, so any release's copy will do.
  const kept = path.includes("/") ? await caches.match(path) : undefined;
  const response = kept ?? (await fetch(path, { cache: "no-cache" }));
  const body = await response.blob();
  // Some hosts add to the page, so it is known by the release that it names.
  const isWhole = path === PAGE ? (await body.text()).includes(`"name":"${release?.name}"`) : body.size === length;
  if (!response.ok || !isWhole) throw new Error(`${path} is missing, cut off or of another release`);
  return new Response(body, { headers: { "content-type": body.type } });
}

async function install() {
  // `cargo xtask play` is at an address where an export once was.
  if (!release) return worker.registration.unregister();
  const cache = await caches.open(cacheName);
  const files = { ...release.files };
  // A place that played offline must go on doing so. The page notes each visit.
  for (const [id, packs] of Object.entries(release.places)) {
    if (await caches.match(`visited-${id}`, { cacheName: `visits ${scope}` })) Object.assign(files, packs);
  }
  for (const [path, length] of Object.entries(files)) {
    if (!(await cache.match(path))) await cache.put(path, await fetchWhole(path, length));
  }
  return worker.skipWaiting();
}

/** The release before stays too, for a tab that is still playing it. */
async function forgetOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0].slice(scope.length) || PAGE;
  if (!request.url.startsWith(scope) || (request.cache === "reload" && path.startsWith("packs/"))) return fetch(request);
  const kept = (await caches.match(path, { cacheName })) ?? (path.includes("/") ? await caches.match(path) : undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
