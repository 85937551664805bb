import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, it } from "node:test";
import { launch, link, open, saved, scratchFolder, ttt } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** O answers the centre with an edge, and loses to a fork. */
const LOST_ON_AN_EDGE = ["1 1", "0 1", "0 0", "2 2", "2 0", "1 0", "0 2"];

const label = (player, row, column) => player.cell(row, column).getAttribute("aria-label");

it("gives the command's hint, and marks its cell", async (t) => {
  const player = await open(t, browser, { fragment: link({ moves: ["0 0", "1 1", "0 1"] }) });
  await player.press("Hint");
  const args = ["move", "xx./.o./...", "--json", "--numbering", "one", "--seed", "42"];
  const { text } = JSON.parse(ttt(scratchFolder(t), args));
  assert.equal(await player.text("detail"), text);
  assert.equal((await player.spoken()).at(-1), text);
  assert.equal(await label(player, 1, 3), "row 1, column 3: empty, hint");
  await player.click("13");
  assert.equal(await player.page.locator(".star").count(), 0);
});

it("labels each free cell with its value for the side to move", async (t) => {
  const player = await open(t, browser, { fragment: link({ moves: ["1 1"] }) });
  await player.press("Values");
  assert.equal(await label(player, 1, 1), "row 1, column 1: empty, ties");
  assert.equal(await label(player, 1, 2), "row 1, column 2: empty, loses in 6");
  await player.click("12");
  assert.equal(await label(player, 1, 1), "row 1, column 1: empty, wins in 5");
  assert.equal(await player.page.locator(".value").count(), 7);
  await player.press("Values");
  assert.equal(await player.page.locator(".value").count(), 0);
});

it("reviews in the command's words, from the mistake that settled the game", async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "game.txt"), saved({ moves: LOST_ON_AN_EDGE }));
  const { moves } = JSON.parse(ttt(folder, ["review", "game.txt", "--json", "--numbering", "one"]));

  const player = await open(t, browser, { fragment: link({ moves: LOST_ON_AN_EDGE }) });
  await player.press("Review");
  assert.equal(await player.text("headline"), "Move 2, O: a mistake");
  assert.equal(await player.board(), ".o./.x./...");
  assert.equal(await label(player, 1, 1), "row 1, column 1: empty, better");
  await player.press("Earlier move");
  for (const move of moves) {
    assert.equal(await player.text("detail"), move.text);
    await player.type("ArrowRight");
  }
  await player.type("Escape");
  assert.equal(await player.text("headline"), "X wins!");
});

it("tries again from before a person's mistake", async (t) => {
  const player = await open(t, browser, { fragment: link({ x: "best", moves: LOST_ON_AN_EDGE }) });
  await player.press("Review", "Try again from here");
  assert.equal(await player.board(), ".../.x./...");
  await player.click("11");
  assert.equal(await player.markCount(), 3);
});

it("tries again from after the computer's mistake, or before its last move", async (t) => {
  const player = await open(t, browser, { fragment: link({ o: "easy", moves: LOST_ON_AN_EDGE }) });
  await player.press("Review", "Try again from here");
  assert.equal(await player.board(), ".o./.x./...");

  await player.follow(link({ x: "best", moves: LOST_ON_AN_EDGE }));
  await player.press("Review");
  await player.page.locator("#steps button").last().click();
  await player.press("Try again from here");
  assert.equal(await player.markCount(), 5);
  assert.equal(await player.text("headline"), "Your turn.");
});

it("advises on a big board", async (t) => {
  const moves = ["7 7", "0 0", "7 8", "0 5", "7 9", "7 6", "7 10"];
  const player = await open(t, browser, { fragment: link({ size: "15x15", win: 5, moves }) });
  await player.press("Values", "Hint");
  assert.match(await label(player, 8, 12), /empty, hint/);
});
