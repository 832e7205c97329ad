// The service worker. It keeps one release of the site, whole, so that the page
// works offline and never mixes old files with new. The build declares RELEASE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `nonet ${scope} `;
const cacheName = prefix + RELEASE.version;
const everything = Object.keys(RELEASE.files);

/**
 * Fetches a file of this release. It fails if the host, or a cache on the way, has another's.
 * @param {string} file
 */
async function download(file) {
  const integrity = RELEASE.files[file];
  const response = await fetch(file, { integrity, cache: "no-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${file} is missing`);
  return response;
}

/**
 * Keeps the files that are not yet kept. What it gets before a failure stays for the next try.
 * @param {string[]} files
 */
async function keep(files) {
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(files.map(async (file) => (await cache.match(file)) ?? cache.put(file, await download(file))));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** A first visit gets the page soon and the rare file later. An update must bring all, since it replaces all. */
async function install() {
  await keep(everything.filter((file) => file !== "./" && (worker.registration.active || file !== RELEASE.rare)));
  await keep(["./"]); // it has no integrity, so it is fetched once the host is known to have this release
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Of the engine's modules it keeps only the core and the whole, which can stand in for any other.
 * @param {Request} request
 */
async function respond(request) {
  const cache = await caches.open(cacheName);
  const kept = (/** @type {string} */ url) => cache.match(url, { ignoreSearch: true });
  const url = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await kept(url)) ?? (await kept(url.replace(/\w+\.wasmz$/, "whole.wasmz"))) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// The page asks for the rest of the release, and hears whether it is all here.
worker.addEventListener("message", (event) => {
  event.waitUntil(keep(everything).then(() => true, () => false).then((whole) => event.ports[0].postMessage(whole)));
});
