// The review's controls, which take the place of the tools while it is open.
import { byId, drawing, enable, html, onPress, set } from "./dom.js";
import { moveTitle } from "./words.js";

/** @import { Controller } from "./controller.js" */
/** @import { ReviewMove, State } from "./types.js" */

/** @type {Record<string, string>} so that colour is never the only sign */
const SIGNS = { mistake: "!", slow: "~" };

/**
 * Makes the controls, and returns the function that brings them up to date.
 * @param {Controller} controller
 * @param {() => void} onClose takes the focus, if the review had it
 */
export function setUpReview(controller, onClose) {
  const [panel, tools, steps] = [byId("review"), byId("tools"), byId("steps")];
  /** @type {State["review"]} */
  let shown = null;

  /** @param {number} change */
  const stepBy = (change) => controller.stepReview((step) => step + change);
  onPress("open-review", () => controller.openReview());
  onPress("close-review", () => controller.closeReview());
  onPress("try-again", () => controller.tryAgain());
  onPress("earlier", () => stepBy(-1));
  onPress("later", () => stepBy(1));
  panel.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (change && !event.altKey && !event.metaKey) stepBy(change);
  });

  /** @type {(move: ReviewMove, index: number) => HTMLElement} */
  function stepButton(move, index) {
    const { player, verdict } = move;
    const label = { "aria-label": moveTitle(index, move), "data-sign": SIGNS[verdict] ?? "" };
    const button = html("button", label, drawing(player));
    button.addEventListener("click", () => controller.stepReview(() => index));
    return set(button, { "data-side": player, "data-verdict": verdict });
  }

  /** @param {boolean} open */
  function swap(open) {
    const focused = panel.contains(document.activeElement);
    panel.hidden = !open;
    tools.hidden = byId("setup").hidden = open;
    if (open) byId("later").focus({ preventScroll: true });
    else if (focused) onClose();
  }

  /** @param {State} state */
  return ({ review, step }) => {
    const ready = review && review !== "pending" ? review : { moves: [], summary: "" };
    if (review !== shown) {
      if (!review || !shown) swap(Boolean(review));
      steps.replaceChildren(...ready.moves.map(stepButton));
      byId("summary").textContent = ready.summary;
      shown = review;
    }
    const following = steps.contains(document.activeElement);
    steps.querySelectorAll("button").forEach((button, index) => {
      set(button, { "aria-current": index === step, tabindex: index === step ? 0 : -1 });
      if (following && index === step) button.focus();
    });
    enable("earlier", step > 0 && ready.moves.length > 0);
    enable("later", step < ready.moves.length - 1);
    enable("try-again", ready.moves.length > 0);
  };
}
