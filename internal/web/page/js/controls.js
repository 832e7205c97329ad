// Joins a board, a keypad and the keyboard, for any screen that takes digits.

/** @import { Board, Face, Mode } from "./types.js" */
import { BoardView } from "./board-view.js";
import { announce, attempt, find } from "./dom.js";
import { Keypad } from "./keypad.js";
import { ARROWS, DigitReader, legend } from "./keys.js";
import { Selection } from "./selection.js";

/**
 * @typedef {object} Actions
 * @property {(mode: Mode, cells: number[], digit: number) => boolean} enter reports whether anything changed
 * @property {(mode: Mode, cells: number[]) => unknown} erase
 * @property {() => unknown} undo
 * @property {() => unknown} redo
 * @property {Record<string, (() => unknown) | undefined>} [shortcuts] by the legend of their key
 */

const DOUBLE_TAP_MS = 300;
/** @type {Record<string, Mode | undefined>} */
const MODE_KEYS = { Z: "digit", X: "corner", C: "centre", V: "colour" };
/** @type {Record<string, RegExp | undefined>} */
const READING_KEYS = { R: /^row/, L: /^column/, B: /^(box|region)/ };

export class Controls {
  /** @type {Mode} */
  mode = "digit";
  /** With digit-first entry on, the digit that a tap on a cell enters, or 0. @type {number | undefined} */
  #held;
  #lastTap = { digit: 0, time: 0, cells: "" };
  #digits = new DigitReader();

  /**
   * @param {HTMLElement} screen which holds a board, a keypad and perhaps buttons for modes
   * @param {Actions} actions
   */
  constructor(screen, actions) {
    this.actions = actions;
    this.view = new BoardView(find(".board", screen), "Sudoku grid");
    this.selection = new Selection(this.view);
    this.keypad = new Keypad(find(".keypad", screen), (digit, event) => this.#tapKey(digit, event));
    this.modeButtons = [.../** @type {NodeListOf<HTMLButtonElement>} */ (screen.querySelectorAll(".modes button"))];
    for (const button of this.modeButtons) button.onclick = () => this.setMode(/** @type {Mode} */ (button.value));
    this.selection.onTap = () => this.#held && this.#enter(this.mode, this.#held);
    this.selection.onPaint = () => this.keypad.magnify(this.view, this.selection.cells.at(-1));
    // A click on the pad leaves the focus in the grid, for the keyboard to go on from.
    find(".pad", screen).addEventListener("mousedown", (event) => event.preventDefault());
    this.show(this.view.board);
  }

  /** @param {Board} board */
  show(board) {
    const { cells } = this.view;
    this.view.show(board);
    this.keypad.show(board);
    if (cells !== this.view.cells) this.selection.reset();
    this.#hold(this.#held && 0);
  }

  /** @param {Face[]} faces */
  paint(faces) {
    this.view.paint(faces);
    this.selection.paint();
    this.#paintPad(this.mode);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (this.#offers(mode)) this.mode = mode;
    this.#paintPad(this.mode);
  }

  /** @param {boolean} on */
  setDigitFirst(on) {
    this.#hold(on ? 0 : undefined);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#paintPad(this.#modeOf(event));
    if (event.type === "keydown" && (this.#navigate(event) || this.#type(event) || this.#command(event))) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #navigate({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const arrow = ARROWS[key];
    if (altKey || !this.#hasKeyboard) return false;
    if (arrow) this.selection.step(...arrow, shiftKey || ctrlKey || metaKey);
    else if (key === "Home" || key === "End") this.selection.jump(key === "Home" ? 0 : -1);
    else if (key === " ") this.#nextMode();
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = legend(event);
    const { symbols } = this.view.board;
    const takesCtrl = /[1-9]/.test(key) || (this.#offers("centre") && symbols.includes(key));
    const isChord = event.altKey || event.metaKey || (event.ctrlKey && !takesCtrl);
    if (isChord || this.selection.cells.length === 0) return false;
    const mode = this.#modeOf(event);
    if (this.#digits.read(key, symbols, (digit) => this.#enter(mode, digit))) return true;
    if (!["Backspace", "Delete", "0"].includes(key)) return false;
    this.actions.erase(mode, this.selection.cells);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #command(event) {
    const key = legend(event);
    const [mode, house] = [MODE_KEYS[key], READING_KEYS[key]];
    /** @type {Actions["shortcuts"]} */
    const chords = { Z: event.shiftKey ? this.actions.redo : this.actions.undo, Y: this.actions.redo, A: () => this.selection.selectAll() };
    let action = this.actions.shortcuts?.[key];
    if (event.ctrlKey || event.metaKey) action = chords[key];
    else if (mode) action = () => this.#announceMode(mode);
    else if (house) action = () => this.#read(house);
    if (action) void attempt(action);
    return action !== undefined;
  }

  /** Arrows and the space bar belong to any other control that has the focus. */
  get #hasKeyboard() {
    const { activeElement } = document;
    return activeElement?.contains(this.view.grid) || this.view.grid.contains(activeElement);
  }

  /** @param {{shiftKey: boolean, ctrlKey: boolean}} event */
  #modeOf({ shiftKey, ctrlKey }) {
    const mode = /** @type {const} */ ([this.mode, "corner", "centre", "colour"])[Number(shiftKey) + 2 * Number(ctrlKey)];
    return this.#offers(mode) ? mode : this.mode;
  }

  /** @param {Mode} mode */
  #offers(mode) {
    return this.modeButtons.some((button) => button.value === mode);
  }

  #nextMode() {
    const modes = this.modeButtons.map((button) => /** @type {Mode} */ (button.value));
    this.#announceMode(modes[(modes.indexOf(this.mode) + 1) % modes.length]);
  }

  /** @param {Mode} mode */
  #announceMode(mode) {
    this.setMode(mode);
    announce(`${this.modeButtons.find((button) => button.value === this.mode)?.textContent ?? "Digit"} mode`);
  }

  /**
   * @param {number} digit
   * @param {MouseEvent} event
   */
  #tapKey(digit, event) {
    const mode = this.#modeOf(event);
    const { cells } = this.selection;
    const last = this.#lastTap;
    this.#lastTap = { digit: 0, time: event.timeStamp, cells: String(cells) };
    if (digit === 0) {
      this.actions.erase(mode, cells);
    } else if (this.#held !== undefined) {
      this.selection.select([]);
      this.#hold(this.#held === digit ? 0 : digit);
    } else if (last.digit === digit && last.cells === String(cells) && event.timeStamp - last.time < DOUBLE_TAP_MS) {
      this.actions.undo(); // the note that the first tap wrote
      this.#enter("digit", digit);
    } else if (this.#enter(mode, digit) && mode !== "digit" && cells.length === 1) {
      this.#lastTap.digit = digit;
    }
  }

  /**
   * @param {Mode} mode
   * @param {number} digit
   */
  #enter(mode, digit) {
    const { cells, cursor } = this.selection;
    const changed = this.actions.enter(mode, cells, digit);
    if (changed) announce(cells.length > 1 ? `${cells.length} cells changed` : String(this.view.cells[cursor].ariaLabel));
    return changed;
  }

  /** @param {number | undefined} digit */
  #hold(digit) {
    this.#held = digit;
    this.selection.digit = digit ?? 0;
    this.selection.paint();
    this.#paintPad(this.mode);
  }

  /** @param {RegExp} kind of house, by its name */
  #read(kind) {
    const { board, faces } = this.view;
    const house = board.groups.find(({ name, cells }) => kind.test(name) && cells.includes(this.selection.cursor));
    const digits = house?.cells.map((i) => board.symbols[(faces[i].digit ?? 0) - 1] ?? "empty");
    announce(house ? `${house.name}: ${digits?.join(", ")}` : "This puzzle has no boxes");
  }

  /** @param {Mode} mode */
  #paintPad(mode) {
    for (const button of this.modeButtons) button.ariaPressed = String(button.value === mode);
    this.keypad.paint(mode, this.view.faces.map((face) => face.digit ?? 0), this.#held);
  }
}
