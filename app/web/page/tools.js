// The buttons that act on the game, and their keys.
import { byId, enable, onPress, set } from "./dom.js";
import { download } from "./keeping.js";
import { personToMove } from "./players.js";
import { LINK_COPIED, LINK_NOT_COPIED } from "./words.js";

/** @import { Controller } from "./controller.js" */
/** @import { Options, State } from "./types.js" */

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement)
    return;
  for (const button of document.querySelectorAll("button[aria-keyshortcuts]")) {
    const key = button.getAttribute("aria-keyshortcuts")?.toLowerCase();
    if (key === event.key.toLowerCase() && !button.closest("[hidden]"))
      /** @type {HTMLElement} */ (button).click();
  }
}

/**
 * @param {Controller} controller
 * @param {Options} options
 * @param {(text: string) => void} notify
 */
function setUpFiles(controller, { maxFile }, notify) {
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  onPress("save", () => download(controller.state.game));
  onPress("open", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) controller.openFile(chooser.files[0], maxFile);
    chooser.value = ""; // or the same file could not be chosen twice running
  });
  onPress("copy", async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      notify(LINK_COPIED);
    } catch {
      notify(LINK_NOT_COPIED);
    }
  });
}

/**
 * Connects the buttons, and returns the function that brings them up to date.
 * @param {Controller} controller
 * @param {Options} options
 * @param {(text: string) => void} notify
 */
export function setUpTools(controller, options, notify) {
  onPress("undo", () => controller.undo());
  onPress("redo", () => controller.redo());
  onPress("hint", () => controller.hint());
  onPress("values", () => controller.toggleValues());
  onPress("new", () => controller.newGame());
  setUpFiles(controller, options, notify);
  document.addEventListener("keydown", pressShortcut);

  /** @param {State} state */
  return ({ game, showValues }) => {
    const over = game.status !== "N";
    enable("undo", game.canUndo);
    enable("redo", game.canRedo);
    enable("hint", personToMove(game));
    enable("open-review", game.moves.length > 0);
    set(byId("values"), { "aria-pressed": showValues });
    byId("new").classList.toggle("primary", over);
    byId("new").textContent = over ? "Play again" : "New game";
  };
}
