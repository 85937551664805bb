// Starts the page: every action goes to the controller, and every new state to the views.
import { Board } from "./board.js";
import { Controller, freshSeed } from "./controller.js";
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { showLink, store } from "./keeping.js";
import { seating } from "./players.js";
import { setUpReview } from "./review.js";
import { setUp } from "./setup.js";
import { setUpNotices, setUpTalk } from "./talk.js";
import { setUpTools } from "./tools.js";
import { cannotStart, STORAGE_BLOCKED } from "./words.js";

/** @import { State } from "./types.js" */

const FIRST_BOARD = { rows: 3, columns: 3, win: 3 };
const FIRST_PLAYERS = seating("X", "medium");

/** @type {Board | undefined} */
let board;
const focusBoard = () => board?.focus();
const notify = setUpNotices(focusBoard);

let storageWorks = true;

/** @param {State} state */
function keep(state) {
  showLink(state.game);
  const stored = store(state);
  if (storageWorks && !stored) notify(`${byId("notice-text").textContent} ${STORAGE_BLOCKED}`);
  storageWorks = stored;
}

async function start() {
  const referee = new Engine();
  const [options, game] = await Promise.all([
    referee.ask("options"),
    referee.ask("start", FIRST_BOARD, FIRST_PLAYERS, freshSeed()),
  ]);
  const controller = new Controller(referee, game, {
    notify,
    setBusy: (busy) => (document.body.dataset.busy = `${busy}`),
    show(state) {
      byId("stage").hidden = byId("panel").hidden = false;
      board?.show(state);
      showSetup(state.game);
      for (const view of views) view(state);
    },
  });
  board = new Board((cell) => controller.play(cell));
  const showSetup = setUp(controller, options);
  const views = [
    setUpTools(controller, options, notify),
    setUpReview(controller, focusBoard),
    setUpTalk(),
    keep,
  ];
  controller.start(location.hash);
  addEventListener("hashchange", (event) => controller.openLink(new URL(event.newURL).hash));
}

start().catch((error) => notify(cannotStart(error.message)));
