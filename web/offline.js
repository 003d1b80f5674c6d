// The service worker. It keeps a copy of the game, which then plays with no connection.
// A new version is fetched in the background, and takes over once every tab of the old one is closed.

/** Another copy of the game on the same host has another scope. */
const PREFIX = `starsout ${registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const ICONS = ["manifest.webmanifest", "starsout.svg", "icon-192.png", "icon-512.png", "icon-maskable.png"];

/**
 * The hash of each file of this version, in the form that `fetch` checks.
 * @type {Record<string, string>}
 */
const HASHES = JSON.parse(`@HASHES@`);

/**
 * Some hosts add to a page, so it has no hash. It is this version's if it loads this version's game.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  const page = await fetch("index.html?@BUILD@", { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes("game-@BUILD@/")) {
    throw new Error("the host's page is of another version");
  }
  return page;
}

/**
 * Keeps nothing unless every file is right. An install that fails is tried again at the next visit.
 * @returns {Promise<void>}
 */
async function keepCopy() {
  const page = await fetchPage();
  const game = Object.entries(HASHES).map(([name, integrity]) => new Request(name, { integrity }));
  // These names outlast a version, so the browser's own copy of them may be an old one.
  const icons = ICONS.map((name) => new Request(name, { cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll([...game, ...icons]);
  await cache.put("index.html", page);
}

/** @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isHome = new URL(request.url).pathname === new URL(registration.scope).pathname;
  const kept = await caches.match(isHome ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  // Many hosts redirect index.html to its folder, and a page may not be given a response that says so.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepCopy()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
