import assert from "node:assert/strict";
import { it } from "node:test";
import { link, open, PAGE_URL } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";

it("copies a link that opens the game in another browser", async (t) => {
  const player = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.press("6×6", "Easy");
  await player.click("33");
  await player.button("Copy link").click();
  await player.page.getByRole("alert").getByText(/is copied.*only on this machine/).waitFor();
  const address = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(address.startsWith(`${PAGE_URL}#play/ttt-game_1/size_6x6/`), address);

  const friend = await open(t, { fragment: new URL(address).hash });
  assert.equal(await friend.board(), await player.board());
  assert.equal(await friend.button("Easy").getAttribute("aria-pressed"), "true");
});

it("says of a link that it is cut short, wherever it is cut", async (t) => {
  const whole = link({ size: "15x15", win: 5, moves: ["7 7", "6 12"] });
  const player = await open(t);
  for (let length = 1; length < whole.length; length++) {
    await player.follow(whole.slice(0, length));
    assert.match(await player.text("notice-text"), /cut short/, whole.slice(0, length));
  }
  assert.equal(await player.board(), ".../.../...");
  for (const punctuation of [".", ").", '"']) {
    await player.press("3×3");
    await player.follow(whole + punctuation);
    assert.equal(await player.label(7, 13), "O");
  }
});

it("refuses a damaged link, and keeps the game and its address", async (t) => {
  const good = link({ moves: ["1 1"] });
  const player = await open(t, { fragment: good });
  const damaged = [good.slice(0, 20), good.replace("ttt-", ""), link({ moves: ["9 9"] })];
  for (const fragment of [...damaged, `${good}%`, `#${MARKUP}`, link({ o: MARKUP })]) {
    await player.follow(fragment);
    assert.match(await player.text("notice-text"), /link could not be opened/, fragment);
    assert.equal(await player.page.locator("img").count(), 0);
    assert.equal(await player.board(), ".../.x./...");
    assert.equal(player.page.url(), PAGE_URL);
  }

  await player.visit(PAGE_URL + damaged[0]);
  assert.match(await player.text("notice-text"), /link could not be opened/);
  assert.equal(await player.board(), ".../.x./...");
});
