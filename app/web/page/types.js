// The data that passes between the page and the library. A cell is row * columns + column.

/**
 * @typedef {"X" | "O"} Side
 * @typedef {Record<Side, string>} Players "human" or a level, for each side
 * @typedef {{rows: number, columns: number, win: number}} Size a `win` of 0 is the usual one
 * @typedef {{minSide: number, maxSide: number, maxFile: number, players: string[]}} Options
 */

/**
 * @typedef {object} Game never changed: each move gives a new one
 * @property {number} rows
 * @property {number} columns
 * @property {number} win
 * @property {string} marks "X", "O" or " " for each cell
 * @property {Side | "T" | "N"} status the winner, a tie, or not finished
 * @property {Side} turn
 * @property {number[]} winningLine
 * @property {Players} players
 * @property {boolean} computerToMove
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number[]} moves those on the board
 * @property {string} saved the game as a file
 * @property {string} history the same, with the undone moves too
 */

/**
 * @typedef {Pick<Game, "history" | "moves">} Place enough to make a Game again
 * @typedef {{numbering: "zero" | "one" | "cells", refusedLine: number}} Reading how a file was
 *   read, and the line of its first refused move, or 0
 * @typedef {{cell: number, text: string}} Hint
 * @typedef {{outcome: "win" | "tie" | "loss", plies: number}} Value of a move, for the side that
 *   makes it; `plies` is -1 for a tie or where it is not proved
 * @typedef {{player: Side, verdict: string, better: number[], text: string}} ReviewMove
 * @typedef {{summary: string, turningPoint: number, moves: ReviewMove[]}} Review
 */

/**
 * @typedef {object} State all that the page shows
 * @property {Game} game
 * @property {import("./score.js").Score} score
 * @property {boolean} showValues
 * @property {(Value | null)[] | "pending" | null} values
 * @property {Hint | "pending" | null} hint
 * @property {Review | "pending" | null} review
 * @property {number} step the move that the review is showing
 */

export {};
