// Prints how soon the map is up, and the longest that the game holds the page in each piece of long work.
// Run `node measure.js` after `scripts/test-web`.

import { execFileSync } from "node:child_process";
import { DESK, Player, launch, serve } from "./player.js";

const host = await serve();
const browser = await launch();

/** @returns {Promise<Player>} At the map, in a browser that has never met the game. */
async function firstVisit() {
  const page = await browser.newPage({ ...DESK, permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(90_000);
  await page.addInitScript(() => {
    // Each frame, timer and message of a worker is timed. The browser's own drawing is not, since here it is done in software.
    Object.assign(globalThis, { runs: [] });
    /** @type {(work: Function) => (...given: unknown[]) => void} */
    const timed = (work) => (...given) => {
      const start = performance.now();
      work(...given);
      runs.push(Math.round(performance.now() - start));
    };
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const plain = globalThis[name];
      globalThis[name] = (work, ...rest) => plain(timed(work), ...rest);
    }
    // Starting runs in promises, which cannot be wrapped. Until the first frame nothing is drawn, so the browser's count is the game's.
    Object.assign(globalThis, { longTasks: [] });
    new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
    const askForFrame = requestAnimationFrame;
    globalThis.requestAnimationFrame = (work) => askForFrame((time) => ((globalThis.firstFrame ??= performance.now()), work(time)));
    Worker.prototype.addEventListener = function (name, work) {
      EventTarget.prototype.addEventListener.call(this, name, timed(work));
    };
  });
  await page.goto(host.address);
  await page.waitForFunction(() => (globalThis.mapUp = document.querySelector("#controls [aria-label^=Begin]") && performance.now()));
  return new Player(page);
}

/** @type {number[]} */
const starts = [];
for (let visit = 0; visit < 7; visit += 1) {
  const { page } = await firstVisit();
  starts.push(await page.evaluate(() => Math.round(mapUp)));
  await page.waitForTimeout(500);
  const before = await page.evaluate(() => longTasks.filter((task) => task.startTime + task.duration <= firstFrame).map((task) => task.duration));
  console.log("Starting: tasks of over 50 ms before the first frame:", before.join(" "), "Then frames:", await page.evaluate(() => runs.filter((run) => run > 20).join(" ")));
  await page.close();
}
console.log("The map is up after (ms):", starts.sort((first, second) => first - second).join(" "));

const player = await firstVisit();

/**
 * @param {string} name
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
async function report(name, work) {
  await work();
  // Pictures arrive after the screen that shows them.
  await player.page.waitForTimeout(3000);
  const lengths = await player.page.evaluate(() => runs.splice(0));
  console.log(`${name}: the longest runs (ms):`, lengths.sort((first, second) => second - first).slice(0, 4).join(" "));
}

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
async function follow(id) {
  await player.page.goto(`${host.address}#${id}`);
  await player.page.waitForFunction((id) => localStorage["starsout/save.ron"]?.includes(`Playing("${id}")`), id);
}

await report("Starting, and painting the map", async () => {});
await report("Deep space", () => player.choose("Deep space"));
await report("The Observatory", () => player.choose("Observatory"));
for (const id of ["saturn-9", "pluto-night-8", "daily-night-2026-01-11", "cube-8", "toggle-8"]) {
  await report(id, () => follow(id));
}
await report("The Workshop", async () => {
  await player.page.goto(`${host.address}#workshop/editor`);
});
await report("Making a chart", async () => {
  await player.paste("1111111111\n".repeat(10));
  await player.sees("10×10, with");
  await player.choose("Use this board", "Clues", "Add clues");
  await player.sees("This night is fair");
});
await report("Making puzzles", () => player.choose("Workshop: Generate", "Make 8 puzzles"));
await report("A long search, and stopping it", async () => {
  await player.paste(`${"1".repeat(31)}\n`.repeat(31));
  await player.sees("31×31, with");
  await player.choose("Use this board");
  await player.choose("Shape, rule and goal", /Torus$/);
  await player.sees("Stop");
  await player.page.waitForTimeout(2000);
  await player.choose("Stop");
  await player.control("Stop").waitFor({ state: "detached" });
});

for (const count of [200, 2000]) {
  const pack = execFileSync("../../target/debug/starsout", ["generate", "--size=20", "--shape=torus", `--count=${count}`, "--seed=1", "--pack"], { maxBuffer: 1e7 });
  await player.page.evaluate((text) => localStorage.setItem("starsout/packs/large.ron", text), pack.toString());
  await report(`A pack of ${count} levels, ${pack.length} bytes`, async () => {
    await player.choose("Workshop: Examples", "Workshop: My packs");
    await player.sees("Save the draft here");
  });
}

await browser.close();
host.stop();
