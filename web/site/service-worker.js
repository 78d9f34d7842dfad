// Keeps the page for offline play. The network comes first, so the next load brings a new release,
// and a page that is open is never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Each copy of the game on an origin has its own cache.
const CACHE = `knockout-whist ${worker.registration.scope}`;
const PAGE = worker.registration.scope;
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(PAGE)));
});

worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate" || ![PAGE, `${PAGE}index.html`].includes(address)) return;
  const fresh = fetch(PAGE, { cache: "no-cache" });
  // A download that breaks off fails here, and leaves the stored page as it was.
  event.waitUntil(fresh.then(keep).catch(() => {}));
  event.respondWith(firstGood(fresh));
});

/** @param {Response} response */
async function keep(response) {
  const copy = response.clone();
  if (copy.ok) await (await caches.open(CACHE)).put(PAGE, copy);
}

/** @param {Promise<Response>} fresh */
async function firstGood(fresh) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  if (!stored) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  const answer = fresh.then((response) => (response.ok ? response : stored)).catch(() => stored);
  return Promise.race([answer, late]);
}
