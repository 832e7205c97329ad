// The puzzles of the Solve screen: each is a draft on a shelf, and Undo leads back through them all.

/** @import { Board, Draft, Listing } from "./types.js" */
import { countsText } from "./diagnosis.js";
import { facesOf } from "./edits.js";
import { openPuzzle, starter } from "./puzzles.js";
import { Shelf, Slot } from "./saves.js";
import { fits, isDraft } from "./validate.js";

/** Where the one draft was kept before there was a shelf. */
const LONE_DRAFT = "nonet.draft";

const shelf = new Shelf("draft", "nonet.current-draft", isDraft);

export class Drafts {
  /** Each edit adds a board, whose `puzzle` may lag behind its `document`. @type {{board: Board, slot: Slot<Draft>}[]} */
  #history = [{ board: starter.board, slot: this.#newSlot() }];
  #at = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get board() {
    return this.#history[this.#at].board;
  }

  get slot() {
    return this.#history[this.#at].slot;
  }

  /** @param {-1 | 1} way back or forth */
  canTravel(way) {
    return this.#at + way in this.#history;
  }

  /** @param {-1 | 1} way */
  travel(way) {
    if (!this.canTravel(way)) return;
    const { slot } = this;
    this.#at += way;
    if (this.slot === slot) slot.save();
    else this.#begin();
    this.onChange();
  }

  /**
   * Changes the draft.
   * @param {Board} board
   */
  edit(board) {
    this.#add(board, this.slot);
  }

  /**
   * Leaves the draft on the shelf, and goes on with another.
   * @param {Board} board
   * @param {Draft} [save] which the board shows, unless it is new
   */
  start(board, save) {
    this.#add(board, this.#newSlot(save));
  }

  /**
   * A name is the puzzle's title. Undo leaves it alone.
   * @param {string} name
   */
  rename(name) {
    for (const step of this.#history.filter(({ slot }) => slot === this.slot)) {
      step.board = { ...step.board, document: { ...step.board.document, title: name.trim() || undefined } };
    }
    this.slot.save();
  }

  /** Opens this tab's draft, or else the latest, unless work has begun on another. */
  async resume() {
    const isIdle = () => this.#history.length === 1 && this.slot.revision === "";
    if (!isIdle()) return;
    shelveLoneDrafts();
    const save = shelf.resume();
    const board = save && (await boardOf(save));
    if (!board || !isIdle()) return;
    this.#history = [{ board, slot: this.#newSlot(save) }];
    this.#begin();
    this.onChange();
  }

  /**
   * @param {Board} board
   * @param {Slot<Draft>} slot
   */
  #add(board, slot) {
    this.#history.splice(this.#at + 1, Infinity, { board, slot });
    this.travel(1);
  }

  /** An empty grid takes no place on the shelf until it is edited. */
  #begin() {
    const { givens, rules, allowed, entries } = this.board;
    if (this.slot.revision || givens.some(Boolean) || rules.length > 0 || allowed || entries) this.slot.begin();
  }

  /**
   * @param {Draft} [save]
   * @returns {Slot<Draft>}
   */
  #newSlot(save) {
    return new Slot(shelf, () => contentOf(this.board), save);
  }
}

/**
 * @param {(board: Board, save: Draft) => void} open
 * @returns {Listing<Draft>}
 */
export function listingOf(open) {
  return {
    summary,
    preview: (save) => boardOf(save).then((board) => ({ board, faces: facesOf(board) })),
    open: async (save) => open(await boardOf(save), save),
  };
}

/** @param {Pick<Board, "document" | "entries" | "marks">} board */
function contentOf({ document, entries, marks }) {
  return { title: document.title ?? "Untitled", document, entries, marks };
}

/** @param {Draft} save */
async function boardOf({ document, entries, marks }) {
  const board = await openPuzzle(document);
  const cells = (entries ?? marks ?? board.givens).map((_, i) => ({ digit: entries?.[i], centre: marks?.[i] }));
  if (!fits(board, cells, [])) throw new Error("this draft is damaged: its entries do not fit its puzzle");
  return { ...board, entries, marks };
}

/** @param {Draft} save */
function summary({ document: { givens = [], rules = [] }, entries = [] }) {
  const blank = givens.includes(null) ? null : 0;
  const entered = entries.filter(Boolean).length;
  const parts = countsText({ given: givens.filter((value) => value !== blank).length, rule: rules.length });
  return [...parts, ...(entered > 0 ? [`${entered} entered`] : [])].join(" · ") || "Empty";
}

/** The tab's own goes last, and so is the one that it goes on with. */
function shelveLoneDrafts() {
  const texts = new Set([localStorage, sessionStorage].flatMap((storage) => storage.getItem(LONE_DRAFT) ?? []));
  for (const text of texts) {
    const slot = new Slot(shelf, () => contentOf({ document: JSON.parse(text) }));
    slot.save();
    if (slot.unsaved) return;
  }
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(LONE_DRAFT);
}
