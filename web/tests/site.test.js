import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { FLEET } from "./support/duel.js";
import { waitFor } from "./support/screen.js";
import { DESKTOP } from "./support/tab.js";
import { visit } from "./support/visit.js";

/**
 * Until this version, and no other, is kept for use offline.
 * @param {import("./support/tab.js").Tab} tab
 * @param {string} version
 */
async function waitForCache(tab, version) {
  const isOnlyOne = async (/** @type {string} */ version) => {
    const names = await caches.keys();
    return navigator.serviceWorker.controller !== null && names.length === 1 && names[0].endsWith(version);
  };
  await waitFor(`cache of ${version}`, () => tab.page.evaluate(isOnlyOne, version));
}

test("the page works offline after one visit, and an update replaces it whole", async (scope) => {
  const { tab, site } = await visit(scope, DESKTOP);
  const [, version] = (await site.read("index.html")).toString().match(/(\w+\/)main\.js/) ?? assert.fail();
  await waitForCache(tab, version);
  const next = "0123456789ab/";
  const readFirst = site.read;
  site.read = async (name) => {
    const contents = await readFirst(name.replace(version, "gone/").replace(next, version));
    return /^(index|service-worker)/.test(name) ? Buffer.from(contents.toString().replaceAll(version, next)) : contents;
  };
  await tab.page.reload();
  await waitForCache(tab, next);
  site.stop();
  await tab.page.reload();
  await tab.expect("Single player");
  await tab.type(`1\n${FLEET}:b2\n`);
  await tab.expect("Player 2 fired");
  assert.match(await tab.page.content(), new RegExp(next));
});

test("a game loads nothing from elsewhere, and opens no connection", async (scope) => {
  const { site, profile, tab } = await visit(scope, DESKTOP);
  /** @type {string[]} */
  const addresses = [];
  profile.on("request", (request) => addresses.push(request.url()));
  tab.page.on("websocket", (socket) => addresses.push(socket.url()));
  await tab.page.reload();
  await tab.expect("Single player");
  await tab.type(`1\n${FLEET}m:b2\n`);
  await tab.expect("Player 2 fired");
  assert.ok(addresses.length > 0);
  assert.deepEqual(
    addresses.filter((address) => !address.startsWith(site.address)),
    [],
  );
});

test("the news is announced, and the browser keeps its shortcuts", async (scope) => {
  const { tab } = await visit(scope, DESKTOP);
  await tab.type(`1\n${FLEET}:b2\n`);
  await tab.expect("Player 2 fired");
  assert.match((await tab.page.locator("[aria-live]").textContent()) ?? "", /B2.*Player 2 fired/);
  const claims = await tab.page.evaluate(() =>
    [{ key: "r", ctrlKey: true }, { key: "l", metaKey: true }, { key: "F5" }, { key: "ArrowLeft" }].map(
      (key) => !document.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
    ),
  );
  assert.deepEqual(claims, [false, false, false, true]);
});

for (const deviceScaleFactor of [1, 1.1, 1.25, 2.625]) {
  test(`pictures have no seams at a pixel ratio of ${deviceScaleFactor}`, async (scope) => {
    const { tab } = await visit(scope, { viewport: { width: 1003, height: 701 }, deviceScaleFactor });
    await tab.type("1\na");
    await tab.expect("The fleet is ready");
    const [corner, opposite] = [await tab.locateCell("A1"), await tab.locateCell("E5")];
    const clip = { ...corner, width: opposite.x - corner.x, height: opposite.y - corner.y };
    const { data, width, height } = PNG.sync.read(await tab.page.screenshot({ clip }));
    const pixels = new Uint32Array(new Uint8Array(data).buffer);
    const isInside = (/** @type {number} */ index) =>
      (index + 1) % width > 1 && index >= width && index < width * (height - 1);
    const isThin = (/** @type {number} */ pixel, /** @type {number} */ index) =>
      isInside(index) && [1, width].some((step) => pixel !== pixels[index - step] && pixel !== pixels[index + step]);
    assert.ok(new Set(pixels).size > 4);
    assert.equal(pixels.filter(isThin).length, 0);
  });
}
