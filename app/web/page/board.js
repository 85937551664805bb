// The board: a grid of buttons with one stop in the tab order.
import { byId, drawing, html, set } from "./dom.js";
import { HUMAN, personToMove, SIDES } from "./players.js";
import { confetti, drawLines, drawStrike, wobble } from "./sketch.js";
import { boardName, cellName, isBrief, valueLetter, valueName } from "./words.js";

/** @import { Game, State, Value } from "./types.js" */

/** Below this many pixels a cell is smaller than a fingertip: one tap aims, and a second plays. */
const FINGERTIP = 30;

/** A board with a longer side than this is drawn finer. */
const ROOMY_SIDE = 6;

/**
 * What is on the board: the game, or the move that the review has reached.
 * @param {State} state
 */
function scene({ game, review, step, hint, values, showValues }) {
  const judged = review && review !== "pending" ? review.moves[step] : null;
  const moves = judged ? game.moves.slice(0, step + 1) : game.moves;
  const last = moves.at(-1) ?? -1;
  const mover = SIDES.find((side) => side === game.marks[last]);
  return {
    moves,
    last,
    // The computer answers at once, but its mark waits until the player's is drawn.
    reply: !review && mover !== undefined && game.players[mover] !== HUMAN,
    verdict: judged?.verdict ?? "",
    stars: judged?.better ?? (hint && hint !== "pending" ? [hint.cell] : []),
    values: showValues && Array.isArray(values) ? values : [],
    line: moves.length === game.moves.length ? game.winningLine : [],
  };
}

/** @type {(game: Game, value: Value) => HTMLElement} */
function valueLabel(game, value) {
  const text = isBrief(game) ? valueLetter(value) : valueName(value);
  return html("span", { class: "value", "data-outcome": value.outcome }, text);
}

export class Board {
  #frame = byId("frame");
  #grid = byId("cells");
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {Game | undefined} */
  #game;
  /** @type {State["hint"]} the hint that the cursor has already gone to */
  #starred = null;
  /** A faint mark that follows the mouse and the cursor. */
  #ghost = set(drawing("X"), { class: "ghost" });
  #cursor = 0;
  #aimed = -1;
  #touching = false;
  #struck = "";
  #play;

  /** @param {(cell: number) => void} play */
  constructor(play) {
    this.#play = play;
    this.#grid.addEventListener("keydown", (event) => this.#steer(event));
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#touching = event.pointerType === "touch";
    });
  }

  focus() {
    this.#buttons[this.#cursor].focus({ preventScroll: true });
  }

  /** @param {State} state */
  show(state) {
    const { game } = state;
    const before = this.#game;
    this.#game = game;
    if (game.rows !== before?.rows || game.columns !== before.columns) this.#build(game);
    if (game !== before) this.#aim(-1);

    const shown = scene(state);
    const open = personToMove(game) && !state.review;
    set(this.#grid, { "aria-label": `Board, ${boardName(game)}` });
    set(this.#frame, {
      "data-reply": shown.reply,
      "data-won": shown.line.length > 0,
      "data-labelled": Boolean(state.review || state.hint),
    });
    const haunted = this.#ghost.parentElement;
    this.#buttons.forEach((_, cell) => this.#showCell(game, cell, shown, open));
    this.#ghost.remove();
    this.#ghost = set(drawing(game.turn), { class: "ghost", "data-side": game.turn });
    haunted?.prepend(this.#ghost);
    if (state.hint && shown.stars.length > 0 && this.#starred !== state.hint)
      this.#moveCursor(shown.stars[0]);
    this.#starred = state.hint;
    this.#showLine(state, shown);
  }

  /**
   * @param {State} state
   * @param {ReturnType<typeof scene>} shown
   */
  #showLine({ game, review }, shown) {
    if (this.#struck === shown.line.join()) return;
    this.#struck = shown.line.join();
    drawStrike(byId("strike"), game, shown.line);
    const cheer = shown.line.length > 0 && !shown.reply && !review;
    byId("confetti").replaceChildren(...(cheer ? confetti() : []));
  }

  /**
   * @param {Game} game
   * @param {number} cell
   * @param {ReturnType<typeof scene>} shown
   * @param {boolean} open whether a person may move
   */
  #showCell(game, cell, { moves, last, reply, verdict, stars, values, line }, open) {
    const button = this.#buttons[cell];
    const mark = moves.includes(cell) ? game.marks[cell] : "";
    const value = values[cell];
    const facts = [
      mark || "empty",
      line.includes(cell) && "in the winning line",
      stars.includes(cell) && (verdict ? "better" : "hint"),
      value && valueName(value),
    ];
    set(button, {
      "aria-label": `${cellName(game, cell)}: ${facts.filter(Boolean).join(", ")}`,
      "aria-disabled": !open || mark !== "",
      "data-last": cell === last,
      "data-verdict": cell === last ? verdict : "",
      "data-winning": line.includes(cell),
    });

    // A mark is put in only once, so that it is drawn only once.
    const content = mark || JSON.stringify([stars.includes(cell), value]);
    if (button.dataset.content === content) return;
    button.dataset.content = content;
    button.replaceChildren();
    const look = reply && cell === last ? "mark reply" : "mark";
    if (mark) button.append(set(drawing(mark), { class: look, "data-side": mark }));
    if (stars.includes(cell)) button.append(set(drawing("star"), { class: "star" }));
    if (value) button.append(valueLabel(game, value));
  }

  /** @param {Game} game */
  #build(game) {
    const { rows, columns } = game;
    const focused = this.#grid.contains(document.activeElement);
    this.#buttons = Array.from({ length: rows * columns }, (_, cell) => {
      const button = html("button", { tabindex: -1, style: `--tilt:${6 * wobble(cell)}deg` });
      button.addEventListener("click", () => this.#press(cell));
      button.addEventListener("pointerenter", ({ pointerType }) => {
        if (pointerType !== "touch") button.prepend(this.#ghost);
      });
      return button;
    });
    const lines = Array.from({ length: rows }, (_, row) => {
      const buttons = this.#buttons.slice(row * columns, (row + 1) * columns);
      const cells = buttons.map((button) => html("div", { role: "gridcell" }, button));
      return html("div", { role: "row" }, ...cells);
    });
    this.#grid.replaceChildren(...lines);

    /** @param {number} length */
    const numbers = (length) =>
      html("div", {}, ...Array.from({ length }, (_, index) => html("span", {}, `${index + 1}`)));
    byId("labels").replaceChildren(numbers(columns), numbers(rows));
    drawLines(byId("lines"), game);
    set(this.#frame, {
      style: `--rows:${rows};--columns:${columns}`,
      "data-brief": isBrief(game),
      "data-dense": Math.max(rows, columns) > ROOMY_SIDE,
    });
    this.#cursor = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
    this.#moveCursor(this.#cursor);
    if (focused) this.focus();
  }

  /** @param {number} cell */
  #press(cell) {
    const button = this.#buttons[cell];
    this.#moveCursor(cell);
    if (button.getAttribute("aria-disabled") === "true") return;
    if (this.#touching && button.offsetWidth < FINGERTIP && this.#aimed !== cell) this.#aim(cell);
    else this.#play(cell);
  }

  /** @param {number} cell -1 for none */
  #aim(cell) {
    this.#buttons[this.#aimed]?.classList.remove("aimed");
    this.#buttons[cell]?.classList.add("aimed");
    this.#aimed = cell;
    byId("aiming").hidden = cell < 0;
  }

  /** @param {number} cell */
  #moveCursor(cell) {
    this.#buttons[this.#cursor].tabIndex = -1;
    this.#buttons[cell].tabIndex = 0;
    this.#buttons[cell].prepend(this.#ghost);
    this.#cursor = cell;
    if (this.#grid.contains(document.activeElement)) this.#buttons[cell].focus();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    this.#touching = false;
    if (!this.#game || event.altKey || event.metaKey) return;
    const { rows, columns } = this.#game;
    const [row, column] = [Math.floor(this.#cursor / columns), this.#cursor % columns];
    const target = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, rows - 1), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, columns - 1)],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows - 1 : row, columns - 1],
      PageUp: [0, column],
      PageDown: [rows - 1, column],
    }[event.key];
    if (!target) return;
    event.preventDefault();
    this.#moveCursor(target[0] * columns + target[1]);
  }
}
