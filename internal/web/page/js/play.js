// The Play screen.

/** @import { Game } from "./game.js" */
/** @import { Board, Listing, Save, Shared, View } from "./types.js" */
import { COLOURS } from "./cell.js";
import { Controls } from "./controls.js";
import { announce, attempt, describe, find, Latest, notify, onClick, reveal } from "./dom.js";
import { ask } from "./engine.js";
import { Hints } from "./hints.js";
import { showLibrary } from "./library.js";
import { chooseGame, firstGame } from "./new-game.js";
import { acceptPictures } from "./picture.js";
import { isClassicLine, preamble, starter } from "./puzzles.js";
import { clockText, games, Session } from "./session.js";
import { isOn } from "./settings.js";
import { share } from "./share.js";

const RETRY_MS = 2000;

const screen = find("#play");
const finishCheck = new Latest();
/** What stands in until a game begins. It takes no moves. */
const blank = new Session(starter.board, { title: "" });
let session = blank;
/** Whether a full grid waits for the engine's word, which stops the clock. */
let judging = false;

const controls = new Controls(screen, {
  enter: (mode, cells, digit) => (mode !== "colour" || digit <= COLOURS.length) && change((game) => game.enter(mode, cells, digit)),
  erase: (mode, cells) => change((game) => game.erase(mode, cells)),
  undo: () => change(() => session.undo()),
  redo: () => change((game) => game.redo()),
  shortcuts: { H: hint, N: toggleAutoNotes, P: () => pause(!session.paused), Escape: () => (hints.isOpen ? hints.close() : controls.selection.select([])) },
});
const hints = new Hints(controls, (coached) => change((game) => game.follow(coached)));

/**
 * Makes a move, and reports whether it changed anything. A finished game takes none.
 * @param {(game: Game) => boolean} move
 */
function change(move) {
  session.game.cleans = isOn("clean");
  if (session.paused || session.solved || session === blank || !move(session.game)) return false;
  record();
  return true;
}

function restart() {
  if (session === blank) return;
  session.restart();
  record();
  focusGame();
}

function record() {
  hints.close();
  paint();
  session.slot.save();
  void attempt(checkFinish);
}

async function checkFinish() {
  const signal = finishCheck.start();
  judging = session.game.isFull && !session.solved;
  if (!judging) return;
  tick();
  const solved = await obeysRules(session.game, signal);
  signal.throwIfAborted();
  judging = false;
  if (!solved) {
    notify("The grid is full, but it breaks a rule. A hint will show where.");
    return;
  }
  session.solved = true;
  session.paused = false;
  find("#notice").hidden = true;
  controls.selection.select([]);
  paint();
  session.slot.save();
  announce(`Solved in ${clockText(session.seconds)}`);
}

/**
 * Judges a full grid without repeats, and keeps asking until the engine answers.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function obeysRules({ board, progress }, signal) {
  if (isClassicLine(board.puzzle)) return true;
  for (let tries = 0; ; tries++) {
    try {
      return (await ask("coach", { puzzle: board.puzzle, entries: progress.entries }, signal)).verdict === "solved";
    } catch (error) {
      signal.throwIfAborted();
      if (tries === 0) notify(`${describe(error)} The clock has stopped, and your grid will be checked as soon as it can be.`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * 1.5 ** tries));
    }
  }
}

function hint() {
  return session.paused || session.solved || hints.advance(session.game);
}

function toggleAutoNotes() {
  change((game) => game.setAutoNotes(!game.hasAutoNotes));
}

/** @param {boolean} wanted */
function pause(wanted) {
  session.paused = wanted && !session.solved;
  hints.close();
  paint();
  session.saveClock();
  focusGame();
}

function paint() {
  const { game, solved, paused } = session;
  controls.paint(game.faces);
  screen.classList.toggle("paused", paused);
  screen.classList.toggle("solved", solved);
  find("#pause").ariaPressed = String(paused);
  find("#auto-notes").ariaPressed = String(game.hasAutoNotes);
  find("#undo").ariaDisabled = String(solved || game.past.length === 0);
  find("#redo").ariaDisabled = String(solved || game.future.length === 0);
  reveal(find("#solved-card"), solved, controls.selection);
  tick();
}

function tick() {
  session.runClock(session !== blank && !session.paused && !session.solved && !judging && !screen.hidden && !document.hidden);
  find("#unsaved").hidden = !session.slot.unsaved;
  find("#clock").textContent = find("#solved-time").textContent = clockText(session.seconds);
}

/** @param {Session} next */
function show(next) {
  hints.close();
  session = next;
  const { board } = next.game;
  find("#game-title").textContent = next.title;
  find("#game-rules").textContent = preamble(board);
  find("#hint-key").textContent = board.symbols.includes("H") ? "Alt+H" : "H";
  controls.show(board);
  paint();
  void attempt(checkFinish);
}

/**
 * Changes to another game, unless the user would rather keep one that is not saved. Reports whether it did.
 * @param {Session} next
 */
async function begin(next) {
  if (session !== blank) session.saveClock();
  if (!(await session.slot.release())) return false;
  const isChosen = session !== blank;
  next.slot.begin();
  show(next);
  controls.selection.reset();
  if (isChosen) focusGame();
  return true;
}

/** @param {Shared | Save} game */
export async function playGame(game) {
  return begin(await Session.open(game));
}

/** Hands the keyboard to the game. */
function focusGame() {
  (session.paused ? find("#resume") : controls.selection).focus();
}

/** @param {Board} board which may hold a game in progress */
export function playBoard(board) {
  return begin(new Session(board, { title: board.document.title ?? "Your puzzle" }));
}

/** Returns the game in Play. If there is none yet, that is this tab's save, the latest unfinished one, or a first game. */
export async function currentGame() {
  await attempt(async () => {
    const save = session === blank && games.resume(({ solved }) => !solved);
    const resumed = save && (await Session.open(save));
    if (resumed && session === blank) await begin(resumed);
  });
  if (session === blank) await playGame(firstGame());
  return session.game;
}

/** @type {Listing<Save>} */
const listing = {
  summary: ({ solved, cells, seconds }) => `${solved ? "Solved" : `${cells.filter((cell) => cell.digit).length} entered`} · ${clockText(seconds)}`,
  preview: async (save) => (await Session.open(save)).game,
  open: playGame,
};

/** @type {View} */
export const play = {
  async enter() {
    await currentGame();
    if (document.activeElement === screen) focusGame();
    tick();
  },
  leave() {
    tick();
    if (session !== blank) session.saveClock();
  },
  press: (event) => controls.press(event),
};

onClick("#undo", controls.actions.undo);
onClick("#redo", controls.actions.redo);
onClick("#auto-notes", toggleAutoNotes);
onClick("#clean-notes", () => change((game) => game.cleanNotes()));
onClick("#restart", restart);
onClick("#hint", hint);
onClick("#hint-next", hint);
onClick("#hint-close", () => hints.close());
onClick("#pause", () => pause(!session.paused));
onClick("#resume", () => pause(false));
onClick("#open-new-game", () => chooseGame(playGame));
onClick("#play-another", () => chooseGame(playGame));
acceptPictures("play", playBoard);
onClick("#open-library", () => showLibrary(session.slot, listing));
onClick("#open-share", () => {
  const { title, game, seconds } = session;
  return share({ title, puzzle: game.board.puzzle, cells: game.cells, seconds: Math.floor(seconds) });
});
onClick("#digit-first", () => {
  const toggle = find("#digit-first");
  toggle.ariaPressed = String(toggle.ariaPressed !== "true");
  controls.setDigitFirst(toggle.ariaPressed === "true");
});

// A game open in two tabs is one game: each shows the other's moves, and neither can delete it.
games.watch((id) => attempt(() => {
  const { slot, game } = session;
  if (id !== slot.id) return;
  const save = games.read(id);
  if (!save) slot.save();
  else if (!("fault" in save) && save.revision !== slot.revision) show(new Session(game.board, save));
}));
addEventListener("beforeunload", (event) => session.slot.unsaved && session.game.past.length > 0 && event.preventDefault());
document.addEventListener("visibilitychange", () => play.leave?.());
setInterval(tick, 250);
