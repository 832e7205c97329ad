// Where boards come from, and how their cells are named.

/** @import { Board, Starter } from "./types.js" */
import { ask } from "./engine.js";

/** What is known without the engine. @type {Starter} */
export const starter = await (await fetch("starter.json")).json();

/**
 * Returns the board of a puzzle in any form. A classic line or bare document needs no engine.
 * @param {string | object} puzzle
 * @param {AbortSignal} [signal]
 * @returns {Promise<Board>}
 */
export async function openPuzzle(puzzle, signal) {
  const givens = classicGivens(puzzle);
  if (!givens) return ask("open", { puzzle }, signal);
  return { ...starter.board, puzzle: givens.map((digit) => digit || ".").join(""), givens, document: { ...starter.board.document, givens } };
}

/**
 * Returns the givens of a classic line, or of a document that has nothing else that the classic board lacks.
 * @param {string | { givens?: unknown }} puzzle
 * @returns {number[] | false}
 */
function classicGivens(puzzle) {
  if (typeof puzzle === "string") return isClassicLine(puzzle) && [...puzzle].map((symbol) => Number(symbol) || 0);
  const { givens = starter.board.givens, ...rest } = puzzle;
  const isBare = JSON.stringify(rest) === JSON.stringify(starter.board.document);
  return isBare && Array.isArray(givens) && givens.length === 81 && givens.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= 9) && givens;
}

/** @param {string} puzzle */
export function isClassicLine(puzzle) {
  return /^[1-9.]{81}$/.test(puzzle);
}

/**
 * @param {Board} board
 * @param {number} index
 */
export function cellName(board, index) {
  return `r${Math.floor(index / board.columns) + 1}c${(index % board.columns) + 1}`;
}

/**
 * @param {Board} board
 * @param {string} name
 */
export function cellIndex(board, name) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * board.columns + column - 1;
}

/**
 * Reports whether there is a cell at the index, and not a gap.
 * @param {Board} board
 * @param {number} index
 */
export function hasCell(board, index) {
  return index in board.givens && !board.gaps.includes(index);
}

/**
 * Returns the setter's words, and then the rules that the engine goes by.
 * @param {Board} board
 */
export function preamble({ document: { title, author, text }, instructions }) {
  const credit = title && author ? `${title}, by ${author}` : title ?? (author && `By ${author}`);
  return [credit, text, instructions].filter(Boolean).join("\n");
}
