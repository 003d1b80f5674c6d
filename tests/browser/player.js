// A player at the built game in a browser, who finds each control by its accessible name.

import { execFileSync } from "node:child_process";
import { mkdir, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const IS_FIREFOX = process.env.BROWSER_TO_TEST === "firefox";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: !IS_FIREFOX };
export const DESK = { viewport: { width: 1200, height: 780 }, hasTouch: true };

const SITE = new URL("../../target/web/", import.meta.url);
const DOWNLOADS = fileURLToPath(new URL("../../target/downloads/", import.meta.url));
const SUB_PATH = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * Serves the game as a poor host would: from a sub-path, and with no type for WebAssembly.
 * @param {(request: import("node:http").IncomingMessage, file: Buffer) => Buffer | string} change What it makes of each file.
 * @param {(name: string) => string} rename Which file it takes for each name.
 * @returns {Promise<{address: string, stop: () => void}>}
 */
export async function serve(change = (_, file) => file, rename = (name) => name) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = rename(path.slice(SUB_PATH.length) || "index.html");
    const file = path.startsWith(SUB_PATH) && (await readFile(new URL(`./${name}`, SITE)).catch(() => null));
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file ? change(request, file) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${SUB_PATH}`, stop };
}

/**
 * @param {string[]} flags
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(flags = []) {
  /** @type {(program: string) => string} */
  const pathOf = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
  if (IS_FIREFOX) {
    // A touch screen, and a clipboard that asks no leave.
    const firefoxUserPrefs = { "dom.w3c_touch_events.enabled": 1, "dom.events.testing.asyncClipboard": true };
    // It has WebGL only with a display.
    return firefox.launch({ channel: "moz-firefox", executablePath: pathOf("firefox-esr"), headless: false, firefoxUserPrefs, downloadsPath: DOWNLOADS });
  }
  return chromium.launch({ executablePath: pathOf("chromium"), args: ["--disable-quic", ...flags] });
}

/**
 * Runs in the page. Playwright's own tap does nothing in Firefox.
 * @param {{x: number, y: number}} point
 * @returns {void}
 */
function touchCanvas({ x, y }) {
  const target = document.querySelector("canvas");
  if (!target) throw new Error("the page has no canvas");
  const finger = new Touch({ identifier: 0, target, clientX: x, clientY: y });
  target.dispatchEvent(new TouchEvent("touchstart", { bubbles: true, touches: [finger], changedTouches: [finger] }));
  target.dispatchEvent(new TouchEvent("touchend", { bubbles: true, changedTouches: [finger] }));
}

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {string | RegExp} name Of a control, or of its start.
   * @returns {import("playwright-core").Locator}
   */
  control(name) {
    const pattern = typeof name === "string" ? new RegExp(`^${name}`) : name;
    return this.page.locator("#controls").getByLabel(pattern).first();
  }

  /**
   * Waits until a control or a text has these words.
   * @param {string} words
   * @returns {Promise<void>}
   */
  async sees(words) {
    const controls = this.page.locator("#controls");
    await controls.getByLabel(words).or(controls.getByText(words)).first().waitFor({ state: "attached" });
  }

  /** @returns {Promise<void>} */
  async nextFrame() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /**
   * @param {string | RegExp} name
   * @returns {Promise<{x: number, y: number}>}
   */
  async centerOf(name) {
    await this.control(name).waitFor({ state: "attached" });
    await this.nextFrame();
    const box = await this.control(name).boundingBox();
    if (!box) throw new Error(`${name} has no place`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Touches the canvas where the control is drawn.
   * @param {string | RegExp} name
   * @returns {Promise<void>}
   */
  async tap(name) {
    const { x, y } = await this.centerOf(name);
    await (IS_FIREFOX ? this.page.evaluate(touchCanvas, { x, y }) : this.page.touchscreen.tap(x, y));
    await this.nextFrame();
  }

  /**
   * Stays down for two frames, as a real finger does.
   * @param {string | RegExp} name
   * @returns {Promise<void>}
   */
  async tapSlowly(name) {
    const point = await this.centerOf(name);
    const screen = await this.page.context().newCDPSession(this.page);
    // Frames drawn in software are slow enough to make it a long touch, so the page's clock stops meanwhile.
    await this.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await this.nextFrame();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.nextFrame();
    await this.page.evaluate(() => Reflect.deleteProperty(performance, "now"));
  }

  /**
   * Puts a finger on each control, spreads them, and lifts them one after the other.
   * @param {string[]} names
   * @returns {Promise<void>}
   */
  async pinch(...names) {
    const screen = await this.page.context().newCDPSession(this.page);
    const fingers = [];
    for (const [id, name] of names.entries()) {
      fingers.push({ id, ...(await this.centerOf(name)) });
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
    }
    const spread = fingers.map((finger) => ({ ...finger, x: finger.x + 4 * finger.id }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: spread });
    for (const finger of spread) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
      await this.nextFrame();
    }
  }

  /**
   * Works controls in turn as a screen reader does, wherever they are scrolled to.
   * @param {(string | RegExp)[]} names
   * @returns {Promise<void>}
   */
  async choose(...names) {
    for (const name of names) {
      await this.control(name).dispatchEvent("click");
      await this.nextFrame();
    }
  }

  /**
   * @param {string} button
   * @returns {Promise<string>}
   */
  async copied(button) {
    await this.choose(button);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /**
   * @param {string} text
   * @returns {Promise<void>}
   */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+V");
  }

  /**
   * @param {Buffer} png
   * @returns {Promise<void>}
   */
  async pastePicture(png) {
    // A browser lets a page write to the clipboard only just after a key or a touch.
    await this.page.keyboard.press("q");
    await this.page.evaluate((bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    }, [...png]);
    await this.page.keyboard.press("Control+V");
  }

  /**
   * @param {string} button
   * @returns {Promise<string>} The text of the file that it downloads.
   */
  async downloaded(button) {
    if (IS_FIREFOX) {
      // Playwright does not hear of its downloads, so their folder is read.
      await rm(DOWNLOADS, { recursive: true, force: true });
      await mkdir(DOWNLOADS);
      await this.choose(button);
      await pause(5000);
      const [name] = await readdir(DOWNLOADS);
      return readFile(DOWNLOADS + name, "utf8");
    }
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(button)]);
    return readFile(await download.path(), "utf8");
  }

  /**
   * @param {string} button
   * @param {string | Buffer} content
   * @returns {Promise<void>}
   */
  async open(button, content) {
    // Each dialog needs a real key or touch before it, and `choose` is neither.
    if (IS_FIREFOX) await this.page.keyboard.press("q");
    const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(button)]);
    await dialog.setFiles({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }
}
