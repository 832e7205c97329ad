// One algorithm's search, replayed on a board from the engine's trace.

/** @import { Board, Traced } from "./types.js" */
import { BoardView } from "./board-view.js";
import { find, make } from "./dom.js";
import { ask } from "./engine.js";
import { cellIndex, starter } from "./puzzles.js";

/** How many moves are fetched at a time. */
const STRETCH = 5000;
/** Skipping shows its progress after ever longer leaps. Past the last, it goes on only while they are quick. */
const [FIRST_LEAP, LAST_LEAP, QUICK_MS] = [250_000, 16_000_000, 1000];

/** @type {Record<string, string>} */
const VERBS = { try: "Tries", reject: "Rejects", place: "Places", undo: "Takes back" };

export class Lane {
  /** The moves fetched and not yet made, the next one last. @type {Traced["moves"]} */
  #waiting = [];
  #fetchedAll = false;
  /** How many skips are under way: one that is cancelled may end after the next has begun. */
  #skipping = 0;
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
    this.menu.append(...starter.algorithms.map(({ name, title }) => make("option", { value: name, selected: name === algorithm }, title)));
  }

  get title() {
    return this.menu.selectedOptions[0].text;
  }

  get doing() {
    const { move = "", cell, digit = 0, forced } = this.#last ?? {};
    if (this.isFinished) return this.#grid.includes(0) ? "Found no solution" : "Solved it";
    if (this.#skipping) return "Searching…";
    if (!cell) return this.made > 0 ? "Still no end in sight" : "Ready";
    return `${forced && move === "place" ? "Deduces" : VERBS[move]} ${this.view.board.symbols[digit - 1]} in ${cell}`;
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
    find(".method", this.element).textContent = starter.algorithms[this.menu.selectedIndex].text;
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
    this.#skipping += 1;
    try {
      for (let goesOn = true; goesOn && !this.isFinished; ) {
        this.paint();
        const started = performance.now();
        const { made, nodes, backtracks, grid, finished } = await this.#trace(Math.max(FIRST_LEAP, 4 * this.made), 0, signal);
        [this.made, this.nodes, this.backtracks] = [made, nodes, backtracks];
        [this.#waiting, this.#fetchedAll, this.#last, this.#grid] = [[], finished, undefined, grid];
        this.#forced.clear();
        goesOn = made < LAST_LEAP || performance.now() - started < QUICK_MS;
      }
    } finally {
      this.#skipping -= 1;
      this.paint();
    }
  }

  paint() {
    const { board } = this.view;
    const { move, cell, digit } = this.#last ?? {};
    const current = cell ? cellIndex(board, cell) : -1;
    this.view.paintGrid(this.#grid, (i) => {
      if (i === current) return { digit, flag: move === "reject" || move === "undo" ? "wrong" : "suspect" };
      return this.#grid[i] && this.#forced.has(i) ? { flag: "forced" } : {};
    });
    for (const figure of /** @type {const} */ (["made", "nodes", "backtracks"])) {
      find(`[data-figure="${figure}"]`, this.element).textContent = this[figure].toLocaleString("en");
    }
    find(".doing", this.element).textContent = this.doing;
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
