// The keys on the screen. They are buttons, so a phone's own keyboard stays shut.

/** @import { BoardView } from "./board-view.js" */
/** @import { Board } from "./types.js" */
import { COLOURS, paintCell } from "./cell.js";
import { icon, make } from "./dom.js";
import { cellName } from "./puzzles.js";

/** The most keys of 44 px that fit across a phone. */
const MOST_ACROSS = 7;
/** A board with more columns has the selected cell shown large, in the room of two keys by two. */
const MOST_LEGIBLE = 9;

export class Keypad {
  /** @type {HTMLButtonElement[]} */
  #keys = [];
  /** @type {string[]} */
  #symbols = [];
  #cellsPerDigit = 0;
  #lens = make("div", { className: "lens" });
  #caption = make("small");

  /**
   * @param {HTMLElement} element
   * @param {(digit: number, event: MouseEvent) => void} onKey is given 0 for the eraser
   */
  constructor(element, onKey) {
    this.element = element;
    this.onKey = onKey;
  }

  /** @param {Board} board */
  show({ symbols, each, columns }) {
    this.#symbols = symbols;
    this.#cellsPerDigit = each;
    const key = (/** @type {number} */ digit, /** @type {Node} */ face) =>
      make("button", { type: "button", className: "key", value: String(digit), onclick: (event) => this.onKey(digit, event) }, face);
    this.#keys = symbols.map((symbol, i) => key(i + 1, make("span", {}, symbol)));
    const eraser = Object.assign(key(0, icon("erase")), { ariaLabel: "Erase", title: "Erase (Delete)" });
    const loupe = columns > MOST_LEGIBLE ? [make("div", { className: "loupe", ariaHidden: "true" }, this.#lens, this.#caption)] : [];
    this.element.replaceChildren(...loupe, ...this.#keys, eraser);
    const places = symbols.length + 1 + 4 * loupe.length;
    const rows = Math.ceil(places / MOST_ACROSS);
    this.element.style.setProperty("--places", String(places));
    this.element.style.setProperty("--keys", String(Math.ceil(places / rows)));
    /** @type {HTMLElement | null} */ (this.element.closest(".screen"))?.style.setProperty("--key-rows", String(rows));
    this.#lens.style.setProperty("--across", String(Math.ceil(Math.sqrt(symbols.length))));
    this.#lens.style.setProperty("--down", String(Math.round(Math.sqrt(symbols.length))));
  }

  /**
   * Shows a cell large, with its name and the sum of its cage.
   * @param {BoardView} view
   * @param {number | undefined} index
   */
  magnify({ board, faces }, index) {
    if (!this.#lens.isConnected) return;
    const name = index === undefined ? "" : cellName(board, index);
    const cage = board.document.rules?.find(({ rule, cells }) => rule === "cage" && Array.isArray(cells) && cells.includes(name));
    paintCell(this.#lens, faces[index ?? -1] ?? {}, board.symbols);
    this.#caption.textContent = cage?.sum ? `${name} · Σ ${cage.sum}` : name || "No cell";
  }

  /**
   * @param {string} mode
   * @param {number[]} grid
   * @param {number | undefined} held the digit that digit-first entry holds, if that is on
   */
  paint(mode, grid, held) {
    this.element.dataset.mode = mode;
    this.#keys.forEach((key, i) => {
      const colours = mode === "colour";
      const left = this.#cellsPerDigit - grid.filter((digit) => digit === i + 1).length;
      key.dataset.colour = colours && i < COLOURS.length ? String(i + 1) : "";
      if (this.#cellsPerDigit) key.dataset.left = String(Math.max(left, 0));
      key.disabled = colours && i >= COLOURS.length;
      key.ariaLabel = colours ? `${this.#symbols[i]}, ${COLOURS[i] ?? "no colour"}` : this.#symbols[i];
      key.ariaPressed = held === undefined ? null : String(held === i + 1);
    });
  }
}
