import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { Screen } from "./screen.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 660 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** A name for loopback, at which a browser withholds what it does on plain http. */
export const PLAIN_HOST = "host.test";

/** No name but that one can be looked up, so nothing can leave the machine. */
export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).trim();
  const rules = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=${rules}`, "--no-proxy-server", "--disable-gpu"],
  });
}

/**
 * A browser's profile that ends with the test, which fails if one of its pages has thrown anything.
 * @param {import("./servers.js").Scope} scope
 * @param {import("playwright-core").Browser} browser
 * @param {Device} device
 */
export async function openProfile(scope, browser, device) {
  const profile = await browser.newContext({ reducedMotion: "reduce", ...device });
  /** @type {Error[]} */
  const errors = [];
  profile.on("weberror", (report) => errors.push(report.error()));
  scope.after(async () => {
    await profile.close();
    assert.deepEqual(errors, []);
  });
  return profile;
}

export class Tab extends Screen {
  /**
   * @param {import("playwright-core").BrowserContext} profile
   * @param {string} address
   */
  static async open(profile, address) {
    const page = await profile.newPage();
    const tab = new Tab(page, await profile.newCDPSession(page));
    await page.goto(address);
    await tab.expect(/\w/);
    return tab;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} inspector
   */
  constructor(page, inspector) {
    super();
    this.page = page;
    this.inspector = inspector;
  }

  /** It is blank while the page is being loaded again. */
  read() {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text is not on the screen
    return this.page.evaluate(() => document.body.innerText).catch(() => "");
  }

  /** @param {string} keys */
  type(keys) {
    return this.page.keyboard.type(keys);
  }

  /**
   * The last place that shows it, which is the button if there is one.
   * @param {string} text
   */
  async tap(text) {
    await this.expect(text);
    const { rows, locate } = await this.#readGrid();
    const row = rows.findLastIndex((words) => words.includes(text));
    await this.#touch([locate(rows[row].lastIndexOf(text) + Math.floor(text.length / 2), row)]);
  }

  /** @param {string} name */
  async tapCell(name) {
    await this.#touch([await this.locateCell(name)]);
  }

  /**
   * By the labels of the widest board: one character for the row, and the rest for the column.
   * @param {string} name
   */
  async locateCell(name) {
    const { rows, locate } = await this.#readGrid();
    const headings = rows.flatMap((words, row) =>
      [...words.matchAll(/\b1( +)2 +3 [ \d]*/g)].map((match) => ({ match, row })),
    );
    const { match, row: top } = headings.reduce((widest, next) =>
      next.match[1].length > widest.match[1].length ? next : widest,
    );
    const column = match.index + match[0].search(new RegExp(`\\b${name.slice(1)}\\b`));
    const hasLetter = (/** @type {string} */ words) =>
      new RegExp(`\\b${name[0]}\\b`).test(words.slice(Math.max(0, match.index - 8), match.index));
    return locate(
      column,
      rows.findIndex((words, row) => row > top && hasLetter(words)),
    );
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  slide(from, to) {
    const shares = Array.from({ length: 11 }, (_, step) => step / 10);
    return this.#touch(
      shares.map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) })),
    );
  }

  /**
   * The texts in a folder of the store, oldest first.
   * @param {string} folder
   */
  async listStored(folder) {
    const items = await this.page.evaluate(() => Object.entries(localStorage));
    return items
      .sort()
      .filter(([key]) => key.startsWith(`battleship/${folder}/`))
      .map(([, item]) => item.replace(/^\d+\n/, ""));
  }

  /**
   * @param {string} name
   * @param {Buffer} buffer
   */
  async openFile(name, buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.expect("open file");
    await this.type("o");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  }

  /**
   * A finger lands on the first point, and lifts from the last.
   * @param {Point[]} path
   */
  async #touch(path) {
    for (const [step, point] of path.entries()) {
      await this.inspector.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
      await sleep(30);
    }
    await this.inspector.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async #readGrid() {
    const { rows, box } = await this.page.evaluate(() => {
      const words = /** @type {HTMLElement} */ (document.getElementById("words"));
      return {
        rows: [...words.children].map((row) => row.textContent ?? ""),
        box: words.getBoundingClientRect().toJSON(),
      };
    });
    const height = box.height / rows.length;
    /** @type {(column: number, row: number) => Point} */
    const locate = (column, row) => ({ x: box.x + ((column + 0.5) * height) / 2, y: box.y + (row + 0.5) * height });
    return { rows, locate };
  }
}
