// The selected cells, in the order chosen, and the cursor: the grid's one tab stop.

/** @import { BoardView } from "./board-view.js" */
import { peersOf } from "./peers.js";

const STRIDE_PX = 5;

export class Selection {
  /** @type {number[]} */
  cells = [];
  cursor = 0;
  /** A digit to highlight in place of the selected one. */
  digit = 0;
  /** Called when a press and release chose one cell. */
  onTap = () => {};
  onPaint = () => {};
  /** @type {"add" | "remove" | undefined} */
  #drag;
  /** The selection before the drag. @type {number[]} */
  #before = [];
  /** Where the drag was last seen. */
  #pointer = { clientX: 0, clientY: 0 };

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    const { grid } = view;
    grid.ariaMultiSelectable = "true";
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#sweep(event));
    grid.addEventListener("pointerup", () => this.#release());
    grid.addEventListener("pointercancel", () => this.#cancel());
    // A quick stroke would count as a fling, and the browser would swallow the next tap to stop it.
    grid.addEventListener("touchmove", (event) => event.touches.length === 1 && event.cancelable && !view.pans && event.preventDefault(), { passive: false });
    grid.addEventListener("dblclick", () => this.#selectAlike());
    grid.addEventListener("focusin", ({ target }) => {
      const index = view.cells.indexOf(/** @type {HTMLElement} */ (target));
      if (index >= 0 && (index !== this.cursor || this.cells.length === 0) && !this.#drag) this.select([index]);
    });
    this.reset();
  }

  /** Starts afresh, as a new board needs. */
  reset() {
    this.cursor = this.view.cells.findIndex((_, i) => this.view.has(i));
    this.select([]);
  }

  /** @param {number[]} cells of which the last gets the cursor */
  select(cells) {
    this.cells = cells;
    this.cursor = cells.at(-1) ?? this.cursor;
    this.paint();
  }

  selectAll() {
    this.cells = this.view.cells.map((_, i) => i).filter((i) => this.view.has(i));
    this.paint();
  }

  focus() {
    this.view.cells[this.cursor].focus({ preventScroll: true });
    if (!this.#drag) this.view.panTo(this.view.cells[this.cursor]);
  }

  /**
   * Moves the cursor, over gaps and around the edges.
   * @param {number} down
   * @param {number} right
   * @param {boolean} extend
   */
  step(down, right, extend) {
    const { rows, columns } = this.view.board;
    let next = this.cursor;
    while (this.cells.length > 0) {
      next = ((Math.floor(next / columns) + down + rows) % rows) * columns + ((next + right + columns) % columns);
      if (this.view.has(next)) break;
    }
    this.select(extend ? [...this.cells.filter((i) => i !== next), next] : [next]);
    this.focus();
  }

  /** @param {0 | -1} end of the cursor's row */
  jump(end) {
    const { columns } = this.view.board;
    const row = Array.from({ length: columns }, (_, i) => this.cursor - (this.cursor % columns) + i);
    this.select([row.filter((i) => this.view.has(i)).at(end) ?? this.cursor]);
    this.focus();
  }

  /** Marks the selection, and the peers and digit of a lone cell. */
  paint() {
    const { cells, faces, board, grid } = this.view;
    const lone = this.cells.length === 1 ? this.cells[0] : -1;
    const digit = this.digit || faces[lone]?.digit || 0;
    const [selected, peers] = [new Set(this.cells), new Set(peersOf(board)[lone])];
    cells.forEach((cell, i) => {
      if (!this.view.has(i)) return;
      cell.ariaSelected = String(selected.has(i));
      cell.tabIndex = i === this.cursor ? 0 : -1;
      cell.classList.toggle("peer", peers.has(i));
      cell.classList.toggle("match", faces[i].digit === digit && digit !== 0);
    });
    for (const note of grid.querySelectorAll("i")) note.classList.toggle("match", note.dataset.symbol === board.symbols[digit - 1]);
    this.onPaint();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const index = this.#cellAt(event, 0);
    if (index < 0 || event.button !== 0 || !event.isPrimary) return;
    const extend = event.shiftKey || event.ctrlKey || event.metaKey;
    this.#drag = extend && this.cells.includes(index) ? "remove" : "add";
    this.#pointer = event;
    this.view.grid.setPointerCapture(event.pointerId);
    this.#before = this.cells;
    if (!extend) this.cells = [];
    this.#touch(index);
    this.focus();
  }

  /** @param {PointerEvent} event */
  #sweep(event) {
    if (!this.#drag || !event.isPrimary) return;
    const [from, { clientX, clientY }] = [this.#pointer, event];
    // A quick stroke leaps over cells between two events.
    const steps = Math.ceil(Math.hypot(clientX - from.clientX, clientY - from.clientY) / STRIDE_PX);
    for (let left = steps - 1; left >= 0; left--) {
      const point = { clientX: clientX - ((clientX - from.clientX) * left) / steps, clientY: clientY - ((clientY - from.clientY) * left) / steps };
      const index = this.#cellAt(point, 0.5); // skipping the corners lets a diagonal stroke miss the cells beside it
      if (index >= 0 && this.cells.includes(index) === (this.#drag === "remove")) this.#touch(index);
    }
    this.#pointer = event;
  }

  #release() {
    if (this.#drag) this.focus();
    if (this.#drag === "add" && this.cells.length === 1) this.onTap();
    this.#drag = undefined;
  }

  /** The touch turned out to be a pan or a pinch, which selects nothing. */
  #cancel() {
    if (this.#drag) this.select(this.#before);
    this.#drag = undefined;
  }

  /** @param {number} index */
  #touch(index) {
    this.select(this.#drag === "remove" ? this.cells.filter((i) => i !== index) : [...this.cells, index]);
  }

  #selectAlike() {
    const { faces } = this.view;
    const { digit, colour } = faces[this.cursor];
    if (this.digit || !(digit || colour)) return;
    const alike = faces.flatMap((face, i) => (i !== this.cursor && (digit ? face.digit === digit : face.colour === colour) ? [i] : []));
    this.select([...alike, this.cursor]);
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @param {number} radius around the cell's middle, in cells, or 0 for the whole cell
   */
  #cellAt({ clientX, clientY }, radius) {
    const { rows, columns } = this.view.board;
    const { left, top, width, height } = this.view.grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * columns, ((clientY - top) / height) * rows];
    const index = Math.floor(y) * columns + Math.floor(x);
    const near = radius === 0 || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < radius;
    return x >= 0 && x < columns && near && this.view.has(index) ? index : -1;
  }
}
