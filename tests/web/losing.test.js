// Ways to lose a game or a score, none of which may work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { file, link, open, PAGE_URL, saved } from "./support.js";

/** What the first release stored and showed, at four moments. */
const VERSION_1 = JSON.parse(
  readFileSync(new URL("../fixtures/page-version-1.json", import.meta.url), "utf8"),
);

const X_WINS = "11 21 12 22 13";

/** Wins twice against a friend, and makes the first move of a third game. */
async function leadTwoNil(player) {
  await player.press("Friend", "X, who starts");
  for (let game = 0; game < 2; game++) {
    await player.click(X_WINS);
    await player.press("Play again");
  }
  await player.click("22");
}

const standing = async (player) => `${await player.board()} ${await player.score()}`;
const TWO_NIL = ".../.x./... 2 0 0";

it("comes back to the latest game from a bookmark, old or new", async (t) => {
  const player = await open(t);
  const bookmark = player.page.url();
  await leadTwoNil(player);
  for (const address of [bookmark, PAGE_URL + VERSION_1.bookmark.link]) {
    await player.visit(address);
    assert.equal(await standing(player), TWO_NIL);
  }
  await player.press("Open the link");
  assert.equal(await standing(player), ".../.../... 0 0 0");
});

it("does not rewind when a link is opened again, but offers to", async (t) => {
  const fragment = link({ moves: ["1 1"] });
  const player = await open(t, { fragment });
  await player.click("11 33");
  await player.visit(PAGE_URL + fragment);
  assert.equal(await player.board(), "o../.x./..x");
  assert.match(await player.text("notice-text"), /played on since/);
  await player.press("Open the link");
  assert.equal(await player.board(), ".../.x./...");
  await player.press("Bring it back");
  assert.equal(await player.board(), "o../.x./..x");
});

it("plays one match in two tabs", async (t) => {
  const first = await open(t);
  const second = await first.secondTab();
  const shows = (tab, row, column) => tab.cell(row, column).locator(".mark").waitFor();
  await leadTwoNil(first);
  await shows(second, 2, 2);
  await second.page.locator("#score", { hasText: "X: 2" }).waitFor();
  await second.press("Hint");
  await first.reload();
  assert.equal(await standing(first), TWO_NIL);
  await second.click("11");
  await shows(first, 1, 1);
  await first.reload();
  assert.equal(await standing(first), "o../.x./... 2 0 0");
});

it("starts from what is stored, in a tab that heard nothing of it", async (t) => {
  const player = await open(t);
  await leadTwoNil(player);
  const later = await player.page.evaluate(() => localStorage.getItem("ttt-2"));
  await player.press("Easy", "6×6");
  await player.page.evaluate((text) => localStorage.setItem("ttt-2", text), later);
  await player.press("Hint");
  assert.equal(await standing(player), TWO_NIL);
});

it("keeps a score for each pairing", async (t) => {
  const player = await open(t);
  await leadTwoNil(player);
  await player.press("Undo", "Easy");
  assert.equal(await player.score(), "0 0 0");
  await player.press("Friend", "New game");
  assert.equal(await player.score(), "2 0 0");
  await player.follow(link({ o: "hard", moves: ["0 0", "1 1"] }));
  assert.equal(await standing(player), "x../.o./... 0 0 0");
  await player.follow();
  assert.equal(await standing(player), ".../.../... 2 0 0");
});

it("does nothing when the chosen opponent is pressed again", async (t) => {
  const player = await open(t, { fragment: link({}) });
  await player.click(X_WINS);
  await player.press("Friend", "Undo", "Friend", "Easy", "Friend", "Redo");
  assert.equal(await standing(player), "xxx/oo./... 1 0 0");
});

it("brings back any game, however it was replaced, until the next move", async (t) => {
  // Two moves, since the computer may open the next game in any cell.
  const player = await open(t, { fragment: link({ moves: ["1 1", "0 0"] }) });
  const ways = [
    () => player.press("New game", "New game"),
    () => player.press("6×6", "Ultimate", "Classic"),
    () => player.press("O, who goes second", "Easy", "New game"),
    () => player.select({ Rows: 4, Columns: 5 }),
    () => player.openFile(file(saved({ size: "4x4" }))),
    () => player.follow(link({ size: "5x5" })).then(() => player.reload()),
  ];
  for (const replace of ways) {
    await replace();
    assert.notEqual(await player.board(), "o../.x./...");
    await player.press("Bring it back");
    assert.equal(await player.board(), "o../.x./...");
  }
  await player.press("New game");
  assert.match((await player.spoken()).join(" "), /You left a game unfinished/);
  await player.clickAny();
  assert.ok(await player.button("Bring it back").isHidden());
});

it("brings back each of several games in turn, and counts a finished one once", async (t) => {
  const player = await open(t, { fragment: link({}) });
  await player.click(X_WINS);
  await player.follow(link({ moves: ["2 2"] }));
  await player.press("New game", "Bring it back");
  assert.equal(await standing(player), ".../.../..x 1 0 0");
  await player.press("Last game");
  assert.equal(await standing(player), "xxx/oo./... 1 0 0");
  await player.press("Play again");
  await player.click("22");
  assert.equal(await player.score(), "1 0 0");
});

it("drops the second tap of a double tap when it lands on another button", async (t) => {
  const moves = ["1 1", "0 1", "0 0", "2 2"];
  const player = await open(t, { fragment: link({ moves }) });
  const input = await player.page.context().newCDPSession(player.page);
  // The taps carry their own times, so a slow machine cannot part them.
  let timestamp = Date.now() / 1000;
  const doubleTap = async (name, across) => {
    const box = await player.button(name).boundingBox();
    const at = { x: box.x + across * box.width, y: box.y + box.height / 2, button: "left" };
    timestamp += 1;
    for (const clickCount of [1, 2]) {
      timestamp += 0.1;
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", { type, clickCount, timestamp, ...at });
      await player.settle();
    }
  };
  await doubleTap("New game", 0.9);
  assert.equal(await player.board(), ".../.../...");
  await player.press("Bring it back", "Review");
  await doubleTap("Try again from here", 0.1);
  assert.equal(await player.board(), ".../.x./...");
  await doubleTap("Redo", 0.5);
  assert.equal(await player.board(), "xo./.x./...");
});

for (const moment of ["finished", "undone", "big"]) {
  it(`opens what the first release stored, and its link: ${moment}`, async (t) => {
    const { storage, link: fragment, board, score } = VERSION_1[moment];
    const player = await open(t, { storage: { ttt: storage }, fragment });
    await player.reload();
    assert.equal(await standing(player), `${board} ${score}`);
    assert.equal(await player.text("notice-text"), "");
    if (moment === "undone") {
      assert.equal(await player.button("Values").getAttribute("aria-pressed"), "true");
      await player.press("Redo");
      assert.equal(await player.score(), VERSION_1.finished.score);
    }
    await player.press("6×6");
    await player.follow(`${fragment}.`);
    assert.equal(await player.board(), board);
  });
}
