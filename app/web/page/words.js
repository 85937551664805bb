// The page's own words. What is said about a move's merit comes from the library's coach.
import { HUMAN, humanSides, paused, playerName } from "./players.js";

/** @import { Game, Reading, ReviewMove, Size, State, Value } from "./types.js" */

export const GAME_LEFT = "You left a game unfinished.";
export const LINK_COPIED = "The link is copied. It opens this game as it is now.";
export const LINK_NOT_COPIED = "The link could not be copied. Copy this page's address instead.";
export const STORAGE_DAMAGED = "The game that this browser had kept could not be read.";
export const STORAGE_BLOCKED =
  "This browser will not let the page keep anything. You can still play: the address holds " +
  "your game, but not the score.";

/** @type {(cause: string) => string} */
export const cannotStart = (cause) =>
  `The game could not start (${cause}). It needs a browser with WebAssembly.`;

/** @type {(cause: string) => string} */
export const failed = (cause) => `That did not work: ${cause}.`;

/** @type {(what: string, cause: string) => string} */
export const cannotOpen = (what, cause) =>
  `${what} could not be opened: ${cause}. Your game is as it was.`;

/** @param {Reading} reading */
export function remarksOn({ numbering, refusedLine }) {
  const remarks = [
    numbering === "one" && "The file was read with rows and columns counted from 1.",
    numbering === "cells" && "The file was read with cells numbered from 1.",
    refusedLine > 0 && `Moves that cannot be played were skipped, first on line ${refusedLine}.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

/** @type {(game: Game, cell: number) => string} */
export const cellName = ({ columns }, cell) =>
  `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;

/** @type {(size: Size) => string} */
export const boardName = ({ rows, columns, win }) => `${rows} by ${columns}, ${win} in a row wins`;

/**
 * Whether a board's cells are too small for a value in words.
 * @type {(size: Size) => boolean}
 */
export const isBrief = ({ rows, columns }) => Math.max(rows, columns) > 4;

/** @param {Value} value */
export function valueName({ outcome, plies }) {
  const word = { win: "wins", tie: "ties", loss: "loses" }[outcome];
  return plies > 0 ? `${word} in ${plies}` : word;
}

/** @param {Value} value */
export function valueLetter({ outcome, plies }) {
  return `${{ win: "W", tie: "T", loss: "L" }[outcome]}${plies > 0 ? plies : ""}`;
}

/** @param {Game} game */
export function status(game) {
  const { players, turn } = game;
  const alone = humanSides(players).length === 1;
  if (game.status === "T") return "It's a tie.";
  if (game.status !== "N") {
    if (!alone) return `${game.status} wins!`;
    if (players[game.status] === HUMAN) return "You win!";
    return `${playerName(players, game.status)} wins!`;
  }
  if (paused(game)) return "Paused. Redo goes on.";
  if (game.computerToMove) return `${playerName(players, turn)} is thinking…`;
  return alone ? "Your turn." : `${turn}'s turn.`;
}

/** @param {State} state */
function detail({ game, hint, values, showValues }) {
  if (game.status !== "N") return "Play again, or review the game.";
  if (hint) return hint === "pending" ? "Looking for a good move…" : hint.text;
  if (showValues && values) {
    if (values === "pending") return "Working out each cell…";
    if (!values.some(Boolean)) return "There was not time to work out any cell.";
    if (isBrief(game)) return `For ${game.turn}: W3 wins in 3 moves, L loses, and T ties.`;
    return `How each move ends for ${game.turn}, counting both sides' moves.`;
  }
  return `Get ${game.win} in a row to win.`;
}

/** @type {Record<string, string>} */
const VERDICTS = { slow: "a slower win", mistake: "a mistake", lost: "already lost" };

/** @type {(index: number, move: ReviewMove) => string} */
export const moveTitle = (index, { player, verdict }) =>
  `Move ${index + 1}, ${player}${verdict === "unknown" ? "" : `: ${VERDICTS[verdict] ?? verdict}`}`;

/**
 * The two lines of the speech bubble.
 * @param {State} state
 */
export function speech(state) {
  const { game, review, step } = state;
  if (!review) return [status(game), detail(state)];
  if (review === "pending") return ["Review", "Going over every move…"];
  return [moveTitle(step, review.moves[step]), review.moves[step].text];
}

/**
 * What has happened on the board, for a screen reader.
 * @param {Game | undefined} before
 * @param {Game} game
 */
export function changes(before, game) {
  const { moves } = game;
  /** @type {(source: Game, verb: string) => (cell: number) => string} */
  const tell = (source, verb) => (cell) =>
    `${source.marks[cell]} ${verb} ${cellName(source, cell)}.`;
  /** @type {(whole: number[], part: number[]) => boolean} */
  const startsWith = (whole, part) => part.every((cell, index) => whole[index] === cell);

  if (before && boardName(before) === boardName(game)) {
    if (startsWith(moves, before.moves))
      return moves.slice(before.moves.length).map(tell(game, "played"));
    if (startsWith(before.moves, moves) && game.canRedo)
      return before.moves.slice(moves.length).reverse().map(tell(before, "taken back from"));
  }
  if (moves.length === 0) return [`New game: ${boardName(game)}.`];
  return [`A game of ${boardName(game)}.`, ...moves.slice(-1).map(tell(game, "last played"))];
}

/** @type {(game: Game) => string} */
export function winningLine(game) {
  const line = game.winningLine;
  return `The line runs from ${cellName(game, line[0])} to ${cellName(game, line.at(-1) ?? 0)}.`;
}
