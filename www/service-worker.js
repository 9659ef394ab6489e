// Serves one release, whole. Each file is checked against the release's own list as it is cached,
// and a new release waits until the page asks for it, so old scripts never meet new wasm.
importScripts("release.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites on the same host share our cache storage.
const prefix = `star-omok ${scope} `;
const cacheName = prefix + RELEASE.id;

/** @param {string} path */
async function fromRelease(path) {
  const cache = await caches.open(cacheName);
  const cached = await cache.match(scope + path);
  if (cached) return cached;
  const integrity = RELEASE.always[path] ?? RELEASE.onDemand[path];
  const get = (/** @type {RequestCache} */ mode) => fetch(scope + path, { integrity, cache: mode });
  const response = await get("default").catch(() => get("reload"));
  // A full disk must not keep the file from the page.
  const stored = cache.put(scope + path, response.clone());
  await (path in RELEASE.always ? stored : stored.catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(RELEASE.always).map(fromRelease)));
});

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(prefix) && name !== cacheName,
    );
    await Promise.all(others.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(dropOthers());
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(scope.length) || "index.html";
  const isOurs = Object.hasOwn(RELEASE.always, path) || Object.hasOwn(RELEASE.onDemand, path);
  if (address.startsWith(scope) && isOurs) event.respondWith(fromRelease(path));
});
