// Runs inside index.html, so that it is there even when the rest of the game is not.
// A page that cannot start throws away its offline copy and loads again, once. The save is not touched.

/**
 * Says whether the host answers. Without it, the offline copy is all that there is.
 * @returns {Promise<boolean>}
 */
async function isHostReachable() {
  const answer = await fetch(`offline.js?${Date.now()}`, { cache: "no-store" }).catch(() => null);
  return answer?.ok ?? false;
}

/** @returns {Promise<void>} */
async function dropOfflineCopy() {
  const scope = new URL(".", location.href).href;
  const registration = await navigator.serviceWorker?.getRegistration(scope);
  if (registration?.scope !== scope) return;
  await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`starsout ${scope} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

/** @returns {Promise<void>} */
async function recover() {
  // The history's state outlasts a reload, and needs no leave to use the storage.
  if (history.state === "recovering" || !(await isHostReachable())) return;
  history.replaceState("recovering", "");
  await dropOfflineCopy();
  // A reload renews the page, but would take the game's files from the browser's own cache.
  const files = ["start.js", "worker.js", "starsout.js", "starsout_bg.wasm"];
  await Promise.allSettled(files.map((name) => fetch(`game-@BUILD@/${name}`, { cache: "reload" })));
  location.reload();
}

// A script that is missing or cut short never gets to set a state of its own.
addEventListener(
  "error",
  (event) => {
    const isOfAScript = event.target instanceof HTMLScriptElement || event instanceof ErrorEvent;
    if (isOfAScript) document.body.dataset.state ??= "not-loaded";
  },
  true,
);

new MutationObserver(() => {
  const { state } = document.body.dataset;
  if (state === "not-loaded") void recover();
  if (state === "playing" && history.state === "recovering") history.replaceState(null, "");
}).observe(document.body, { attributeFilter: ["data-state"] });
