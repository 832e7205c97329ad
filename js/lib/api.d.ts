// The package's functions. The keys of their options and results are in types.d.ts, which is generated.

import type { Requests, Results } from "./types.js";
export type * from "./types.js";

/** A cell is empty if it is 0, null, "" or ".". */
export type Cell = number | string | null;
/** Text in any form, a grid as rows or as one flat array, an object in a JSON form, or a result that has a `puzzle`. */
export type Puzzle = string | ArrayLike<Cell> | readonly ArrayLike<Cell>[] | object;

/** A grid comes back as the kind of array that it was given in, and any other puzzle as Other. */
export type InKind<P, Other = string> = P extends ArrayBufferView ? P : P extends readonly (infer Item)[] ? Filled<Item>[] : Other;
type Filled<Item> = Item extends string ? string : Item extends number ? number : Item extends null ? never : InKind<Item>;

/** Work blocks the caller's thread, unless one of these moves it to a worker. */
export interface RunOptions {
  /** Work in a worker, and for a list on all cores. */
  worker?: boolean;
  /** Work in a worker, and stop when this is aborted. The call then fails with the signal's reason. */
  signal?: AbortSignal;
  /** Work in a worker, and give up on a puzzle after this many milliseconds. */
  timeout?: number;
}

/** The command's flags, with `_` for `-`. */
export type Options<Name extends keyof Requests> = Omit<Requests[Name], "puzzle" | "answer" | "picture"> & RunOptions;

/** A result for each item in the same order. An item's failure takes the place of its result. */
export type Many<Result> = Promise<(Result | PuzzleError)[]>;

/** The answer to a request is a failure. */
export class PuzzleError extends Error {
  /** The input cannot be read, the puzzle has no solution or several, or the time ran out. */
  verdict: "invalid" | "none" | "multiple" | "timeout";
  /** All that the engine said, such as its reading of a doubtful picture. */
  result?: object;
}

/** The engine could not be loaded, or it stopped. The next call tries again. */
export class EngineError extends Error {}

/** Fetches the engine's core now, rather than at the first call. */
export function load(): Promise<void>;

/** Finds the solution, and proves that there is no other unless `any` is set. */
export function solve<P extends Puzzle>(puzzle: P, options?: Options<"solve">): Promise<InKind<P>>;
/** Counts the solutions up to `limit`, which is 100,000,000 unless given and none if 0, or makes an `estimate`. */
export function count(puzzle: Puzzle, options?: Options<"count">): Promise<Results["count"]>;
/** Says whether a puzzle is proper and the game in `state` is right, and if not why. No verdict is an error. */
export function check(puzzle: Puzzle, options?: Options<"check">): Promise<Results["check"]>;
/** Marks an answer, which is a grid or any text, as right, wrong or unreadable. A bad answer is never an error. */
export function score(puzzle: Puzzle, answer: Puzzle | null | undefined, options?: Options<"score">): Promise<Results["score"]>;
/** Gives the next step from the puzzle or the game in `state`, or points out a mistake. */
export function hint(puzzle: Puzzle, options?: Options<"hint">): Promise<Results["hint"]>;
/** Solves step by step, as a player would. */
export function explain(puzzle: Puzzle, options?: Options<"explain">): Promise<Results["explain"]>;
/** Rates a proper puzzle on Sudoku Explainer's scale. */
export function rate(puzzle: Puzzle, options?: Options<"rate">): Promise<Results["rate"]>;
/** Removes the givens that a puzzle does not need. A variant comes back in our JSON form. */
export function minimize<P extends Puzzle>(puzzle: P, options?: Options<"minimize">): Promise<InKind<P, string | object>>;
/** Gives the one form that all disguises of a classic grid share. */
export function canon<P extends Puzzle>(puzzle: P, options?: Options<"canon">): Promise<InKind<P>>;
/** Makes a random disguise of a classic grid. One `seed` disguises a puzzle and its solution alike. */
export function shuffle<P extends Puzzle>(puzzle: P, options?: Omit<Options<"shuffle">, "solutions">): Promise<InKind<P>>;
/** Rewrites a puzzle as a line, or in another `format`. */
export function convert(puzzle: Puzzle, options?: Options<"convert">): Promise<string>;
/** Draws a puzzle or the game in `state` as SVG, with its `solution` or its next `hint` if asked. */
export function draw(puzzle: Puzzle, options?: Options<"draw">): Promise<string>;
/** Makes a PDF of one puzzle. */
export function print(puzzle: Puzzle, options?: Options<"print">): Promise<Uint8Array<ArrayBuffer>>;
/** Reads a puzzle from the file of a photo or a screenshot. A doubtful reading is the `result` of an error. */
export function scan(picture: Blob | Uint8Array | ArrayBuffer, options?: Options<"scan">): Promise<Results["scan"]>;

export type Generated = Omit<Results["generate"], "line" | "state" | "columns"> & { puzzle: string | object; solution: string; level: string };

/** Makes a puzzle with exactly one solution. `rate` adds its ratings. */
export function generate(options?: Options<"generate">): Promise<Generated>;
/** Makes n puzzles: with a `seed`, those that `nonet generate -n` prints. It fails if any of them does. */
export function generateMany(n: number, options?: Omit<Options<"generate">, "index">): Promise<Generated[]>;

export function solveMany<P extends Puzzle>(puzzles: Iterable<P>, options?: Options<"solve">): Many<InKind<P>>;
export function countMany(puzzles: Iterable<Puzzle>, options?: Options<"count">): Many<Results["count"]>;
export function checkMany(puzzles: Iterable<Puzzle>, options?: Options<"check">): Many<Results["check"]>;
export function scoreMany(puzzles: Iterable<Puzzle>, answers: Iterable<Puzzle | null | undefined>, options?: Options<"score">): Many<Results["score"]>;
export function hintMany(puzzles: Iterable<Puzzle>, options?: Options<"hint">): Many<Results["hint"]>;
export function explainMany(puzzles: Iterable<Puzzle>, options?: Options<"explain">): Many<Results["explain"]>;
export function rateMany(puzzles: Iterable<Puzzle>, options?: Options<"rate">): Many<Results["rate"]>;
export function minimizeMany<P extends Puzzle>(puzzles: Iterable<P>, options?: Options<"minimize">): Many<InKind<P, string | object>>;
export function canonMany<P extends Puzzle>(puzzles: Iterable<P>, options?: Options<"canon">): Many<InKind<P>>;
/** Disguises each puzzle in a way of its own. One `seed` disguises a list of puzzles and that of their solutions alike. */
export function shuffleMany<P extends Puzzle>(puzzles: Iterable<P>, options?: Omit<Options<"shuffle">, "solutions" | "index">): Many<InKind<P>>;

/**
 * Keeps the first of each puzzle, unless it stands in `against`, such as a test set. Classic puzzles
 * match in any disguise, and others by their givens and rules. It fails if any puzzle cannot be read.
 */
export function dedupe<P extends Puzzle>(puzzles: Iterable<P>, options?: { against?: Iterable<Puzzle> } & RunOptions): Promise<P[]>;
