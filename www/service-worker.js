// Serves one release, whole. Each file is checked against the release's own list as it is cached,
// and a new release waits until the page asks for it, so old scripts never meet new wasm.
importScripts("release.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites on the same host share our cache storage.
const prefix = `star-omok ${scope} `;
const cacheName = `${prefix}by hash`;
const hashes = { ...RELEASE.always, ...RELEASE.onDemand };

/** A file is kept under its hash, so releases share what has not changed. @param {string} path */
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(hashes[path])}`;

/** @param {string} path */
async function fromRelease(path) {
  const cache = await caches.open(cacheName);
  const cached = await cache.match(keyOf(path));
  if (cached) return cached;
  const get = (/** @type {RequestCache} */ mode) =>
    fetch(scope + path, { integrity: hashes[path], cache: mode });
  const fetched = await get("default").catch(() => get("reload"));
  // Some hosts redirect index.html, and a browser will not open a response that remembers it.
  const response = new Response(fetched.body, { headers: fetched.headers });
  // A full disk must not keep the file from the page.
  const stored = cache.put(keyOf(path), response.clone());
  await (path in RELEASE.always ? stored : stored.catch(() => {}));
  return response;
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  const cache = await caches.open(cacheName);
  const current = new Set(Object.keys(hashes).map(keyOf));
  const stale = (await cache.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(stale.map((key) => cache.delete(key)));
}

/** Keeps a picture that another app has shared, for the study board to take. @param {Request} request */
async function receiveShared(request) {
  const [picture, cache] = await Promise.all([
    request.formData().then((form) => form.get("picture")),
    caches.open(`star-omok shared ${scope}`),
  ]);
  await cache.put(scope, new Response(picture));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(RELEASE.always).map(fromRelease)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(scope.length) || "index.html";
  if (address === `${scope}share` && event.request.method === "POST") {
    // The page says so if no picture has arrived.
    const toStudy = () => Response.redirect(`${scope}?shared#/omok/study`, 303);
    event.respondWith(receiveShared(event.request).then(toStudy, toStudy));
  } else if (address.startsWith(scope) && Object.hasOwn(hashes, path))
    event.respondWith(fromRelease(path));
});
