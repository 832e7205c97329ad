// Checks on what comes back from storage or from a link, where anything may be.

/** @import { Board, Cell, Draft, Move, Save, Shared } from "./types.js" */

const MOST_DIGITS = 64;

/** @param {unknown} value */
const isDigit = (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MOST_DIGITS;
/** @param {unknown} value */
const isAmount = (value) => Number.isFinite(value) && Number(value) >= 0;
/**
 * @param {unknown} value
 * @param {(element: any) => boolean} test
 */
const isListOf = (value, test) => Array.isArray(value) && value.every(test);
/** @param {unknown} value */
const isNotes = (value) => isListOf(value, isDigit) && /** @type {number[]} */ (value).length <= MOST_DIGITS;

const cellTests = new Map(Object.entries({
  digit: isDigit, corner: isNotes, centre: isNotes, struck: isNotes, colour: isDigit,
  auto: (/** @type {unknown} */ value) => value === true,
}));

/** @param {any} cell */
function isCell(cell) {
  return cell?.constructor === Object && Object.entries(cell).every(([key, value]) => cellTests.get(key)?.(value));
}

/** @param {any} move */
function isMove(move) {
  return isListOf(move, (change) => Array.isArray(change) && Number.isInteger(change[0]) && isCell(change[1]) && isCell(change[2]));
}

/**
 * @param {any} value
 * @returns {value is Shared}
 */
export function isShared(value) {
  return typeof value?.title === "string" && typeof value.puzzle === "string" &&
    isListOf(value.cells ?? [], isCell) && isAmount(value.seconds ?? 0);
}

/** @param {any} value */
function isKept(value) {
  return typeof value?.revision === "string" && typeof value.title === "string" && isAmount(value.updated);
}

/**
 * @param {any} value
 * @returns {value is Save}
 */
export function isSave(value) {
  return isKept(value) && isAmount(value.seconds) && Array.isArray(value.cells) &&
    isListOf(value.undo, isMove) && isListOf(value.redo, isMove) && isShared(value);
}

/**
 * @param {any} value
 * @returns {value is Draft}
 */
export function isDraft(value) {
  return isKept(value) && value.document?.constructor === Object && [value.document.givens, value.document.rules].every((list) => Array.isArray(list ?? [])) &&
    isListOf(value.entries ?? [], (digit) => digit === 0 || isDigit(digit)) && isListOf(value.marks ?? [], isNotes);
}

/**
 * Reports whether well-formed cells and moves belong to a board.
 * @param {Board} board
 * @param {Cell[]} cells
 * @param {Move[]} moves
 */
export function fits(board, cells, moves) {
  const inRange = (/** @type {Cell} */ { digit = 0, corner = [], centre = [], struck = [] }) =>
    Math.max(digit, ...corner, ...centre, ...struck) <= board.symbols.length;
  return cells.length === board.givens.length && cells.every(inRange) &&
    moves.flat().every(([index, before, after]) => index in cells && inRange(before) && inRange(after));
}
