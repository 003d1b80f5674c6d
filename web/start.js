// Downloads the game behind a progress bar, and starts it.

import start from "./starsout.js";

/** @returns {string} The first of the browser's languages that the page has. */
function language() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((tag) => ["en", "es", "ja"].includes(tag)) ?? "en";
}

/**
 * The bar knows the game's size, since a host that compresses it states another.
 * @param {HTMLProgressElement} bar
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(bar) {
  const response = await fetch(new URL("starsout_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the host answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // Some hosts do not know the type, and the browser insists on it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * The game calls this whenever it needs another worker.
 * @param {WebAssembly.Module} game
 * @returns {Worker}
 */
function startWorker(game) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(game);
  return worker;
}

/**
 * Help, Undo and Redo are the game's. A browser would also open its own help, its history or a closed tab.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function keepFromBrowser(event) {
  const isUndoOrRedo = (event.metaKey || event.ctrlKey) && ["z", "y"].includes(event.key.toLowerCase());
  if (event.key === "F1" || isUndoOrRedo) {
    event.preventDefault();
  }
}

document.documentElement.lang = language();
document.body.dataset.state = "loading";

// A phone may take the graphics from a tab in the background. All is saved, so start afresh.
const canvas = document.querySelector("canvas");
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  document.body.dataset.state = "graphics-lost";
});
canvas.addEventListener("webglcontextrestored", () => location.reload());

addEventListener("keydown", keepFromBrowser, { capture: true });

try {
  const game = await download(document.querySelector("progress"));
  Object.assign(globalThis, { startStarsOutWorker: () => startWorker(game) });
  await start({ module_or_path: game });
} catch (error) {
  document.body.dataset.state = "not-loaded";
  throw error;
}

// A page that is not on HTTPS or localhost cannot be kept for offline play.
await navigator.serviceWorker?.register("offline.js");
