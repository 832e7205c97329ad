// The package's functions, which api.d.ts describes.

/** @import * as API from "./api.js" */
import { solveClassics } from "./bulk.js";
import { call } from "./call.js";
import { inKind } from "./grids.js";
import { all, each, listOf } from "./lists.js";

export { load } from "./engine.js";
export { EngineError, PuzzleError } from "./errors.js";

/** @typedef {(puzzle: any, options?: object) => Promise<any>} Operation */

/**
 * @param {string} command
 * @param {string} [key] of a grid, which is then the whole result
 * @returns {Operation}
 */
function operation(command, key) {
  return async (puzzle, options) => {
    const result = await call(command, { ...options, puzzle });
    return key ? inKind(puzzle, result[key]) : result;
  };
}

/**
 * @param {Operation} one
 * @returns {(puzzles: Iterable<any>, options?: API.RunOptions) => Promise<any[]>}
 */
function many(one) {
  return (puzzles, options = {}) => each(puzzles, options, (puzzle) => one(puzzle, options));
}

export const solve = operation("solve", "solution");
export const count = operation("count");
export const check = operation("check");
export const hint = operation("hint");
export const explain = operation("explain");
export const rate = operation("rate");
export const minimize = operation("minimize", "puzzle");
export const canon = operation("canon", "canonical");
export const shuffle = operation("shuffle", "puzzle");
export const print = operation("print");

/** @type {typeof API.score} */
export const score = (puzzle, answer, options) => call("score", { ...options, puzzle, answer });
/** @type {typeof API.convert} */
export const convert = async (puzzle, options) => (await call("convert", { format: "line", ...options, puzzle })).text.trimEnd();
/** @type {typeof API.draw} */
export const draw = async (puzzle, options) => (await call("draw", { ...options, puzzle })).svg;

/** @type {typeof API.scan} */
export async function scan(picture, options) {
  if (typeof picture === "string") throw new TypeError("scan takes the bytes of a picture's file, not its name");
  const bytes = new Uint8Array(picture instanceof Blob ? await picture.arrayBuffer() : picture);
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return call("scan", { ...options, picture: btoa(binary) });
}

/** @type {typeof API.generate} */
export async function generate(options) {
  const { columns, ...made } = await call("generate", { ...options });
  delete made.line;
  return { ...made, ...columns }; // the level is a column, as in a file of puzzles
}

/** @type {ReturnType<typeof many>} */
export async function solveMany(puzzles, options = {}) {
  const list = listOf(puzzles);
  const known = await solveClassics(list, options);
  return each(list, options, async (puzzle, index) => (known[index] ? inKind(puzzle, known[index]) : solve(puzzle, options)));
}

export const countMany = many(count);
export const checkMany = many(check);
export const hintMany = many(hint);
export const explainMany = many(explain);
export const rateMany = many(rate);
export const minimizeMany = many(minimize);
export const canonMany = many(canon);

/** @type {typeof API.shuffleMany} */
export const shuffleMany = (puzzles, options = {}) => each(puzzles, options, (puzzle, index) => shuffle(puzzle, { ...options, index }));

/** @type {typeof API.scoreMany} */
export async function scoreMany(puzzles, answers, options = {}) {
  const [asked, given] = [listOf(puzzles), listOf(answers)];
  if (asked.length !== given.length) throw new RangeError(`there are ${asked.length} puzzles but ${given.length} answers`);
  return each(asked, options, (puzzle, index) => score(puzzle, given[index], options));
}

/** @type {typeof API.generateMany} */
export async function generateMany(n, options = {}) {
  if (!Number.isInteger(n) || n < 0) throw new RangeError("generateMany takes how many puzzles to make, and then the options");
  return all("puzzle", new Array(n).keys(), options, (index) => generate({ ...options, index }));
}

/** @type {typeof API.dedupe} */
export async function dedupe(puzzles, { against = [], ...options } = {}) {
  /** @param {API.Puzzle} puzzle */
  async function identity(puzzle) {
    const { puzzle: read } = await call("convert", { ...options, puzzle });
    if (typeof read === "string" && read.length === 81) return canon(read, options);
    if (typeof read === "string") return read;
    const rules = [...new Set(read.rules?.map((/** @type {object} */ rule) => JSON.stringify(rule)))].sort();
    return JSON.stringify({ ...read, rules, title: undefined, author: undefined, text: undefined, drawings: undefined });
  }
  const list = listOf(puzzles);
  const seen = new Set(await all("test puzzle", against, options, identity));
  const keys = await all("puzzle", list, options, identity);
  return list.filter((_, i) => !seen.has(keys[i]) && seen.add(keys[i]));
}
