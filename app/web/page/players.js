// Who is playing, as the page presents it.

/** @import { Game, Players, Side } from "./types.js" */

export const HUMAN = "human";

/** @type {Side[]} */
export const SIDES = ["X", "O"];

/** @type {(players: Players) => Side[]} */
export const humanSides = (players) => SIDES.filter((side) => players[side] === HUMAN);

/**
 * The side of the one person against the computer; otherwise X.
 * @type {(players: Players) => Side}
 */
export const nearSide = (players) => humanSides(players)[0] ?? "X";

/** @type {(players: Players) => Side} */
export const farSide = (players) => (nearSide(players) === "X" ? "O" : "X");

/** @type {(side: Side, opponent: string) => Players} */
export const seating = (side, opponent) =>
  side === "X" ? { X: HUMAN, O: opponent } : { X: opponent, O: HUMAN };

/** @type {(game: Game) => boolean} */
export const personToMove = (game) => game.status === "N" && !game.computerToMove;

/**
 * Two computers wait while their game is being stepped through.
 * @type {(game: Game) => boolean}
 */
export const paused = (game) => humanSides(game.players).length === 0 && game.canRedo;

/** @type {(level: string) => string} */
export const levelName = (level) => level[0].toUpperCase() + level.slice(1);

/** @type {(players: Players, side: Side) => string} */
export function playerName(players, side) {
  if (players[side] !== HUMAN) return levelName(players[side]);
  return humanSides(players).length === 1 ? "You" : `Player ${side}`;
}
