// A game being played in this tab, with its clock and its save.

/** @import { Board, Move, Save, Shared } from "./types.js" */
import { Game } from "./game.js";
import { openPuzzle } from "./puzzles.js";
import { Shelf, Slot } from "./saves.js";
import { fits, isSave } from "./validate.js";

/** How much of a running clock may be lost with the browser. */
const UNSAVED_SECONDS = 3;

export const games = new Shelf("game", "nonet.current", isSave);

export class Session {
  /** When the clock last started, if it is running. @type {number | undefined} */
  #since;
  #savedSeconds;
  /** The time that each fresh start took off the clock, which undoing it gives back. @type {WeakMap<Move, number>} */
  #forgone = new WeakMap();

  /**
   * @param {Board} board
   * @param {Partial<Save> & {title: string}} save
   */
  constructor(board, save) {
    const { title, cells, undo = [], redo = [], seconds = 0, solved = false, paused = false } = save;
    if (cells && !fits(board, cells, [...undo, ...redo])) throw new Error("this game is damaged: its entries do not fit its puzzle");
    this.game = new Game(board, cells, undo, redo);
    this.title = title;
    this.solved = solved;
    this.paused = paused;
    this.banked = this.#savedSeconds = seconds;
    /** @type {Slot<Save>} */
    this.slot = new Slot(games, () => this.#content, save);
  }

  /** @param {Shared | Save} save */
  static async open(save) {
    return new Session(await openPuzzle(save.puzzle), save);
  }

  get seconds() {
    return this.banked + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** @param {boolean} running */
  runClock(running) {
    this.banked = this.seconds;
    this.#since = running ? performance.now() : undefined;
    if (this.banked - this.#savedSeconds >= UNSAVED_SECONDS) this.saveClock();
  }

  saveClock() {
    this.slot.touch((stored) => (this.banked += Math.max(0, stored.seconds - this.seconds))); // the time spent in another tab
    this.#savedSeconds = this.banked;
  }

  /** Clears the grid and the clock. */
  restart() {
    const { game, seconds } = this;
    if (game.restart()) this.#forgone.set(game.past[game.past.length - 1], seconds);
    this.banked -= seconds;
    this.#savedSeconds = 0;
    this.solved = this.paused = false;
  }

  undo() {
    const move = this.game.past[this.game.past.length - 1];
    this.banked += this.#forgone.get(move) ?? 0;
    this.#forgone.delete(move);
    return this.game.undo();
  }

  get #content() {
    const { title, solved, paused, game } = this;
    return {
      title, solved, paused, puzzle: game.board.puzzle, seconds: Math.max(0, Math.floor(this.seconds)),
      cells: game.cells, undo: game.past, redo: game.future,
    };
  }
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
