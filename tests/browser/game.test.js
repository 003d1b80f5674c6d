// The game in a browser. `scripts/test-web` builds it and runs these.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DESK, IS_FIREFOX, PHONE, Player, launch, serve } from "./player.js";

/** @typedef {import("node:test").TestContext} Test */

/** For a test that needs Chromium's own protocol or flags. */
const CHROMIUM_ONLY = { skip: IS_FIREFOX };

const host = await serve();
const browser = await launch();
after(() => browser.close().finally(host.stop));

/**
 * Runs the desktop's command line.
 * @param {string[]} words
 * @returns {string}
 */
function desktop(...words) {
  const program = fileURLToPath(new URL("../../target/debug/starsout", import.meta.url));
  return execFileSync(program, words, { encoding: "utf8" }).trim();
}

/**
 * @param {string} name
 * @returns {string}
 */
function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
}

/**
 * A browser that has never met the game. The test fails on any fault, and on a request to another host.
 * @param {Test} test
 * @param {import("playwright-core").BrowserContextOptions} device
 * @returns {Promise<import("playwright-core").BrowserContext>}
 */
async function newBrowser(test, device = DESK) {
  const permissions = IS_FIREFOX ? [] : ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-US", permissions, ...device });
  context.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (new URL(new URL(request.url()).origin).hostname !== "127.0.0.1") faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} address
 * @returns {Promise<Player>}
 */
async function visit(context, address = host.address) {
  const player = new Player(await context.newPage());
  await player.page.goto(address);
  await player.page.waitForSelector("body[data-state=playing]");
  return player;
}

/**
 * Taps the desktop's shortest solution of the open level, which must win gold.
 * @param {Player} player
 * @returns {Promise<void>}
 */
async function winGold(player) {
  await player.choose("Share this sky");
  const answer = JSON.parse(desktop("solve", "--json", await player.copied("Copy code")));
  for (const [row, presses] of answer.presses.entries()) {
    for (const press of presses.matchAll(/1/g)) {
      await player.tap(`Row ${row + 1}, column ${press.index + 1},`);
    }
  }
  await player.sees("No one can do it in fewer");
}

test("a level is cleared by touch, with sound, and its medal is there offline", async (test) => {
  const ownHost = await serve();
  test.after(ownHost.stop);
  const context = await newBrowser(test, PHONE);
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.heard = String(this.buffer?.getChannelData(0).some((sample) => sample !== 0));
      start.call(this);
    };
  });
  const player = await visit(context, ownHost.address);
  await player.tap("Begin: Mercury 1");
  await player.tap("Row 1, column 1,");
  await player.sees("No one can do it in fewer");
  await player.page.waitForSelector("body[data-heard=true]");

  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  ownHost.stop();
  await context.setOffline(true);
  await player.page.goto(ownHost.address);
  await player.sees("1 gold medal");
  await player.tap("Continue");
  await player.sees("Row 2, column 2");
});

test("a tap that lasts some frames counts, on a phone and on a tablet", CHROMIUM_ONLY, async (test) => {
  for (const device of [PHONE, DESK]) {
    const player = await visit(await newBrowser(test, device), `${host.address}#earth-5`);
    for (const state of ["lit", "dark"]) {
      await player.tapSlowly("Row 2, column 2,");
      await player.sees(`Row 2, column 2, ${state}`);
    }
    await player.tapSlowly("Undo");
    await player.sees("Row 2, column 2, lit");
    await player.page.close();
  }
});

test("a link opens a level or a puzzle, and a bad one gets a message and the map", async (test) => {
  const player = await visit(await newBrowser(test), `${host.address}#mars-night-3`);
  await player.sees("Rule out");
  const code = desktop("generate", "--size", "7x4", "--seed", "1");
  await player.page.goto(`${host.address}#${code}`);
  await player.sees("Row 4, column 7");
  await player.choose("Share this sky");
  assert.equal(await player.copied("Copy link"), `${host.address}#${code}`);
  await player.page.goto(`${host.address}#<b>vulcan</b>`);
  await player.sees("This link leads to “<b>vulcan</b>”");
  await player.choose("Back");
  await player.sees("Workshop");
});

test("Back and Forward move within the game, and a reload stays where it is", async (test) => {
  const player = await visit(await newBrowser(test));
  /** @type {(name: string) => Promise<unknown>} */
  const isAt = (name) => player.page.waitForFunction((name) => location.hash === `#${name}`, name);
  await isAt("voyage");
  await player.choose("Begin");
  await isAt("mercury-1");
  await player.choose("Settings");
  await isAt("settings");
  await player.page.goBack();
  await player.sees("Row 2, column 2");
  await player.page.keyboard.press("Escape");
  await isAt("voyage");
  await player.page.goForward();
  await player.sees("Row 2, column 2");
  await player.page.reload();
  await player.sees("Row 2, column 2");
  await player.page.goBack();
  await player.sees("Workshop");
});

test("a week of daily skies and nights is the desktop's", async (test) => {
  const context = await newBrowser(test);
  // A day opens only once it has come.
  await context.clock.setSystemTime("2027-01-11T12:00");
  const player = await visit(context);
  const days = fixture("daily.txt").split("\n").slice(0, 7).map((line) => line.split(" "));
  const nights = fixture("daily-night-with-fog.txt").split("\n");
  for (const [index, [date, code]] of days.entries()) {
    for (const [id, expected] of [[`daily-${date}`, code], [`daily-night-${date}`, nights[index]]]) {
      await player.page.goto(`${host.address}#${id}`);
      await player.page.waitForFunction((id) => localStorage["starsout/save.ron"]?.includes(`Playing("${id}")`), id);
      await player.choose("Share this sky");
      assert.equal(await player.copied("Copy code"), expected, id);
    }
  }
});

test("two tabs lose nothing", async (test) => {
  const context = await newBrowser(test);
  const first = await visit(context, `${host.address}#venus-1`);
  const second = await visit(context, `${host.address}#venus-2`);
  for (const player of [first, second]) {
    await player.page.bringToFront();
    await winGold(player);
  }
  await (await visit(context)).sees("2 gold medals");
});

test("storage that is full or denied is said plainly, and play goes on", async (test) => {
  for (const [name, message] of [["QuotaExceededError", "is full"], ["SecurityError", "is denied"]]) {
    const context = await newBrowser(test);
    await context.addInitScript((name) => {
      const fail = () => {
        throw new DOMException("", name);
      };
      Storage.prototype.setItem = fail;
      if (name === "SecurityError") Object.defineProperty(window, "localStorage", { get: fail });
    }, name);
    const player = await visit(context, `${host.address}#mercury-1`);
    await player.tap("Row 1, column 1,");
    await player.sees(`storage ${message}`);
    await player.sees("No one can do it in fewer");
  }
});

test("the desktop's progress is imported, and exported with every record", async (test) => {
  const player = await visit(await newBrowser(test));
  await player.choose("Settings");
  await player.open("Import progress", fixture("progress-1.ron"));
  await player.sees("New or better medals: 2. New packs: 1.");
  const records = (/** @type {string} */ text) => text.match(/\(code: .*?attempt/g);
  assert.deepEqual(records(await player.downloaded("Export progress")), records(fixture("progress-1.ron")));
});

test("the Workshop reads a paste and a file, and proves the desktop's minima", async (test) => {
  const player = await visit(await newBrowser(test));
  await player.choose("Workshop");
  for (const variant of [["19x19"], ["30x30"], ["12x12", "--shape", "torus"], ["5x5", "--colors", "6"]]) {
    const code = desktop("generate", "--seed", "1", "--size", ...variant);
    await player.paste(code);
    await player.sees(variant[0].replace("x", "×"));
    await player.choose("Use this board");
    await player.sees(`Minimum: ${JSON.parse(desktop("solve", "--json", code)).moves} presses`);
  }
  await player.choose("Workshop: Bring in");
  await player.open("Open a file", "111\r\n111\r\n111\r\n");
  await player.sees("3×3, with 9 lit");
  await player.choose("Use this board");
  await player.sees("Minimum: 5 presses");
  await player.choose("Share, save or print", "Format: SVG");
  assert.match(await player.downloaded("Save as a file"), /<svg/);
});

test("the page speaks the browser's language, and says so when there is no WebGL", CHROMIUM_ONLY, async (test) => {
  await (await visit(await newBrowser(test, { ...DESK, locale: "ja-JP" }))).sees("水星");
  const plain = await launch(["--disable-3d-apis"]);
  test.after(() => plain.close());
  const page = await plain.newPage({ locale: "es-MX" });
  await page.goto(host.address);
  await page.getByText("El juego necesita WebGL").waitFor();
});

test("moves made in a second tab outlast a click in the first", async (test) => {
  const context = await newBrowser(test);
  const first = await visit(context, `${host.address}#mars-12`);
  const second = await visit(context, `${host.address}#mars-12`);
  for (const column of [1, 2, 3, 4, 5]) await second.tap(`Row 1, column ${column},`);
  await second.sees("Moves 5");
  await first.page.bringToFront();
  await first.tap("Telescope");
  await first.sees("Moves 5");
  await (await visit(context)).sees("Moves 5");
});

test("a pinch presses no star", CHROMIUM_ONLY, async (test) => {
  const player = await visit(await newBrowser(test, PHONE), `${host.address}#earth-5`);
  await player.pinch("Row 2, column 2,", "Row 3, column 4,");
  await player.tapSlowly("Row 1, column 1,");
  await player.sees("Moves 1");
  await player.choose("Undo");
  await player.sees("Moves 0");
});

test("a copy that the browser refuses is not called a copy", async (test) => {
  const context = await newBrowser(test);
  await context.addInitScript(() => {
    if (isSecureContext) Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const player = await visit(context, `${host.address}#venus-1`);
  await player.choose("Share this sky", "Copy code");
  await player.sees("did not allow the copy");
  assert.match(await player.downloaded("Save as a file"), /^SO1-/);
});

test("a browser that may erase the save says so after the first medal, and a reset is undone", async (test) => {
  const context = await newBrowser(test);
  await context.addInitScript(() => {
    if (isSecureContext) StorageManager.prototype.persist = async () => false;
  });
  const player = await visit(context, `${host.address}#mercury-1`);
  await player.tap("Row 1, column 1,");
  await player.choose("Voyage");
  await player.sees("may erase your progress");
  assert.match(await player.downloaded("Export progress"), /mercury-1/);
  await player.choose("Settings", "Reset progress", "Start over", "Play on", "Settings", "Bring back");
  await player.sees("New or better medals: 1.");
});

test("an install keeps no page of another version, and no game that is cut short", async (test) => {
  for (const spoiled of ["index.html", "starsout_bg.wasm"]) {
    let isSpoiling = true;
    const ownHost = await serve((request, file) => {
      const isInstalling = request.headers.referer?.endsWith("offline.js");
      if (!isSpoiling || !isInstalling || !request.url?.includes(spoiled)) return file;
      return spoiled === "index.html" ? file.toString().replace(/game-\d+/g, "game-1") : file.subarray(0, 1000);
    });
    test.after(ownHost.stop);
    const player = await visit(await newBrowser(test), ownHost.address);
    const ending = await player.page.evaluate(async () => {
      const worker = (await navigator.serviceWorker.register("offline.js")).installing;
      while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
      return worker?.state ?? "redundant";
    });
    assert.equal(ending, "redundant");
    isSpoiling = false;
    await player.page.reload();
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    ownHost.stop();
    await player.page.reload();
    await player.sees("Begin: Mercury 1");
    await player.page.close();
  }
});

test("a page whose offline copy is spoiled starts again by itself, with its save", async (test) => {
  const player = await visit(await newBrowser(test), `${host.address}#mercury-1`);
  await player.tap("Row 1, column 1,");
  await player.sees("No one can do it in fewer");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const stale = (await (await fetch("index.html")).text()).replace(/game-\d+/g, "game-1");
    await cache.put("index.html", new Response(stale, { headers: { "Content-Type": "text/html" } }));
  });
  await player.page.goto(host.address, { waitUntil: "commit" });
  await player.sees("1 gold medal");
});

test("a constellation is found by touch, and takes its place in the atlas", async (test) => {
  const player = await visit(await newBrowser(test, PHONE), `${host.address}#venus-stars-2`);
  const level = JSON.parse(desktop("--data-dir", "none", "levels", "--json")).filter((level) => level.constellation)[1];
  for (const [row, presses] of JSON.parse(desktop("solve", "--json", level.code)).presses.entries()) {
    for (const press of presses.matchAll(/1/g)) {
      await player.tap(`Row ${row + 1}, column ${press.index + 1},`);
    }
  }
  await player.sees(level.name);
  // For a moment the card takes no tap, which was more likely meant for the board.
  await pause(2000);
  await player.choose("See it in the Atlas");
  await player.sees("1 of 88");
});

test("a pasted picture is one tap from its answer, and a chosen one too", async (test) => {
  const picture = readFileSync(new URL("../fixtures/mars-9.png", import.meta.url));
  const player = await visit(await newBrowser(test, PHONE));
  await player.sees("Begin");
  await player.pastePicture(picture);
  await player.tap("Row 1, column 2,");
  await player.sees("Minimum: 10 presses");

  await player.choose("Check the reading");
  await player.open("Another picture", picture.subarray(0, 40));
  await player.sees("This picture is damaged");
  await player.open("Choose a picture", picture);
  await player.sees("Tap a lit cell");
});

test("a worksheet is downloaded as a PDF", async (test) => {
  const player = await visit(await newBrowser(test), `${host.address}#workshop/editor`);
  await player.choose("All lit", "Share, save or print");
  assert.match(await player.downloaded("Save as a file"), /^%PDF-[^]*%%EOF\s*$/);
});

test("a new version takes over from an old one once its tabs are closed, and keeps the save", async (test) => {
  // The old version is this one under another build's name.
  const build = /game-(\d+)/.exec(await (await fetch(host.address)).text())[1];
  let isOld = true;
  const ownHost = await serve(
    (request, file) => (isOld && !request.url.includes("game-") && !request.url.includes("icon") ? file.toString().replaceAll(build, "1") : file),
    (name) => (isOld ? name.replace("game-1/", `game-${build}/`) : name),
  );
  test.after(ownHost.stop);
  const context = await newBrowser(test);
  /** @type {(player: Player) => Promise<string>} */
  const buildOf = (player) => player.page.evaluate(() => /game-(\d+)/.exec(document.querySelector("script[type=module]").src)[1]);
  const old = await visit(context, `${ownHost.address}#mercury-1`);
  await old.tap("Row 1, column 1,");
  await old.sees("No one can do it in fewer");
  await old.page.waitForFunction(() => navigator.serviceWorker.controller);

  isOld = false;
  await old.page.reload();
  assert.equal(await buildOf(old), "1");
  await old.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
  await old.page.close();

  // The browser changes over a moment after the last tab has gone.
  let updated;
  for (let visits = 0; visits < 10 && !updated; visits += 1) {
    await pause(1000);
    const player = await visit(context, `${ownHost.address}#voyage`);
    if ((await buildOf(player)) === build) updated = player;
    else await player.page.close();
  }
  assert.ok(updated, "the old version stays");
  await updated.sees("1 gold medal");
});

test("a screen reader adjusts a slider, hears messages politely, and has the game's language, in each tab", async (test) => {
  const context = await newBrowser(test);
  const other = await visit(context, `${host.address}#workshop/import`);
  await other.control("The text to read").waitFor({ state: "attached" });
  await other.tap("The text to read");
  await other.page.waitForFunction(() => document.activeElement.ariaLabel === "The text to read");
  await other.page.keyboard.type("10/01");
  await other.page.locator("#news[aria-live=polite]").getByText("2×2").waitFor({ state: "attached" });
  assert.equal(await other.page.getByRole("alert").count(), 0);

  const player = await visit(context, `${host.address}#settings`);
  const volume = player.control("Volume");
  assert.deepEqual(await volume.evaluate(({ min, max, value }) => [min, max, value]), ["0", "100", "70"]);
  await volume.evaluate((slider) => {
    slider.stepUp();
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await player.page.waitForFunction(() => /volume: (7[1-9]|80)/.test(localStorage["starsout/settings.ron"]));
  await player.choose("Language: Español");
  await player.page.waitForFunction(() => localStorage["starsout/settings.ron"].includes('"es"'));
  await player.page.waitForSelector("html[lang=es]");
  await other.page.bringToFront();
  await other.page.mouse.click(2, 2);
  await other.page.waitForSelector("html[lang=es]");
});

test("the game keeps its keys, leaves the size of text to the browser, and says when its graphics are lost", async (test) => {
  const player = await visit(await newBrowser(test), `${host.address}#settings`);
  const heights = [];
  for (const viewport of [{ width: 1200, height: 780 }, { width: 1800, height: 1170 }]) {
    await player.page.setViewportSize(viewport);
    await player.centerOf("Back");
    heights.push((await player.control("Back").boundingBox()).height);
  }
  assert.equal(heights[0], heights[1]);

  const reachesBrowser = await player.page.evaluate(() =>
    [{ key: "F1" }, { key: "z", metaKey: true }, { key: "F5" }].map((key) =>
      document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(reachesBrowser, [false, false, true]);

  await player.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.page.getByText("has taken the graphics away").waitFor();
});
