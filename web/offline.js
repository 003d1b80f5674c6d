// The service worker. It keeps a copy of the game, which then plays with no connection.
// A new version is fetched in the background, and takes over once every tab of the old one is closed.

/** Another copy of the game on the same host has another scope. */
const PREFIX = `starsout ${registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;

const GAME = ["start.js", "worker.js", "starsout.js", "starsout_bg.wasm"].map((name) => `game-@BUILD@/${name}`);
const PAGE = ["index.html", "manifest.webmanifest", "starsout.svg", "icon-192.png", "icon-512.png"];

/** @returns {Promise<void>} */
async function keepCopy() {
  const cache = await caches.open(CACHE);
  // These names outlast a version, so the browser's own copy of them may be an old one.
  const page = PAGE.map((name) => new Request(name, { cache: "no-cache" }));
  await cache.addAll([...GAME, ...page]);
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
