import assert from "node:assert/strict";
import { after, it } from "node:test";
import axe from "axe-core";
import { launch, link, open } from "./support.js";

const browser = await launch();
after(() => browser.close());

const SCREENS = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } };

it("plays a whole game by keyboard, and speaks it", async (t) => {
  const player = await open(t, browser, { fragment: link({}) });
  await player.type("Tab");
  assert.equal(await player.focused(), "row 2, column 2: empty");
  await player.type("Enter", "ArrowUp", "ArrowUp", "Space", "Home", "Enter", "End", "Enter");
  await player.type("u");
  assert.equal(await player.focused(), "row 1, column 3: empty");
  await player.type("r", "PageDown", "Enter");
  assert.equal(await player.board(), "xoo/.x./..x");
  assert.deepEqual((await player.spoken()).slice(1), [
    "X played row 2, column 2. O's turn.",
    "O played row 1, column 2. X's turn.",
    "X played row 1, column 1. O's turn.",
    "O played row 1, column 3. X's turn.",
    "O taken back from row 1, column 3. O's turn.",
    "O played row 1, column 3. X's turn.",
    "X played row 3, column 3. X wins! The line runs from row 1, column 1 to row 3, column 3.",
  ]);
  await player.type("n");
  assert.equal(await player.board(), ".../.../...");
});

it("speaks the computer's reply, and takes the keyboard to a hint", async (t) => {
  const player = await open(t, browser, { fragment: link({ o: "medium", moves: ["0 0", "2 2"] }) });
  await player.type("Tab", "ArrowUp", "Enter");
  assert.equal((await player.spoken()).at(-1), "O played row 1, column 3. Your turn.");
  await player.type("h");
  assert.equal(await player.focused(), "row 2, column 3: empty, hint");
});

it("never loses the focus on the way through a review", async (t) => {
  const player = await open(t, browser, { fragment: link({ moves: ["1 1", "0 1", "0 0"] }) });
  await player.type("Tab", "Tab", "Tab", "Tab", "Tab", "Tab");
  assert.equal(await player.focused(), "open-review");
  await player.type("Enter", "Shift+Tab");
  assert.equal(await player.focused(), "try-again");
  await player.type("Enter");
  assert.equal(await player.focused(), "row 2, column 2: X");
});

it("moves only if motion is welcome", async (t) => {
  const fragment = link({ moves: ["0 0", "1 0", "0 1", "1 1", "0 2"] });
  const animated = async (reducedMotion) => {
    const { page } = await open(t, browser, { fragment, reducedMotion });
    return page.$$eval("*", (all) =>
      all.some((element) => getComputedStyle(element).animationName !== "none"),
    );
  };
  assert.equal(await animated("no-preference"), true);
  assert.equal(await animated("reduce"), false);
});

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"]) {
    it(`fits a ${screen} and satisfies axe-core: ${colorScheme}`, async (t) => {
      const player = await open(t, browser, { viewport, colorScheme });
      await player.page.evaluate(axe.source);
      const check = async (scene) => {
        const { violations } = await player.page.evaluate(() => window.axe.run());
        const found = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));
        assert.deepEqual(found, [], scene);
        const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= viewport.width, `${scene} is ${width} pixels wide`);
      };
      await check("the first game");
      await player.follow(link({ moves: ["0 0", "1 1", "2 2", "0 2"] }));
      await player.press("Values", "Hint");
      await check("advice");
      await player.click("31 21 32");
      await check("a win");
      await player.press("Review");
      await check("a review");
      await player.follow("#damaged");
      await check("a notice");
      await player.press("Close the review", "Values", "15×15");
      await check("a big board");
    });
  }
}
