// A worker's first message is the compiled game, which then takes all the others.

import { initSync } from "./starsout.js";

/** @param {MessageEvent<WebAssembly.Module>} message */
function start(message) {
  initSync({ module: message.data });
}

addEventListener("message", start, { once: true });
