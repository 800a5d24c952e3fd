import assert from "node:assert/strict";
import { test } from "node:test";

import { CELLS, listActions } from "./support/duel.js";
import { PHONE } from "./support/tab.js";
import { visit } from "./support/visit.js";

const DOUBLE_TAP_MILLISECONDS = 300;

test("a whole duel is played by touch alone, through a reload", async (scope) => {
  const { tab } = await visit(scope, PHONE);
  await tab.tap("Single player");
  await tab.tap("start");
  await tab.tapCell("A1");
  await tab.tapCell("A1");
  await tab.slide(await tab.locateCell("B1"), await tab.locateCell("C5"));
  await tab.tapCell("A1");
  await tab.tapCell("E1");
  await tab.tap("confirm");
  for (const cell of CELLS) {
    if ((await tab.expect(/Player 1's turn|wins!/)) === "wins!") {
      break;
    }
    if (cell === "A4") {
      await tab.page.reload();
      await tab.tap("Continue");
      await tab.expect("Player 1's turn");
    }
    await tab.tapCell(cell);
    await tab.expect(`aiming at ${cell}`);
    await tab.tapCell(cell);
  }
  await tab.expect("wins!");
  const [record] = await tab.listStored("games/finished");
  const actions = listActions(record);
  assert.deepEqual(actions.slice(5, 9), ["place B5V", "place A1V", "place E1V", "ready"]);
  const ownShots = actions.filter((action) => action.startsWith("shoot")).filter((_, turn) => turn % 2 === 0);
  assert.ok(ownShots.length >= 6);
  assert.deepEqual(ownShots, [...new Set(ownShots)].sort());
  await tab.tap("review");
  await tab.expect("Accuracy");
});

test("a lesson is won by touch", async (scope) => {
  const { tab } = await visit(scope, PHONE);
  await tab.tap("Fleet battles");
  await tab.tap("play");
  for (const cell of ["D8", "E8", "F8"]) {
    await tab.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
    await tab.tapCell(cell);
    await tab.expect(`fires at ${cell}`);
    await tab.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
    await tab.tapCell(cell);
    await tab.expect(/Destroyed|[Ss]ank|sunk/);
  }
  await tab.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
  await tab.tap(" end turn");
  await tab.expect("Player 1 wins!");
});

test("a name takes composed text, and markup in it stays text", async (scope) => {
  const { tab } = await visit(scope, PHONE);
  await tab.tap("Play online");
  await tab.tap("Your name");
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "INPUT");
  await tab.inspector.send("Input.imeSetComposition", { text: "うみ", selectionStart: 2, selectionEnd: 2 });
  await tab.expect("うみ");
  await tab.page.keyboard.insertText("海");
  await tab.page.keyboard.insertText("<b>é</b>");
  await tab.tap("keep");
  await tab.page.reload();
  await tab.tap("Play online");
  await tab.expect("海<b>é</b>");
  assert.equal(await tab.page.locator("b").count(), 0);
});

test("Back goes back a screen, and the page follows a rotation", async (scope) => {
  const { tab } = await visit(scope, PHONE);
  await tab.tap("Single player");
  await tab.tap("start");
  await tab.page.setViewportSize({ width: 660, height: 390 });
  await tab.expect("Place your Cruiser");
  await tab.page.goBack();
  await tab.expect("Settings");
  await tab.page.goBack();
  await tab.expect("Daily challenge");
  const { width, height } = (await tab.page.locator("canvas").boundingBox()) ?? assert.fail();
  assert.ok(width > 650 && width <= 660 && height > 370 && height <= 390, `${width}×${height}`);
});
