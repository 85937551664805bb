// What each action does to the state.
//
// There are two engines. The referee makes the player's changes, which are quick, strictly one
// after another. The thinker makes the searches, and is cancelled whenever the game changes.
import { Engine } from "./engine.js";
import { linkTo, readLink, recall } from "./keeping.js";
import { HUMAN, humanSides, nearSide, paused, personToMove, seating } from "./players.js";
import { carry, NO_SCORE } from "./score.js";
import * as words from "./words.js";

/** @import { Game, Players, Side, Size, State } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} show
 * @property {(busy: boolean) => void} setBusy whether any answer is still to come
 * @property {(text: string, bringBack?: () => void) => void} notify "" takes the notice away
 */

/** Milliseconds between the moves of two computers, so that they can be followed. */
const WATCHING_PACE = 600;

/** An unfinished game of this many moves is worth offering back when it is replaced. */
const LONG_GAME = 10;

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(error: unknown) => string} */
const cause = (error) => (error instanceof Error ? error.message : `${error}`);

export class Controller {
  #referee;
  #listener;
  #thinker = new Engine();
  #queue = Promise.resolve();
  #queued = 0;
  /** Counts the cancellations, so that an answer can tell that it is late. */
  #epoch = 0;
  /** @type {State} */
  state;

  /**
   * @param {Engine} referee
   * @param {Game} game the one to start with, unless an earlier one can be found
   * @param {Listener} listener
   */
  constructor(referee, game, listener) {
    this.#referee = referee;
    this.#listener = listener;
    const advice = { values: null, hint: null, review: null, step: 0 };
    this.state = { game, score: NO_SCORE, showValues: false, ...advice };
  }

  /**
   * Takes up the game in `link`, or else the stored one.
   * @param {string} link
   */
  start(link) {
    this.#run(async () => {
      try {
        const { place, address, ...settings } = recall() ?? { place: this.state.game, address: "" };
        Object.assign(this.state, settings, { game: await this.#referee.ask("resume", place) });
        if (link === address) link = ""; // the address can lag behind the stored game
      } catch {
        this.#listener.notify(words.STORAGE_DAMAGED);
      }
      if (!(await this.#follow(this.state.game, link))) this.#adopt(this.state.game);
    });
  }

  /**
   * A press that the board has overtaken, such as the second of a double click, is dropped.
   * @param {number} cell
   */
  play(cell) {
    const { columns } = this.state.game;
    this.#act(async (game) => {
      const stillThere = game.columns === columns && game.marks[cell] === " ";
      if (stillThere && personToMove(game) && !this.state.review)
        this.#moved(await this.#referee.ask("play", game, cell));
    });
  }

  undo() {
    this.#act(async (game) => this.#adopt(await this.#referee.ask("undo", game)));
  }

  redo() {
    this.#act(async (game) => this.#adopt(await this.#referee.ask("redo", game)));
  }

  newGame() {
    this.#act(async (game) => this.#replace(await this.#referee.ask("restart", game)));
  }

  /** @param {Partial<Size>} size what is to change */
  resize(size) {
    this.#act((game) => this.#begin({ ...game, win: 0, ...size }, game.players));
  }

  /** @param {Side} side */
  takeSide(side) {
    this.#act(async (game) => {
      const { X, O } = game.players;
      if (game.players[side] !== HUMAN) await this.#begin(game, seating(side, O === HUMAN ? X : O));
    });
  }

  /**
   * The new opponent takes over a game in progress.
   * @param {string} opponent
   */
  faceOpponent(opponent) {
    this.#act(async (game) => {
      const players = seating(nearSide(game.players), opponent);
      if (game.status !== "N") return this.#begin(game, players);
      const next = await this.#referee.ask("seat", game, players);
      this.#adopt(next, carry(this.state.score, game, next));
    });
  }

  /** @param {string} link */
  openLink(link) {
    this.#act((game) => this.#follow(game, link));
  }

  /**
   * @param {File} file
   * @param {number} limit one byte more is read, which is enough for the library to refuse it
   */
  openFile(file, limit) {
    this.#act(async (game) => {
      try {
        const bytes = new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
        const reading = await this.#referee.ask("open", game, bytes);
        this.#replace(reading.game, words.remarksOn(reading));
      } catch (error) {
        this.#listener.notify(words.cannotOpen(`“${file.name}”`, cause(error)));
      }
    });
  }

  hint() {
    this.#act((game) => {
      if (!personToMove(game) || this.state.hint || this.state.review) return;
      this.#advise("hint", this.#thinker.ask("hint", game));
    });
  }

  toggleValues() {
    this.#act(() => {
      this.state.showValues = !this.state.showValues;
      this.#findValues();
    });
  }

  openReview() {
    this.#act((game) => {
      if (game.moves.length === 0) return;
      this.#cancel();
      this.#advise("review", this.#thinker.ask("review", game), ({ moves, turningPoint }) => {
        const firstJudged = moves.findIndex(({ verdict }) => verdict !== "unknown");
        this.state.step = turningPoint >= 0 ? turningPoint : Math.max(firstJudged, 0);
      });
    });
  }

  /** @param {(step: number) => number} choose the move to show, given the one that is shown */
  stepReview(choose) {
    this.#act((game) => {
      this.state.step = Math.max(0, Math.min(choose(this.state.step), game.moves.length - 1));
    });
  }

  closeReview() {
    this.#act((game) => this.#adopt(game));
  }

  /** Goes back to a person's turn: before their move, or after the computer's if play went on. */
  tryAgain() {
    this.#act(async (game) => {
      const { review, step } = this.state;
      if (!review || review === "pending") return;
      let count = step;
      if (game.players[review.moves[step].player] !== HUMAN && humanSides(game.players).length)
        count += game.status !== "N" && step === game.moves.length - 1 ? -1 : 1;
      this.#adopt(await this.#referee.ask("rewind", game, count));
    });
  }

  /**
   * Runs a task once those before it are done, on the game as it is then.
   * @param {(game: Game) => unknown} task
   */
  #run(task) {
    this.#queued++;
    this.#listener.setBusy(true);
    this.#queue = this.#queue.then(async () => {
      try {
        await task(this.state.game);
      } catch (error) {
        this.#listener.notify(words.failed(cause(error)));
      }
      this.#queued--;
      this.#listener.setBusy(this.#queued > 0 || this.#thinker.busy);
      this.#listener.show(this.state);
    });
  }

  /**
   * Runs a task for the player, who has by now seen the last notice.
   * @param {(game: Game) => unknown} task
   */
  #act(task) {
    this.#listener.notify("");
    this.#run(task);
  }

  /**
   * Uses the thinker's answer, unless the game has moved on by the time that its turn comes.
   * @template T
   * @param {Promise<T>} search
   * @param {(answer: T) => unknown} use
   * @param {() => void} [giveUp] called if the search fails
   */
  #whenAnswered(search, use, giveUp) {
    const epoch = this.#epoch;
    /** @param {unknown} error */
    const fail = (error) => {
      giveUp?.();
      throw error;
    };
    const finish = () => this.#run(() => epoch === this.#epoch && search.then(use, fail));
    search.then(finish, finish);
  }

  /**
   * @template {"hint" | "values" | "review"} Kind
   * @template {State[Kind]} Answer
   * @param {Kind} kind
   * @param {Promise<Answer>} search
   * @param {(answer: Answer) => void} [then]
   */
  #advise(kind, search, then) {
    /** @param {Answer | "pending" | null} advice */
    const keep = (advice) => Object.assign(this.state, { [kind]: advice });
    keep("pending");
    /** @param {Answer} answer */
    const use = (answer) => {
      keep(answer);
      then?.(answer);
    };
    this.#whenAnswered(search, use, () => keep(null));
  }

  #findValues() {
    const { game, showValues, values, review } = this.state;
    if (showValues && !values && !review && personToMove(game))
      this.#advise("values", this.#thinker.ask("values", game));
  }

  #cancel() {
    this.#epoch++;
    this.#thinker.cancel();
    Object.assign(this.state, { values: null, hint: null, review: null });
  }

  /**
   * Makes `game` the present one, and starts the search that it calls for.
   * @param {Game} game
   */
  #adopt(game, score = this.state.score) {
    this.#cancel();
    Object.assign(this.state, { game, score });
    this.#findValues();
    if (!game.computerToMove || paused(game)) return;
    let reply = this.#thinker.ask("reply", game);
    if (humanSides(game.players).length === 0) {
      const pause = new Promise((resolve) => setTimeout(resolve, WATCHING_PACE));
      reply = Promise.all([reply, pause]).then(([next]) => next);
    }
    this.#whenAnswered(reply, (next) => this.#moved(next));
  }

  /** @param {Game} game one move on, which makes it count for the score */
  #moved(game) {
    this.#adopt(game, { ...this.state.score, live: true });
  }

  /**
   * Leaves the present game for another.
   * @param {Game} next
   */
  #replace(next, remark = "") {
    const { game, score } = this.state;
    this.#adopt(next, carry(score, game, next));
    if (game.status === "N" && game.moves.length >= LONG_GAME) {
      const bringBack = () => this.#act(() => this.#adopt(game, score));
      this.#listener.notify(`${remark} ${words.GAME_LEFT}`.trim(), bringBack);
    } else if (remark) {
      this.#listener.notify(remark);
    }
  }

  /**
   * @param {Size} size
   * @param {Players} players
   */
  async #begin(size, players) {
    this.#replace(await this.#referee.ask("start", size, players, freshSeed()));
  }

  /**
   * Opens a link, and tells whether that changed the game.
   * @param {Game} game
   * @param {string} link
   */
  async #follow(game, link) {
    if (link === "" || link === linkTo(game)) return false;
    try {
      this.#replace((await this.#referee.ask("open", game, readLink(link))).game);
      return true;
    } catch (error) {
      this.#listener.notify(words.cannotOpen("That link", cause(error)));
      return false;
    }
  }
}
