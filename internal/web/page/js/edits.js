// The digits of a board in the Solve screen: the puzzle's givens, and a player's entries and marks.

/** @import { Board, Face } from "./types.js" */
import { isRepeated, unseen } from "./peers.js";

/** @typedef {[index: number, digit: number][]} Changes where a digit of 0 clears the cell */

/**
 * A player's marks go, since they came of the old givens.
 * @param {Board} board
 * @param {Changes} changes
 * @returns {Board}
 */
export function withGivens(board, changes) {
  const givens = changed(board.givens, changes);
  if (givens === board.givens) return board;
  const values = givens.map((digit) => (digit ? digit + board.lowest - 1 : board.lowest > 0 ? 0 : null));
  const entries = board.entries?.map((digit, i) => (givens[i] ? 0 : digit));
  return { ...board, givens, document: { ...board.document, givens: values }, entries, marks: undefined };
}

/**
 * Changes the player's digits, and drops the marks in those cells. It never touches a given.
 * @param {Board} board
 * @param {Changes} changes
 * @returns {Board}
 */
export function withEntries(board, changes) {
  const open = changes.filter(([i]) => !board.givens[i]);
  const before = board.entries ?? board.givens.map(() => 0);
  const entries = changed(before, open);
  if (entries === before && !open.some(([i]) => board.marks?.[i].length)) return board;
  return { ...board, entries, marks: board.marks?.map((marks, i) => (open.some(([index]) => index === i) ? [] : marks)) };
}

/** @param {Board} board */
export function isGame({ entries, marks }) {
  return Boolean(entries?.some(Boolean) || marks?.some((noted) => noted.length > 0));
}

/**
 * @param {Board} board
 * @returns {Face[]}
 */
export function facesOf(board) {
  const { givens, entries, marks, allowed, symbols } = board;
  const grid = givens.map((given, i) => given || entries?.[i] || 0);
  return grid.map((digit, i) => {
    if (digit) return { digit, given: givens[i] !== 0, repeated: isRepeated(board, grid, i) };
    if (marks?.[i].length) return { centre: unseen(board, grid, i, marks[i]) };
    return { auto: true, centre: allowed?.[i].length === symbols.length ? undefined : allowed?.[i] };
  });
}

/**
 * Returns the same grid if nothing changes.
 * @param {number[]} grid
 * @param {Changes} changes
 */
function changed(grid, changes) {
  const result = [...grid];
  for (const [index, digit] of changes) result[index] = digit;
  return String(result) === String(grid) ? grid : result;
}
