// Prints how soon the map is up, and the longest task of the page's thread in each piece of long work.
// Run `node measure.js` after `scripts/test-web`.

import { DESK, Player, launch, serve } from "./player.js";

const host = await serve();
const browser = await launch();

/** @returns {Promise<Player>} At the map, in a browser that has never met the game. */
async function firstVisit() {
  const page = await browser.newPage({ ...DESK, permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(90_000);
  await page.addInitScript(() => {
    // The browser reports only tasks of 50 ms and more.
    Object.assign(globalThis, { longTasks: [] });
    const observer = new PerformanceObserver((tasks) => longTasks.push(...tasks.getEntries()));
    observer.observe({ type: "longtask" });
  });
  await page.goto(host.address);
  await page.waitForFunction(() => (globalThis.mapUp = document.querySelector("#controls div") && performance.now()));
  return new Player(page);
}

/** @type {number[]} */
const starts = [];
for (let visit = 0; visit < 7; visit += 1) {
  const { page } = await firstVisit();
  starts.push(await page.evaluate(() => Math.round(mapUp)));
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
  const lengths = await player.page.evaluate(() => longTasks.splice(0).map((task) => Math.round(task.duration)));
  console.log(`${name}: tasks over 50 ms:`, lengths.join(" ") || "none");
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
for (const id of ["saturn-9", "pluto-night-8", "daily-night-2027-01-10", "cube-8", "toggle-8"]) {
  await report(id, () => follow(id));
}
await report("The Workshop", async () => {
  await player.page.keyboard.press("Escape");
  await player.choose("Workshop", "Workshop: Editor");
});
await report("Making a chart", async () => {
  await player.paste("1111111111\n".repeat(10));
  await player.sees("10×10, with");
  await player.choose("Use this board", "Chart", "Make a chart");
  await player.sees("grade");
});
await report("Making puzzles", () => player.choose("Workshop: Generate", "Make 8 puzzles"));
await report("A long search, and stopping it", async () => {
  await player.paste(`${"1".repeat(30)}\n`.repeat(30));
  await player.sees("30×30, with");
  await player.choose("Use this board");
  await player.choose(/Torus$/);
  await player.sees("Stop");
  await player.page.waitForTimeout(5000);
  await player.choose("Stop");
  await player.control("Stop").waitFor({ state: "detached" });
});

await browser.close();
host.stop();
