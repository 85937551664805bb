// What the page can ask. Each request brings its whole game and leaves nothing behind, so a
// Worker can be ended at any moment, and a request that fails changes nothing.
import { call } from "./library.js";

/** @import { Game, Hint, Kind, Options, Place, Players, Reading, Review, Value }
 *    from "../page/types.js" */

/**
 * Runs `use` on a new session, and frees it.
 * @template T
 * @param {Kind} kind
 * @param {number} seed
 * @param {(session: number) => T} use
 */
function withSession({ rules, rows, columns, win }, seed, use) {
  const session = call("web_new", rules, rows, columns, win, seed);
  try {
    return use(session);
  } finally {
    call("ttt_session_free", session);
  }
}

/**
 * Runs `use` on a session that is at `place`, with the later moves ready to be redone.
 * @template T
 * @param {Place} place
 * @param {(session: number) => T} use
 */
function withGame({ history, moves }, use) {
  return withSession({ rules: "classic", rows: 3, columns: 3, win: 3 }, 0, (session) => {
    load(session, new TextEncoder().encode(history));
    call("ttt_session_rewind", session, moves.length);
    return use(session);
  });
}

/** @type {(session: number, bytes: Uint8Array) => Reading} */
const load = (session, bytes) => call("web_load", session, bytes, bytes.length);

/** @type {(session: number) => Game} */
const describe = (session) => call("web_describe", session);

/** @type {(place: Place, name: string, ...values: (number | string)[]) => Game} */
const change = (place, name, ...values) =>
  withGame(place, (session) => {
    call(name, session, ...values);
    return describe(session);
  });

export const requests = {
  /** @type {() => Options} */
  options: () => call("web_options"),

  /** @type {(kind: Kind, players: Players, seed: number) => Game} */
  start: (kind, players, seed) =>
    withSession(kind, seed, (session) => {
      call("web_seat", session, players.X, players.O);
      return describe(session);
    }),

  /** @type {(place: Place, bytes: Uint8Array) => Reading & {game: Game}} */
  open: (place, bytes) =>
    withGame(place, (session) => ({ ...load(session, bytes), game: describe(session) })),

  /** @type {(place: Place) => Game} */
  resume: (place) => withGame(place, describe),
  /** @type {(place: Place, players: Players) => Game} */
  seat: (place, players) => change(place, "web_seat", players.X, players.O),
  /** @type {(place: Place, cell: number) => Game} */
  play: (place, cell) => change(place, "web_play", cell),
  /** @type {(place: Place) => Game} */
  undo: (place) => change(place, "ttt_session_undo"),
  /** @type {(place: Place) => Game} */
  redo: (place) => change(place, "ttt_session_redo"),
  /** @type {(place: Place, count: number) => Game} */
  rewind: (place, count) => change(place, "ttt_session_rewind", count),
  /** @type {(place: Place, players: Players) => Game} */
  rematch: (place, players) => requests.seat(change(place, "ttt_session_restart"), players),
  /** @type {(place: Place, cell: number) => {text: string}} */
  refusal: (place, cell) => withGame(place, (session) => call("web_refusal", session, cell)),

  /** @type {(place: Place) => Game} */
  reply: (place) => change(place, "web_reply"),
  /** @type {(place: Place) => Hint} */
  hint: (place) => withGame(place, (session) => call("web_hint", session)),
  /** @type {(place: Place) => (Value | null)[]} */
  values: (place) => withGame(place, (session) => call("web_values", session)),
  /** @type {(place: Place) => Review} */
  review: (place) => withGame(place, (session) => call("web_review", session)),
};
