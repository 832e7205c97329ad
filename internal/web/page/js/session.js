// A game being played in this tab, with its clock and its save.

/** @import { Board, Save, Shared } from "./types.js" */
import { notify } from "./dom.js";
import { Game } from "./game.js";
import { openPuzzle } from "./puzzles.js";
import * as saves from "./saves.js";
import { fits } from "./validate.js";

/** Each tab remembers its own game. */
const CURRENT = "nonet.current";

export class Session {
  /** When the clock last started, if it is running. @type {number | undefined} */
  #since;
  /** Whether storage has refused the game as it stands. */
  unsaved = false;

  /**
   * @param {Board} board
   * @param {Partial<Save> & {title: string}} save
   */
  constructor(board, { id = saves.newID(), revision = "", title, cells, undo = [], redo = [], seconds = 0, solved = false }) {
    if (cells && !fits(board, cells, [...undo, ...redo])) throw new Error("this game is damaged: its entries do not fit its puzzle");
    this.game = new Game(board, cells, undo, redo);
    this.id = id;
    this.revision = revision;
    this.title = title;
    this.solved = solved;
    this.banked = seconds;
  }

  /** @param {Shared | Save} save */
  static async open(save) {
    return new Session(await openPuzzle(save.puzzle), save);
  }

  /** Returns this tab's game or else the latest unfinished one, and reports any that cannot be read. */
  static async resume() {
    const all = saves.list();
    const own = all.find(({ id }) => id === sessionStorage.getItem(CURRENT));
    const save = own && !("fault" in own) ? own : all.find((other) => !("fault" in other) && !other.solved);
    const faulty = all.find((other) => "fault" in other);
    if (faulty) notify(`A saved game ${faulty.fault}. The others are safe, and you can delete it under Saved games.`);
    return save && !("fault" in save) ? Session.open(save) : undefined;
  }

  get seconds() {
    return this.banked + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** @param {boolean} running */
  runClock(running) {
    this.banked = this.seconds;
    this.#since = running ? performance.now() : undefined;
  }

  /** Saves a move. If another tab has played on, the two games part ways. */
  saveMove() {
    this.#store(() => {
      if (saves.isStale(this.#save)) this.id = saves.newID();
      const revision = saves.newID();
      saves.write({ ...this.#save, revision });
      this.revision = revision;
      sessionStorage.setItem(CURRENT, this.id);
      this.unsaved = false;
    });
  }

  /** Saves the time, which is never worth overwriting another tab's move or reviving a deleted game for. */
  saveClock() {
    if (this.unsaved) return this.saveMove();
    return this.#store(() => {
      const stored = saves.read(this.id);
      if (!stored || "fault" in stored || stored.revision !== this.revision) return;
      this.banked += Math.max(0, stored.seconds - this.seconds); // the time spent in another tab
      saves.write(this.#save);
    });
  }

  /** Makes this the tab's game. */
  begin() {
    if (this.revision === "") this.saveMove();
    else this.#store(() => sessionStorage.setItem(CURRENT, this.id));
  }

  /** Leaves the game. One that was never touched is not worth keeping. */
  end() {
    this.runClock(false);
    const { cells, past, future } = this.game;
    const untouched = past.length + future.length === 0 && cells.every((cell) => Object.keys(cell).length === 0);
    this.#store(() => (untouched && !saves.isStale(this.#save) ? saves.remove(this.id) : this.saveClock()));
  }

  /** @returns {Save} */
  get #save() {
    const { id, revision, title, solved, game } = this;
    return {
      id, revision, title, solved, puzzle: game.board.puzzle, updated: Date.now(), seconds: Math.floor(this.seconds),
      cells: game.cells, undo: game.past, redo: game.future,
    };
  }

  /** @param {() => void} action */
  #store(action) {
    try {
      action();
    } catch {
      if (!this.unsaved) notify("This game cannot be saved: the browser's storage is full or turned off. Delete some saved games, or keep a share link.");
      this.unsaved = true;
    }
  }
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
