// One algorithm's search, replayed on a board from the engine's trace.

/** @import { Board, Traced } from "./types.js" */
import { BoardView } from "./board-view.js";
import { find, make } from "./dom.js";
import { ask } from "./engine.js";
import { cellIndex, starter } from "./puzzles.js";

/** How many moves are fetched at a time. */
const STRETCH = 5000;

/** @type {Record<string, string>} */
const VERBS = { try: "tries", reject: "rejects", place: "places", undo: "takes back" };

export class Lane {
  /** The moves fetched and not yet made, the next one last. @type {Traced["moves"]} */
  #waiting = [];
  #fetchedAll = false;
  /** @type {Traced["moves"][number] | undefined} */
  #last;
  /** @type {Set<number>} */
  #forced = new Set();
  /** @type {number[]} */
  #grid = [];
  made = 0;
  nodes = 0;
  backtracks = 0;

  /**
   * @param {HTMLElement} element
   * @param {string} algorithm
   */
  constructor(element, algorithm) {
    this.element = element;
    element.append(/** @type {HTMLTemplateElement} */ (find("#lane")).content.cloneNode(true));
    this.view = new BoardView(find(".board", element), `${element.ariaLabel}: its grid`);
    this.menu = /** @type {HTMLSelectElement} */ (find("select", element));
    this.menu.append(...starter.algorithms.map(({ name }) => make("option", { selected: name === algorithm }, name)));
  }

  get isFinished() {
    return this.#fetchedAll && this.#waiting.length === 0;
  }

  /** @param {Board} board */
  reset(board) {
    [this.made, this.nodes, this.backtracks] = [0, 0, 0];
    [this.#waiting, this.#fetchedAll, this.#last, this.#grid] = [[], false, undefined, [...board.givens]];
    this.#forced.clear();
    this.view.show(board);
    find(".method", this.element).textContent = starter.algorithms.find(({ name }) => name === this.menu.value)?.text ?? "";
    this.paint();
  }

  /**
   * Makes sure that some moves are waiting, unless the search ends first.
   * @param {number} count
   * @param {AbortSignal} signal
   */
  async prepare(count, signal) {
    if (this.#fetchedAll || this.#waiting.length >= count) return;
    const { moves, finished } = await this.#trace(this.made + this.#waiting.length, STRETCH, signal);
    this.#waiting = [...moves.reverse(), ...this.#waiting];
    this.#fetchedAll = finished;
  }

  /** @param {number} count */
  advance(count) {
    for (const move of this.#waiting.splice(-count).reverse()) {
      this.made += 1;
      this.#last = move;
      if (!move.cell || !move.digit) continue;
      const index = cellIndex(this.view.board, move.cell);
      if (move.move === "place") {
        this.#grid[index] = move.digit;
        this.#forced[move.forced ? "add" : "delete"](index);
        this.nodes += Number(!move.forced);
      } else if (move.move === "undo") {
        this.#grid[index] = 0;
        this.backtracks += Number(!move.forced);
      }
    }
    this.paint();
  }

  /** @param {AbortSignal} signal */
  async skipToEnd(signal) {
    const { made, nodes, backtracks, grid } = await this.#trace(Number.MAX_SAFE_INTEGER, 0, signal);
    [this.made, this.nodes, this.backtracks] = [made, nodes, backtracks];
    [this.#waiting, this.#fetchedAll, this.#last, this.#grid] = [[], true, undefined, grid];
    this.#forced.clear();
    this.paint();
  }

  paint() {
    const { board } = this.view;
    const { move = "", cell, digit = 0, forced } = this.#last ?? {};
    const current = cell ? cellIndex(board, cell) : -1;
    this.view.paintGrid(this.#grid, (i) => {
      if (i === current) return { digit, flag: move === "reject" || move === "undo" ? "wrong" : "suspect" };
      return this.#grid[i] && this.#forced.has(i) ? { flag: "forced" } : {};
    });
    for (const figure of /** @type {const} */ (["made", "nodes", "backtracks"])) {
      find(`[data-figure="${figure}"]`, this.element).textContent = this[figure].toLocaleString("en");
    }
    const doing = cell ? `${forced && move === "place" ? "deduces" : VERBS[move]} ${board.symbols[digit - 1]} in ${cell}` : "is ready";
    const ending = this.#grid.includes(0) ? "found no solution" : "has solved it";
    find(".doing", this.element).textContent = `${this.menu.value} ${this.isFinished ? ending : doing}`;
    this.element.classList.toggle("finished", this.isFinished);
  }

  /**
   * @param {number} skip
   * @param {number} limit
   * @param {AbortSignal} signal
   */
  #trace(skip, limit, signal) {
    return ask("trace", { puzzle: this.view.board.puzzle, algorithm: this.menu.value, skip, limit }, signal);
  }
}
