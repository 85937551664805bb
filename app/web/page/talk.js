// What the page tells the player: the score, the speech bubble, notices, and all of it aloud.
import { byId, drawing, html, onPress, set } from "./dom.js";
import { farSide, nearSide, playerName } from "./players.js";
import { total } from "./score.js";
import * as words from "./words.js";

/** @import { Side, State } from "./types.js" */

/** The lines that a screen reader can still go back to. */
const LOG_LENGTH = 20;

/** The face that gives advice. */
const COACH = "best";

/** @param {State} state */
function showScore({ game, score }) {
  const { near, far, ties } = total(score, game);
  const active = game.status === "N" ? game.turn : game.status;
  /** @type {(side: Side, wins: number) => HTMLElement} */
  const card = (side, wins) =>
    html(
      "p",
      { "data-side": side, "data-active": side === active },
      drawing(side),
      html("span", {}, playerName(game.players, side)),
      html("span", { class: "unseen" }, ` as ${side}: `),
      html("b", {}, `${wins}`),
    );
  byId("score").replaceChildren(
    card(nearSide(game.players), near),
    html("p", { class: "ties" }, html("span", {}, "Ties "), html("b", {}, `${ties}`)),
    card(farSide(game.players), far),
  );
}

/**
 * The coach names a cell by two numbers, which are easier to read as one token.
 * @param {string} text
 */
function withCellsSetOff(text) {
  return text.split(/(\d+ \d+)/).map((part, index) => (index % 2 ? html("b", {}, part) : part));
}

/** @param {State} state */
function showBubble(state) {
  const { game, hint, review } = state;
  const face = hint || review ? COACH : game.players[farSide(game.players)];
  const speaker = byId("speaker");
  if (speaker.dataset.face !== face)
    set(speaker, { "data-face": face }).replaceChildren(drawing(face));
  const thinking = review ? review === "pending" : game.computerToMove || hint === "pending";
  set(speaker, { "data-thinking": thinking });
  const [headline, detail] = words.speech(state);
  byId("headline").textContent = headline;
  byId("detail").replaceChildren(...withCellsSetOff(detail));
}

/**
 * What is new since `before`, as sentences.
 * @param {State | undefined} before
 * @param {State} state
 */
function news(before, state) {
  const { game, hint, values, review, step } = state;
  const [headline, detail] = words.speech(state);
  if (review) {
    if (review === before?.review) return step === before.step ? [] : [`${headline}.`, detail];
    return review === "pending" ? [detail] : [review.summary, `${headline}.`, detail];
  }
  if (game !== before?.game || before.review) {
    const line = game.winningLine.length > 0 ? [words.winningLine(game)] : [];
    return [...words.changes(before?.game, game), headline, ...line];
  }
  if (hint !== before.hint) return hint && hint !== "pending" ? [detail] : [];
  return values !== before.values && Array.isArray(values) && !hint ? [detail] : [];
}

/** Returns the function that tells each new state. */
export function setUpTalk() {
  const log = byId("spoken");
  /** @type {State | undefined} */
  let before;

  /** @param {State} state */
  return (state) => {
    if (state.game !== before?.game) showScore(state);
    showBubble(state);
    const sentences = news(before, state);
    if (sentences.length > 0) log.append(html("p", {}, sentences.join(" ")));
    if (log.childElementCount > LOG_LENGTH) log.firstElementChild?.remove();
    before = { ...state };
  };
}

/**
 * Returns the function that shows a notice, or with "" takes it away.
 * @param {() => void} onClose takes the focus from the notice's buttons
 */
export function setUpNotices(onClose) {
  /** @type {(() => void) | undefined} */
  let offered;

  /** @type {(text: string, bringBack?: () => void) => void} */
  function notify(text, bringBack) {
    if (byId("notice").contains(document.activeElement)) onClose();
    offered = bringBack;
    byId("notice-text").textContent = text;
    byId("bring-back").hidden = !bringBack;
    byId("dismiss").hidden = !text;
  }

  onPress("bring-back", () => offered?.());
  onPress("dismiss", () => notify(""));
  return notify;
}
