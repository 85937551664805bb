// Opens the built page in Chromium, from a file, and uses it as a player does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const BUILD = process.env.TTT_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));
export const PAGE_FILE = join(BUILD, "ttt.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

/** Only a hang lasts this long, however loaded the machine. */
const PATIENCE = 180_000;

function findChromium() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]);
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "no chromium is on PATH; install it, or set CHROMIUM to its path");
  return found;
}

export function launch() {
  const unwanted = ["gpu", "quic", "background-networking", "component-update", "sync"];
  const args = unwanted.map((feature) => `--disable-${feature}`);
  return chromium.launch({ executablePath: findChromium(), args, timeout: PATIENCE });
}

/** A saved game. Moves are "row column", from 0. */
export function saved({ size = "3x3", win = 3, x = "human", o = "human", moves = [], time }) {
  const header = [`size ${size}`, `win ${win}`, `x ${x}`, `o ${o}`, "seed 42"];
  return `${["ttt-game 1", ...header, ...(time ? [`time ${time}`] : []), ...moves].join("\n")}\n`;
}

export const link = (game) => `#${saved(game).trim().replaceAll(" ", "_").replaceAll("\n", "/")}`;

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "ttt-web-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the command in `folder`, and returns its stdout. */
export function ttt(folder, args, input = "") {
  const env = { ...process.env, XDG_STATE_HOME: folder };
  const options = { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" };
  return execFileSync(join(BUILD, "ttt"), args, options);
}

/** A player at the page. Each action waits until the page has nothing more to answer. */
class Player {
  constructor(page) {
    this.page = page;
  }

  async settle() {
    await this.page.waitForSelector("body[data-busy=false]", { state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Rows and columns count from 1, as they are spoken. */
  cell(row, column) {
    return this.page.locator(`#cells [aria-label^="row ${row}, column ${column}:"]`);
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  /** Clicks cells such as "22 13". */
  async click(cells) {
    for (const [row, column] of cells.split(" ")) {
      await this.cell(row, column).click();
      await this.settle();
    }
  }

  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Changes the address of the open page. */
  async follow(fragment) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
    }, fragment);
    await this.settle();
  }

  async openFile(file) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Open").click(),
    ]);
    await chooser.setFiles(file);
    await this.settle();
  }

  async saveFile(path) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button("Save").click(),
    ]);
    await download.saveAs(path);
  }

  /** The board as it is spoken, written as "xo./.x./...". */
  board() {
    return this.page.$$eval("#cells [role=row]", (rows) => {
      const mark = (button) => /: ([XO])/.exec(button.ariaLabel)?.[1].toLowerCase() ?? ".";
      return rows.map((row) => [...row.querySelectorAll("button")].map(mark).join("")).join("/");
    });
  }

  async markCount() {
    return (await this.board()).replaceAll(/[./]/g, "").length;
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  async score() {
    return (await this.page.locator("#score b").allTextContents()).join(" ");
  }

  spoken() {
    return this.page.locator("[role=log] p").allTextContents();
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);
  }
}

/**
 * Opens the page in a fresh profile, after running `prepare` in it. The test fails if the page
 * throws, logs an error or asks the network for anything.
 */
export async function open(test, browser, options = {}) {
  const { address = PAGE_URL, fragment = "", prepare, wait = true, ...more } = options;
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...more });
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(url);
  });
  if (prepare) await context.addInitScript(prepare);
  const player = new Player(await context.newPage());
  await player.page.goto(address + fragment);
  if (wait) await player.settle();
  return player;
}
