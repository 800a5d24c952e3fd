import assert from "node:assert/strict";
import { get } from "node:http";
import { test } from "node:test";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { FLEET, FLEET_CELLS } from "./support/duel.js";
import { findFreePort, openPhoneLine, servePage, startRelay } from "./support/servers.js";
import { DESKTOP, PHONE, PLAIN_HOST, Tab } from "./support/tab.js";
import { Terminal } from "./support/terminal.js";
import { createProfile, visit } from "./support/visit.js";

const CODE = /Code: (\S+)/;

/**
 * Both hide the same fleet and shoot at it. The host must have the first shot.
 * @param {Terminal} host
 * @param {Tab} guest
 */
async function playDuel(host, guest) {
  for (const player of [host, guest]) {
    await player.expect("Place your");
    await player.type(FLEET);
  }
  for (const [turn, cell] of FLEET_CELLS.entries()) {
    await host.expect("Player 1's turn");
    host.type(`:${cell}\n`);
    if (turn < FLEET_CELLS.length - 1) {
      await guest.expect(new RegExp(`Player 1 (fired at|hit|sank).*${cell}`));
      await guest.expect("Player 2's turn");
      await guest.tapCell(cell);
      await guest.tapCell(cell);
      await host.expect(new RegExp(`Player 2 (fired at|hit|sank).*${cell}`));
    }
  }
  for (const player of [host, guest]) {
    await player.expect("Player 1 wins!");
    await player.expect("Fleet verified");
  }
}

/**
 * As a camera would.
 * @param {Tab} tab
 */
async function scanQrCode(tab) {
  const { data, width, height } = PNG.sync.read(await tab.page.screenshot({ scale: "css" }));
  return jsQR(new Uint8ClampedArray(data), width, height)?.data ?? assert.fail("no QR code");
}

/** @param {Tab} tab */
function wake(tab) {
  return tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test("a phone follows a terminal's link through the relay, and the duel is verified", async (scope) => {
  const [relay, site] = await Promise.all([startRelay(scope), servePage(scope)]);
  const host = new Terminal(scope).start(`host --relay ${relay} --first 1`, site.address);
  const link = await host.expect(/http:\S+\/v1/);
  await playDuel(host, await Tab.open(await createProfile(scope, PHONE), link));
});

test("a phone hosts, sleeps while its friend scans the code, and carries on through sleep and a reload", async (scope) => {
  const line = await openPhoneLine(scope, await startRelay(scope));
  const { tab: host } = await visit(scope, PHONE, `#relay=${line.address}`);
  await host.tap("Play online");
  await host.tap("Host a game");
  await host.tap("start");
  await host.expect(CODE);
  const link = await scanQrCode(host);
  line.goDead();
  const guest = await Tab.open(await createProfile(scope, DESKTOP), link);
  await guest.expect(line.address);
  await wake(host);
  await host.expect("Place your");
  await guest.expect("Place your");
  line.goDead();
  await guest.type("t<i>ahoy</i>\n");
  await Promise.all([wake(host), wake(guest)]);
  await host.expect("<i>ahoy</i>");
  await host.page.reload();
  await host.tap("Continue");
  await host.tap("auto");
  await host.tap("confirm");
  await guest.type(FLEET);
  await Promise.all([host.expect("'s turn"), guest.expect("'s turn")]);
});

test("a terminal joins a fleet battle that a browser hosts", async (scope) => {
  const relay = await startRelay(scope);
  const { tab: host } = await visit(scope, DESKTOP, `#relay=${relay}`);
  await host.type("o\nkkkl");
  await host.expect("Scenario");
  await host.type("kkl\n");
  const guest = new Terminal(scope).start(`join ${await host.expect(CODE)} --relay ${relay}`);
  await host.expect("Player 1's turn");
  await host.type("fe");
  await guest.expect("Player 2 wins! 5 points to 4.");
  await host.expect("Player 2 wins! 5 points to 4.");
});

test("a host on a local network serves the page over plain http, and nothing else", async (scope) => {
  const port = await findFreePort();
  const host = new Terminal(scope).start(`host --listen 127.0.0.1:${port} --first 1`);
  const link = await host.expect(/http:\S+/);
  for (const path of ["/../Cargo.toml", "//etc/passwd", "/%2e%2e/settings.toml", "/keys/"]) {
    const status = await new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path }, (response) => resolve(response.resume().statusCode)),
    );
    assert.equal(status, 404, path);
  }
  const guest = await Tab.open(await createProfile(scope, PHONE), link.replace("127.0.0.1", PLAIN_HOST));
  assert.equal(await guest.page.evaluate(() => isSecureContext), false);
  await playDuel(host, guest);
});
