import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { CELLS, FLEET, listActions } from "./support/duel.js";
import { DESKTOP, Tab } from "./support/tab.js";
import { Terminal } from "./support/terminal.js";
import { visit } from "./support/visit.js";

/**
 * Shoots along the top of the board, and then resigns.
 * @param {Tab | Terminal} player
 */
async function shootAndResign(player) {
  for (const cell of CELLS.slice(0, 15)) {
    await player.expect("Player 1's turn");
    await player.type(`:${cell}\n`);
    await player.expect(new RegExp(`You fired at ${cell}|ship! +${cell}|missed! +${cell}`));
  }
  await player.expect("Player 1's turn");
  await player.type("xy");
  await player.expect("wins!");
}

for (const level of ["hard", "expert", "master"]) {
  test(`${level} plays a terminal's record on as the terminal does`, async (scope) => {
    const terminal = new Terminal(scope).start(`--rules classic --opponent ${level} --seed 7`);
    await terminal.expect("Place your");
    terminal.type("a");
    const record = await terminal.waitForRecord("unfinished");
    const { tab } = await visit(scope, DESKTOP);
    await tab.type("g");
    await tab.openFile("game.txt", Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
    for (const player of [terminal, tab]) {
      await player.expect("The fleet is ready");
      await player.type("\n");
      await shootAndResign(player);
    }
    const [finished] = await tab.listStored("games/finished");
    assert.deepEqual(listActions(finished), listActions(await terminal.waitForRecord("finished")));
  });
}

test("the daily is the terminal's", async (scope) => {
  const terminal = new Terminal(scope).start("daily");
  const { tab } = await visit(scope, DESKTOP);
  await tab.type("d");
  for (const player of [terminal, tab]) {
    await player.expect("Shots: 0");
    await player.type(":a1\n");
    await player.expect("Shots: 1");
    await player.type("xy");
    await player.expect("Par ");
  }
  const [finished] = await tab.listStored("games/finished");
  const expected = await terminal.waitForRecord("finished");
  assert.deepEqual(listActions(finished), listActions(expected));
  assert.equal(finished?.match(/^par \d+$/m)?.[0], expected.match(/^par \d+$/m)?.[0] ?? "a par");
});

test("a downloaded record opens in the terminal", async (scope) => {
  const { tab } = await visit(scope, DESKTOP);
  await tab.type(`1\n${FLEET}xy`);
  await tab.expect("wins!");
  await tab.page.reload();
  await tab.expect("Your games");
  await tab.type("g");
  await tab.expect("1 game stored");
  const download = tab.page.waitForEvent("download");
  await tab.type("s");
  const terminal = new Terminal(scope);
  const file = join(terminal.home, "sent.txt");
  await writeFile(file, await readFile(await (await download).path()));
  await terminal.start(`replay ${file}`).expect("Step 0 of");
});

test("two tabs that play on in one game each keep theirs", async (scope) => {
  const { tab: first, profile, site } = await visit(scope, DESKTOP);
  await first.type(`1\n${FLEET}`);
  await first.expect("Player 1's turn");
  const second = await Tab.open(profile, site.address);
  await second.type("c");
  await second.expect("Player 1's turn");
  await second.type(":b2\n");
  await second.expect("Player 2 fired");
  await first.type(":d4\n");
  await first.expect("Player 2 fired");
  const records = await first.listStored("games/unfinished");
  const firstShots = records.map((record) => listActions(record).find((action) => action.startsWith("shoot")));
  assert.deepEqual(firstShots.sort(), ["shoot B2", "shoot D4"]);
});

test("with storage full the game says so, plays on, and saves once there is room", async (scope) => {
  const { tab } = await visit(scope, DESKTOP);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await tab.type("1\na");
  await tab.expect("storage is full");
  await tab.type("\n:b2\n");
  await tab.expect("Not saved");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.type(":b3\n");
  await tab.expect("B3");
  assert.match((await tab.listStored("games/unfinished"))[0], /shoot B2.*shoot B3/s);
});

test("with storage refused the game says so and plays on", async (scope) => {
  const { tab, profile } = await visit(scope, DESKTOP);
  await profile.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
  await tab.page.reload();
  await tab.expect("Single player");
  await tab.type("1\n:a1h\n");
  await tab.expect("store nothing");
  await tab.type("a\n:b2\nxy");
  await tab.expect("wins!");
});
