// The running score. A result is banked only when its game is left, so undoing the last move
// takes the point back, and no game counts twice.
import { farSide, nearSide } from "./players.js";

/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Score
 * @property {number} near wins of the person, or of X
 * @property {number} far wins of the other player
 * @property {number} ties
 * @property {boolean} live whether the present game counts: one that was only opened does not
 */

/** @type {Score} */
export const NO_SCORE = { near: 0, far: 0, ties: 0, live: false };

/**
 * The score with the present game added.
 * @type {(score: Score, game: Game) => Score}
 */
export function total(score, game) {
  /** @param {string} status */
  const point = (status) => Number(score.live && game.status === status);
  return {
    near: score.near + point(nearSide(game.players)),
    far: score.far + point(farSide(game.players)),
    ties: score.ties + point("T"),
    live: false,
  };
}

/**
 * The score to go on with when `next` takes the place of `game`. A new opponent starts from nil.
 * @type {(score: Score, game: Game, next: Game) => Score}
 */
export function carry(score, game, next) {
  /** @param {Game} each */
  const pairing = (each) => Object.values(each.players).sort().join();
  return pairing(game) === pairing(next) ? total(score, game) : NO_SCORE;
}
