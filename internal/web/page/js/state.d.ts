// The shapes of the page's own state. Modules import them through types.d.ts, which has the engine's.

import type { Board, Catalogue, DiagnosePlacement } from "./types.js";

/** The keys of our JSON form that the page reads or writes. */
export interface PuzzleDocument {
  title?: string;
  author?: string;
  text?: string;
  size?: number;
  givens?: (number | null)[];
  rules?: Rule[];
}

export interface Rule {
  rule: string;
  [key: string]: unknown;
}

/** What the player has put in a cell. It is never changed, only replaced. */
export interface Cell {
  digit?: number;
  corner?: number[];
  centre?: number[];
  /** Without centre notes of its own, the cell shows every candidate not struck. */
  auto?: boolean;
  struck?: number[];
  colour?: number;
}

/** One undo: for each cell changed, its index and its content before and after. */
export type Move = [number, Cell, Cell][];

export type Mode = "digit" | "corner" | "centre" | "colour";

/** What a cell shows. */
export interface Face extends Cell {
  given?: boolean;
  repeated?: boolean;
  flag?: Flag;
}

export type Flag = "wrong" | "suspect" | "doubtful" | "open" | "spare" | "forced" | "solved";

/** A game as a link carries it. */
export interface Shared {
  title: string;
  puzzle: string;
  cells?: Cell[];
  seconds?: number;
}

/** What every kind of save has. */
export interface Kept {
  id: string;
  /** Changes with every move, so that a tab can tell when another has worked on. */
  revision: string;
  updated: number;
  title: string;
}

export interface Unreadable {
  id: string;
  fault: string;
}

/** How the library shows and opens one kind of save. */
export interface Listing<Kind> {
  summary(save: Kind): string;
  preview(save: Kind): Promise<{ board: Board; faces: Face[] }>;
  open(save: Kind): unknown;
}

export interface Save extends Kept, Required<Shared> {
  solved: boolean;
  paused?: boolean;
  undo: Move[];
  redo: Move[];
}

/** A puzzle of the Solve screen, and any digits and marks that a player has in it. */
export interface Draft extends Kept {
  document: PuzzleDocument;
  entries?: number[];
  marks?: number[][];
}

export type Placement = DiagnosePlacement;

export interface Starter extends Catalogue {
  board: Board;
  puzzles: string[];
}

export interface Lesson {
  technique: string;
  family: string;
  background?: string;
  text: string;
  /** What to place or remove. */
  move: string;
}

/** Carries a request to the engine. If that is out of reach, it fails with an error named EngineError. */
export type Transport = (command: string, body: string, signal?: AbortSignal) => Promise<Response>;

/** One of the page's screens. */
export interface View {
  enter?(): unknown;
  leave?(): void;
  press?(event: KeyboardEvent): void;
}
