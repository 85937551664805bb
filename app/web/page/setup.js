// The settings: opponent, side and board.
import { byId, drawing, enable, html, onPress, set } from "./dom.js";
import { farSide, HUMAN, humanSides, levelName, SIDES } from "./players.js";
import { boardName } from "./words.js";

/** @import { Controller } from "./controller.js" */
/** @import { Game, Options, Size } from "./types.js" */

/** @type {Size[]} */
const BOARDS = [
  { rows: 3, columns: 3, win: 3 },
  { rows: 6, columns: 6, win: 4 },
  { rows: 15, columns: 15, win: 5 },
];

/** @type {(keyof Size)[]} */
const MEASURES = ["rows", "columns", "win"];

/** @param {keyof Size} measure */
const menu = (measure) => /** @type {HTMLSelectElement} */ (byId(measure));

/** @type {(measure: keyof Size, least: number, most: number) => void} */
function offer(measure, least, most) {
  const length = most - least + 1;
  if (menu(measure).length === length) return;
  menu(measure).replaceChildren(...Array.from({ length }, (_, at) => new Option(`${least + at}`)));
}

/**
 * Makes the controls, and returns the function that brings them up to date.
 * @param {Controller} controller
 * @param {Options} options
 */
export function setUp(controller, { players, minSide, maxSide }) {
  const opponents = players.map((player) => {
    const name = player === HUMAN ? "Friend" : levelName(player);
    const button = html("button", {}, drawing(player), name);
    button.addEventListener("click", () => controller.faceOpponent(player));
    return button;
  });
  byId("opponents").append(...opponents);

  const boards = BOARDS.map((size) => {
    const button = html("button", { title: boardName(size) }, `${size.rows}×${size.columns}`);
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-pressed") === "false") controller.resize(size);
    });
    return button;
  });
  byId("boards").append(...boards);

  for (const side of SIDES) onPress(`side-${side}`, () => controller.takeSide(side));
  offer("rows", minSide, maxSide);
  offer("columns", minSide, maxSide);
  for (const measure of MEASURES) {
    menu(measure).addEventListener("change", () => {
      controller.resize({ [measure]: Number(menu(measure).value) });
    });
  }

  /** @param {Game} game */
  return (game) => {
    const people = humanSides(game.players);
    const opponent = people.length > 0 && game.players[farSide(game.players)];
    opponents.forEach((button, at) => set(button, { "aria-pressed": players[at] === opponent }));
    boards.forEach((button, at) => {
      set(button, { "aria-pressed": boardName(BOARDS[at]) === boardName(game) });
    });
    for (const side of SIDES) {
      set(byId(`side-${side}`), { "aria-pressed": people.join() === side });
      enable(`side-${side}`, people.length < SIDES.length);
    }
    offer("win", minSide, Math.max(game.rows, game.columns));
    for (const measure of MEASURES) menu(measure).value = `${game[measure]}`;
  };
}
