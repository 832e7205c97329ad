// The Solve screen's verdict, worked out afresh after each edit.

/** @import { Board, Checked, Flag, WalkRequest } from "./types.js" */
/** @import { Fix } from "./diagnosis.js" */
import { fillCard } from "./card.js";
import { adviceOf, fixesOf, flagsOf, headingOf, mistakesOf, spareText, withPowers } from "./diagnosis.js";
import { announce, button, capitalise, describe, find, Latest, showCommand } from "./dom.js";
import { isGame } from "./edits.js";
import { ask } from "./engine.js";
import { findHardest } from "./explanation.js";
import { openPuzzle } from "./puzzles.js";

const card = find("#verdict");
const brief = find("#verdict-brief");
/** An estimate waits for a pause in the typing, since it is slow to stop. */
const PAUSE_MS = 400;

export class Analysis {
  /** The diagnosis of the puzzle, without the player's digits. @type {Checked | undefined} */
  checked;
  /** @type {Map<number, Flag>} */
  flags = new Map();
  #request = new Latest();
  /** What the card says. @type {Parameters<typeof fillCard>[1]} */
  #words = { title: "", text: "" };
  /** Whether those words are about the board as it stands. */
  #isCurrent = false;

  /** @param {{paint(): void, fix(change: Fix["change"], cell: number): void, explain(): unknown}} screen */
  constructor(screen) {
    this.screen = screen;
    find("#stop-analysis").onclick = () => {
      this.#request.cancel();
      if (this.#isCurrent) card.ariaBusy = "false";
      else this.#say("stopped", { title: "Stopped", text: "The next edit starts the analysis again." });
    };
  }

  /**
   * @param {Board} board
   * @param {boolean} candidates whether to find the true candidates too
   */
  async run(board, candidates) {
    const signal = this.#reset();
    if (!board.givens.some(Boolean) && board.rules.length === 0 && !board.allowed) {
      this.#say("empty", { title: "Enter a puzzle", text: "Type its givens into the grid, or paste it in any form. The verdict follows every edit." });
      return;
    }
    card.ariaBusy = "true";
    try {
      await this.#examine(board, candidates, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#say("stopped", { title: this.checked ? headingOf(this.checked) : "No verdict", text: `The analysis ended early. ${describe(error)}` });
    }
  }

  /** Takes the verdict away, lest it pass for that of a text which could not be read. */
  withhold() {
    this.#reset();
    this.#say("stopped", { title: "Not read", text: "The grid does not show this text. Correct it, or empty the box to go on with the grid." });
    this.screen.paint();
  }

  #reset() {
    this.checked = undefined;
    this.#isCurrent = false;
    this.flags = new Map();
    find("#fixes").replaceChildren();
    find("#afterword").replaceChildren();
    find("details", card).hidden = true;
    return this.#request.start();
  }

  /**
   * @param {Board} board
   * @param {boolean} candidates
   * @param {AbortSignal} signal
   */
  async #examine(board, candidates, signal) {
    const { puzzle } = await openPuzzle(board.document, signal);
    const checked = await ask("check", { puzzle }, signal);
    const isProper = checked.verdict === "unique";
    const game = isGame(board) ? { puzzle, entries: board.entries, marks: board.marks } : undefined;
    this.checked = checked;
    this.#mark(flagsOf(board, checked), fixesOf(board, checked));
    find("details", card).hidden = false;
    showCommand(find("code", card), isProper ? "rate" : "check", puzzle);
    if (!isProper || !game) this.#say(checked.verdict, { title: headingOf(checked), text: adviceOf(board, checked) });
    const goesOn = isProper && (!game || (await this.#judge(board, game, signal)));
    if (candidates && checked.solutions) await this.#addCandidates(checked, puzzle, signal);
    if (checked.at_limit) await this.#estimate(puzzle, signal);
    if (!goesOn) return;
    await this.#rate(puzzle, Boolean(game), signal);
    await this.#nameHardest(game ?? { puzzle }, signal);
    if (!game) await this.#addSpare(board, checked, puzzle, signal);
  }

  /**
   * Reports whether a game is right so far, and not yet over.
   * @param {Board} board
   * @param {WalkRequest} game
   * @param {AbortSignal} signal
   */
  async #judge(board, game, signal) {
    const { verdict, text, diagnosis, technique, unchecked } = await ask("coach", game, signal);
    if (verdict === "solved") {
      this.#say("unique", { title: "Solved", text: "Every digit is in its place." });
    } else if (verdict !== "found") {
      const { flags, fixes } = mistakesOf(board, diagnosis);
      this.#mark(flags, fixes);
      this.#say("mistake", { title: "A mistake in your game", text: `${text} The puzzle itself has one solution.` });
    } else {
      if (technique) find("#fixes").append(button("Show my next step", this.screen.explain, "primary"));
      this.#say("unique", { title: "One solution", text: unchecked ? "It is too hard for your digits to be checked quickly." : "Your game has no mistake so far." });
    }
    return verdict === "found";
  }

  /**
   * They come after the verdict, since they can take much longer.
   * @param {Checked} checked
   * @param {string} puzzle
   * @param {AbortSignal} signal
   */
  async #addCandidates(checked, puzzle, signal) {
    card.ariaBusy = "true";
    checked.candidates = (await ask("check", { puzzle, candidates: true }, signal)).candidates;
    card.ariaBusy = "false";
    this.screen.paint();
  }

  /**
   * @param {string} puzzle
   * @param {AbortSignal} signal
   */
  async #estimate(puzzle, signal) {
    await new Promise((go) => setTimeout(go, PAUSE_MS));
    signal.throwIfAborted();
    const counted = await this.#unlessFailing(ask("count", { puzzle, estimate: true }, signal), signal);
    this.#add(withPowers(counted?.text ?? ""));
  }

  /**
   * @param {string} puzzle
   * @param {boolean} keepsText
   * @param {AbortSignal} signal
   */
  async #rate(puzzle, keepsText, signal) {
    const rated = await this.#unlessFailing(ask("rate", { puzzle }, signal), signal);
    if (!rated?.er) return this.#add(rated ? "" : "The rating ended early.");
    const { er, ep, ed, level, estimated } = rated;
    const { title, text } = this.#words;
    this.#fill({ title: `${title} · ${capitalise(level)}`, rating: er, estimated, text: keepsText ? text : "" });
    return this.#add(`${estimated ? "Estimated on " : ""}Sudoku Explainer's scale: ER ${er.toFixed(1)}, EP ${ep.toFixed(1)}, ED ${ed.toFixed(1)}.`);
  }

  /**
   * The rating takes other steps than Explain does, so the name comes from those that Explain shows.
   * @param {WalkRequest} source
   * @param {AbortSignal} signal
   */
  async #nameHardest(source, signal) {
    const subject = source.entries || source.marks ? "The hardest step left" : "The hardest step in Explain";
    this.#add((await this.#unlessFailing(findHardest(source, subject, signal), signal)) ?? "");
  }

  /**
   * @param {Board} board
   * @param {Checked} checked
   * @param {string} puzzle
   * @param {AbortSignal} signal
   */
  async #addSpare(board, checked, puzzle, signal) {
    checked.spare = (await this.#unlessFailing(ask("check", { puzzle, spare: true }, signal), signal))?.spare;
    this.#add(checked.spare ? spareText(checked.spare) : "The search for spare clues ended early.");
    this.#mark(flagsOf(board, checked), []);
  }

  /**
   * Waits for something extra, whose failure must not take the verdict away.
   * @template T
   * @param {Promise<T>} answer
   * @param {AbortSignal} signal
   */
  async #unlessFailing(answer, signal) {
    card.ariaBusy = "true";
    const result = await answer.catch(() => undefined);
    signal.throwIfAborted();
    return result;
  }

  /**
   * @param {Map<number, Flag>} flags
   * @param {Fix[]} fixes
   */
  #mark(flags, fixes) {
    this.flags = flags;
    find("#fixes").replaceChildren(...fixes.map(({ label, change, cell }) => button(label, () => this.screen.fix(change, cell))));
    this.screen.paint();
  }

  /**
   * A late sentence goes below any buttons, or it would move them from under the pointer.
   * @param {string} sentence
   */
  #add(sentence) {
    const words = find(find("#fixes").firstChild ? "#afterword" : ".card-text", card);
    words.textContent = `${words.textContent} ${sentence}`.trim();
    card.ariaBusy = "false";
    if (sentence) announce(sentence);
  }

  /**
   * @param {string} verdict
   * @param {Parameters<typeof fillCard>[1]} words
   */
  #say(verdict, words) {
    card.dataset.verdict = brief.dataset.verdict = verdict;
    this.#isCurrent = true;
    this.#fill(words);
    if (verdict !== "empty") announce(`${words.title}. ${words.text}`);
  }

  /** @param {Parameters<typeof fillCard>[1]} words */
  #fill(words) {
    card.ariaBusy = "false";
    this.#words = words;
    fillCard(card, words);
    brief.textContent = words.title;
  }
}
