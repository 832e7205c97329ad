// A board on the screen: the engine's drawing, with an ARIA grid between its layers.

/** @import { Board, Face, Scene } from "./types.js" */
import { describeCell, paintCell } from "./cell.js";
import { make } from "./dom.js";
import { cellName, hasCell, starter } from "./puzzles.js";

/** A cell's side in the engine's drawings. */
const CELL = 100;

export class BoardView {
  board = starter.board;
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Face[]} */
  faces = [];
  /** What each cell was last painted with. @type {string[]} */
  #painted = [];
  #under = make("div", { className: "art under", ariaHidden: "true" });
  #over = make("div", { className: "art over", ariaHidden: "true" });

  /**
   * @param {HTMLElement} element
   * @param {string} label
   */
  constructor(element, label) {
    this.element = element;
    this.grid = make("div", { className: "cells", role: "grid", ariaLabel: label });
    this.show(this.board);
  }

  /** @param {Board} board */
  show(board) {
    const sameCells = this.cells.length > 0 && outline(board) === outline(this.board);
    this.board = board;
    if (!sameCells) this.#build();
    this.element.classList.toggle("captions", board.captions);
    this.showScene();
  }

  /** @param {Scene} [scene] takes the place of the plain drawing */
  showScene(scene) {
    const parsed = new DOMParser().parseFromString(scene?.svg ?? this.board.svg, "image/svg+xml");
    const over = /** @type {SVGSVGElement} */ (document.importNode(parsed.children[0], true));
    over.querySelector("title")?.remove();
    const under = /** @type {SVGSVGElement} */ (over.cloneNode());
    under.append(...over.querySelectorAll(".paper, .highlights"));
    this.#under.replaceChildren(under);
    this.#over.replaceChildren(over);
    this.element.classList.toggle("staged", scene !== undefined);
    this.element.classList.toggle("pencilled", Boolean(scene?.pencilled));

    const { x, y, width, height } = over.viewBox.baseVal;
    const { rows, columns, symbols } = this.board;
    const measures = {
      ratio: width / height, unit: CELL / width, left: -x / width, top: -y / height,
      rows, columns, across: Math.ceil(Math.sqrt(symbols.length)), down: Math.round(Math.sqrt(symbols.length)),
    };
    for (const [name, value] of Object.entries(measures)) this.element.style.setProperty(`--${name}`, String(value));
    this.panTo(this.element.querySelector(".highlights, .links"));
  }

  /** Whether the board is zoomed beyond its stage, where a finger moves it. */
  get pans() {
    return this.element.offsetWidth > (this.element.parentElement?.offsetWidth ?? Infinity);
  }

  /**
   * Moves a zoomed board so that a part of it is in the middle, unless that is in view.
   * @param {Element | null} part
   */
  panTo(part) {
    const stage = this.element.parentElement;
    if (!part || !stage) return;
    const [inner, outer] = [part.getBoundingClientRect(), stage.getBoundingClientRect()];
    const { offsetLeft: ruler } = this.element;
    if (inner.left >= outer.left + ruler && inner.right <= outer.right && inner.top >= outer.top + ruler && inner.bottom <= outer.bottom) return;
    stage.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
  }

  /** @param {Face[]} faces */
  paint(faces) {
    this.faces = faces;
    const { symbols } = this.board;
    faces.forEach((face, i) => {
      const look = JSON.stringify(face);
      if (look === this.#painted[i] || !this.has(i)) return;
      this.#painted[i] = look;
      paintCell(this.cells[i], face, symbols);
      this.cells[i].ariaLabel = `${cellName(this.board, i)}, ${describeCell(face, symbols)}`;
    });
  }

  /**
   * Paints the board's givens and any other digits.
   * @param {number[]} grid
   * @param {(index: number) => Face} [more]
   */
  paintGrid(grid, more) {
    this.paint(grid.map((digit, i) => ({ digit, given: this.board.givens[i] !== 0, ...more?.(i) })));
  }

  /** @param {number} index */
  has(index) {
    return hasCell(this.board, index);
  }

  #build() {
    const { givens, rows, columns, symbols } = this.board;
    this.#painted = [];
    this.faces = givens.map(() => ({}));
    this.cells = givens.map((_, i) =>
      make("div", this.has(i) ? { className: "cell", role: "gridcell" } : { className: "gap", role: "gridcell", ariaLabel: "gap" }));
    this.grid.replaceChildren(...Array.from({ length: rows }, (_, row) =>
      make("div", { role: "row" }, ...this.cells.slice(row * columns, (row + 1) * columns))));
    this.element.classList.toggle("numbered", symbols.some((symbol) => symbol.length > 1));
    this.element.replaceChildren(this.#under, this.grid, this.#over, ruler("top", columns), ruler("side", rows));
  }
}

/**
 * Boards with the same outline have the same cells and symbols.
 * @param {Board} board
 */
function outline(board) {
  return `${board.rows} ${board.columns} ${board.symbols} ${board.gaps}`;
}

/**
 * @param {string} side
 * @param {number} length
 */
function ruler(side, length) {
  return make("div", { className: `ruler ${side}`, ariaHidden: "true" }, ...Array.from({ length }, (_, i) => make("span", {}, String(i + 1))));
}
