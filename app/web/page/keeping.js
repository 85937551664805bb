// The three places where a game is kept: the address, the browser's storage and files. Each holds
// the library's own saved game, and only the library reads it.

/** @import { Game, Place, State } from "./types.js" */
/** @typedef {Pick<State, "score" | "showValues"> & {place: Place, address: string}} Stored */

const KEY = "ttt";
const LINK_START = "#ttt-game_";
const QUICK_REPLY = 100; // milliseconds

/**
 * A saved game as a fragment: "#ttt-game_1/size_3x3/win_3/x_human/o_medium/seed_42/1_1".
 * @param {Game} game
 */
export function linkTo(game) {
  return `#${game.saved.trim().replaceAll(" ", "_").replaceAll("\n", "/")}`;
}

/**
 * The saved game in a fragment.
 * @param {string} link
 */
export function readLink(link) {
  if (!link.startsWith(LINK_START)) throw new Error("it does not hold a game");
  return new TextEncoder().encode(link.slice(1).replaceAll("_", " ").replaceAll("/", "\n"));
}

/** @param {Game} game */
function setAddress(game) {
  try {
    if (location.hash !== linkTo(game)) history.replaceState(null, "", linkTo(game));
  } catch {
    // Some browsers ration changes to the address; the next one catches up.
  }
}

let addressTimer = 0;

/**
 * Changing the address costs the browser more than a quick reply does, so it waits for one.
 * @param {Game} game
 */
export function showLink(game) {
  clearTimeout(addressTimer);
  if (game.computerToMove) addressTimer = setTimeout(() => setAddress(game), QUICK_REPLY);
  else setAddress(game);
}

/**
 * Returns false if the browser refuses.
 * @param {State} state
 */
export function store({ game, score, showValues }) {
  const place = { history: game.history, moves: game.moves };
  /** @type {Stored} */
  const stored = { place, address: location.hash, score, showValues };
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

/**
 * What was stored, or null if there is nothing to be had. Throws if it is damaged.
 * @returns {Stored | null}
 */
export function recall() {
  let text;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return null;
  }
  if (text === null) return null;
  const { place, address, score, showValues } = JSON.parse(text);
  const counts = [score.near, score.far, score.ties];
  if (!counts.every((count) => Number.isSafeInteger(count) && count >= 0))
    throw new Error("the score is damaged");
  return { place, address, score, showValues: showValues === true };
}

/** @param {Game} game */
export function download(game) {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(game.saved)}`;
  link.download = "tic-tac-toe.txt";
  link.click();
}
