// Keeps the page for offline play. A visit starts from the stored copy and never waits for the
// network. A new release is fetched behind it, and open pages are told once it is stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Each copy of the game on an origin has its own cache.
const CACHE = `knockout-whist ${worker.registration.scope}`;
const PAGE = worker.registration.scope;
const INDEX = `${PAGE}index.html`;
const LINK_PAGE = `${PAGE}go.html`;
/** An empty entry, kept for as long as the site redirects somewhere else. */
const REDIRECTING = `${PAGE}redirecting`;
const FORWARD = '<script>location.replace("./" + location.search + location.hash)</script>';
const LONGEST_WAIT_MS = 3000;
/** @type {RequestInit} */
const AFRESH = { cache: "no-cache", redirect: "manual" };

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(refresh());
});

worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate") return;
  // A shared link needs no network either. A redirect would lose its query, and in Safari 16 its
  // fragment too (WebKit bug 258195).
  if (address === LINK_PAGE) {
    event.respondWith(new Response(FORWARD, { headers: { "Content-Type": "text/html" } }));
  }
  if (address !== PAGE && address !== INDEX) return;
  const answer = respond(event.request);
  event.respondWith(answer);
  // Offline, or a download that breaks off: either leaves the stored page as it was.
  event.waitUntil(answer.then(refresh).catch(() => {}));
});

worker.addEventListener("message", (event) => event.waitUntil(refresh().catch(() => {})));

/**
 * A worker cannot tell a move from a passing redirect. It follows one for as long as it lasts,
 * and keeps the stored page for when it has ended or there is no network.
 * @param {Request} request
 */
async function respond(request) {
  const page = await stored(PAGE);
  if (!page) return fetch(request);
  if (!(await stored(REDIRECTING))) return page;
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const answer = await fetch(request.url, { ...AFRESH, signal }).catch(() => null);
  return answer?.type === "opaqueredirect" ? answer : page;
}

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE });

async function refresh() {
  const cache = await caches.open(CACHE);
  let response = await fetch(PAGE, AFRESH);
  if (response.type === "opaqueredirect") {
    // A host may only prefer the page's other name.
    response = await fetch(INDEX, AFRESH);
    if (!response.ok) return cache.put(REDIRECTING, new Response());
  }
  await cache.delete(REDIRECTING);
  const before = await stored(PAGE);
  if (!response.ok || isSameRelease(response, before)) return;
  // Not a host's own error page, nor a download that ended early without saying so.
  const text = await response.clone().text();
  if (!(text.includes('data-file="engine"') && text.includes("</html>"))) return;
  const isNew = before && (await before.text()) !== text;
  await cache.put(PAGE, response);
  if (!isNew) return;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(PAGE)) page.postMessage("a release is stored");
  }
}

/**
 * @param {Response} response
 * @param {Response | undefined} page
 */
function isSameRelease({ headers }, page) {
  const name = headers.has("ETag") ? "ETag" : "Last-Modified";
  return headers.has(name) && headers.get(name) === page?.headers.get(name);
}
