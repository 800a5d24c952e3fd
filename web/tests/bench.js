// Measures the page in Chromium, at full speed and under a fourfold throttle. See docs/figures.md.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { waitFor } from "./support/screen.js";
import { servePage } from "./support/servers.js";
import { DESKTOP, launchBrowser, PHONE, Tab } from "./support/tab.js";

/** @typedef {{ menu: number, inputs: number[], moves: number[], tasks: Uint8Array[], frames: number }} Readings */
/** @typedef {Window & typeof globalThis & { readings: Readings }} ProbedWindow */

const LOADS = 7;
const TURNS = 25;
const IDLE_MILLISECONDS = 3000;
const CLASSIC_AGAINST_MASTER = "1ljjlll\na\n";

/** Runs in the page before its own scripts. Reading a pixel makes the browser finish its painting. */
function installProbes() {
  /** @type {Readings} */
  const readings = { menu: 0, inputs: [], moves: [], tasks: [], frames: 0 };
  Object.assign(window, { readings });
  const finishFrame = () => {
    document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    return performance.now();
  };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...options) {
    if (readings.frames++ === 0) {
      queueMicrotask(() => Object.assign(readings, { menu: finishFrame() }));
    }
    Reflect.apply(putImageData, this, options);
  };
  for (const name of ["keydown", "touchend"]) {
    addEventListener(name, (event) => readings.inputs.push(finishFrame() - event.timeStamp));
  }
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {unknown} */ task) {
    if (task instanceof Uint8Array) {
      const start = performance.now();
      readings.tasks.push(task);
      this.addEventListener("message", () => readings.moves.push(performance.now() - start), { once: true });
    }
    Reflect.apply(postMessage, this, [task]);
  };
}

/**
 * A throttle leaves workers alone, so their tasks are run again on the page's own thread.
 * @param {Tab} tab
 */
function timeTasksAgain(tab) {
  return tab.page.evaluate(async () => {
    const bindings = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=modulepreload]"));
    const { runTask } = await import(bindings.href);
    return /** @type {ProbedWindow} */ (window).readings.tasks.map((task) => {
      const start = performance.now();
      runTask(task);
      return performance.now() - start;
    });
  });
}

/**
 * Returns the readings since the last call.
 * @param {Tab} tab
 */
function takeReadings(tab) {
  return tab.page.evaluate(() => {
    const { menu, frames, inputs, moves } = /** @type {ProbedWindow} */ (window).readings;
    return { menu, frames, inputs: inputs.splice(0), moves: moves.splice(0) };
  });
}

/**
 * With a new profile, so nothing is cached.
 * @param {import("./support/tab.js").Device} device
 * @param {number} rate
 */
async function openCold(device, rate) {
  const page = await browser.newPage(device);
  const tab = new Tab(page, await page.context().newCDPSession(page));
  await tab.inspector.send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(installProbes);
  await page.goto(site.address);
  await tab.expect("Single player");
  return tab;
}

/**
 * @param {import("./support/tab.js").Device} device
 * @param {number} rate
 */
async function timeLoads(device, rate) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    const tab = await openCold(device, rate);
    times.push((await takeReadings(tab)).menu);
    await tab.page.close();
  }
  return times;
}

/**
 * Each turn aims at a cell and fires, with animation on.
 * @param {import("./support/tab.js").Device} device
 * @param {number} rate
 */
async function timeDuel(device, rate) {
  const tab = await openCold(device, rate);
  await tab.type(CLASSIC_AGAINST_MASTER);
  await tab.expect("Player 1's turn");
  assert.match((await tab.listStored("games/unfinished"))[0], /player2 master.*rules classic/s);
  await takeReadings(tab);
  for (let turn = 0; turn < TURNS; turn++) {
    const cell = "ABC"[Math.floor(turn / 10)] + ((turn % 10) + 1);
    await tab.expect(/Player 1's turn · aiming/);
    if (device.hasTouch) {
      await tab.tapCell(cell);
      await tab.tapCell(cell);
    } else {
      await tab.type(`:${cell}\n`);
    }
    await tab.expect("Player 2's turn");
  }
  await tab.expect(/Player 1's turn · aiming/);
  await sleep(IDLE_MILLISECONDS);
  const { inputs, moves, frames } = await takeReadings(tab);
  await sleep(IDLE_MILLISECONDS);
  const idleFrames = (await takeReadings(tab)).frames - frames;
  const thinking = await timeTasksAgain(tab);
  await tab.page.close();
  return { inputs, moves, thinking, idleFrames };
}

/** @param {number[]} times */
function sumUp(times) {
  const sorted = times.toSorted((first, second) => first - second);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.round(share * (sorted.length - 1))].toFixed(1),
  );
  return `median ${median} ms, 95% within ${high}, slowest ${most}`;
}

/** @type {(() => unknown)[]} */
const cleanUps = [];
const site = await servePage({ after: (cleanUp) => cleanUps.push(cleanUp) });
const browser = await launchBrowser();

const firstVisit = await openCold(DESKTOP, 1);
await waitFor("offline copy", () => firstVisit.page.evaluate(() => navigator.serviceWorker.controller !== null));
console.log(`A first visit, with its copy for use offline: ${site.bytesSent} bytes`);
await firstVisit.page.close();

for (const rate of [1, 4]) {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    console.log(`\n${name}, throttled ${rate}×\n  menu: ${sumUp(await timeLoads(device, rate))}`);
    const { inputs, moves, thinking, idleFrames } = await timeDuel(device, rate);
    console.log(`  input to frame: ${sumUp(inputs)}\n  master's move: ${sumUp(moves)}`);
    console.log(`  its thinking, on the throttled thread: ${sumUp(thinking)}\n  frames while idle: ${idleFrames}`);
  }
}

await browser.close();
await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
