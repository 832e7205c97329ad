// The Solve screen's box for a puzzle as text. It holds its text only until the grid is edited.

/** @import { Board } from "./types.js" */
import { describe, find, Latest, onClick, wasCancelled } from "./dom.js";
import { ask } from "./engine.js";
import { Game } from "./game.js";
import { LINK_PREFIX, readLink } from "./links.js";
import { fits } from "./validate.js";

const box = /** @type {HTMLTextAreaElement} */ (find("#puzzle-text"));

export class PasteBox {
  #reading = new Latest();
  /** Whether the grid shows an earlier state of this text, which the next keys correct. */
  #isShown = false;

  /**
   * @param {(board: Board, corrects: boolean) => void} onRead
   * @param {(isRefused: boolean) => void} onNothingRead
   */
  constructor(onRead, onNothingRead) {
    this.onRead = onRead;
    this.onNothingRead = onNothingRead;
    box.addEventListener("beforeinput", ({ inputType, data }) => {
      const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
      if (replacesAll || inputType.startsWith("insertFrom") || (data?.length ?? 0) > 1) this.#isShown = false;
    });
    box.addEventListener("input", () => this.#read());
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (find("#solve").hidden || !clipboardData || /** @type {Element} */ (target).closest?.("input, textarea, dialog")) return;
      this.clear();
      box.value = clipboardData.getData("text");
      void this.#read();
    });
    onClick("#ignore-drawings", () => this.#read(true));
  }

  clear() {
    this.#reading.cancel();
    this.#isShown = false;
    box.value = "";
    showFault("");
  }

  /** @param {boolean} [ignoreDrawings] */
  async #read(ignoreDrawings = false) {
    const signal = this.#reading.start();
    const text = box.value;
    try {
      const board = text.trim() && (await boardOf(text, ignoreDrawings, signal));
      signal.throwIfAborted();
      showFault("");
      if (!board) return this.onNothingRead(false);
      this.onRead(board, this.#isShown);
      this.#isShown = true;
    } catch (error) {
      if (wasCancelled(error) || signal.aborted) return;
      showFault(describe(error));
      this.onNothingRead(true);
    }
  }
}

/**
 * @param {string} text
 * @param {boolean} ignoreDrawings
 * @param {AbortSignal} signal
 * @returns {Promise<Board>}
 */
async function boardOf(text, ignoreDrawings, signal) {
  const link = text.indexOf(LINK_PREFIX);
  const { puzzle, cells } = link < 0 ? { puzzle: text, cells: undefined } : await readLink(text.slice(link).trim());
  const board = await ask("open", { puzzle, ignore_drawings: ignoreDrawings }, signal);
  if (!cells) return board;
  if (!fits(board, cells, [])) throw new Error("this link is damaged: its entries do not fit its puzzle");
  return { ...board, ...new Game(board, cells).progress };
}

/** @param {string} fault */
function showFault(fault) {
  find("#text-fault").textContent = fault;
  find("#ignore-drawings").hidden = !/ignore drawings/i.test(fault);
  box.ariaInvalid = String(fault !== "");
}
