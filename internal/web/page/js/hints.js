// A hint, stage by stage.

/** @import { Controls } from "./controls.js" */
/** @import { Game } from "./game.js" */
/** @import { Coached } from "./types.js" */
import { bringIntoView, fillCard } from "./card.js";
import { announce, find, Latest, make, reveal, showCommand } from "./dom.js";
import { ask } from "./engine.js";
import { cellIndex, cellName } from "./puzzles.js";

const card = find("#hint-card");
const next = find("#hint-next");
const NEXT_STAGES = ["Name the technique", "Show the pattern", "Show the move"];

export class Hints {
  /** @type {Coached | undefined} */
  #hint;
  #stage = 0;
  #request = new Latest();

  /**
   * @param {Controls} controls
   * @param {(hint: Coached) => void} follow makes the hint's move
   */
  constructor(controls, follow) {
    this.controls = controls;
    this.follow = follow;
  }

  get isOpen() {
    return !card.hidden;
  }

  /**
   * Asks for a hint, shows its next stage or, after the last, follows it.
   * @param {Game} game
   */
  async advance(game) {
    if (this.#hint && this.#stage === this.#hint.scenes.length - 1) {
      const hint = this.#hint;
      this.close();
      this.follow(hint);
    } else if (this.#hint) {
      this.#show(this.#hint, this.#stage + 1);
    } else if (!this.isOpen) {
      await this.#fetch(game);
    }
  }

  close() {
    this.#request.cancel();
    if (this.#hint) this.controls.view.showScene();
    this.#hint = undefined;
    if (!this.isOpen) return;
    reveal(card, false, this.controls.selection);
    scrollTo(0, 0); // back from a long hint
  }

  /** @param {Game} game */
  async #fetch({ board, progress }) {
    const signal = this.#request.start();
    const [selected] = this.controls.selection.cells;
    const cell = selected === undefined ? undefined : cellName(board, selected);
    fillCard(card, { title: "Thinking…", text: "" });
    card.dataset.verdict = "pending";
    card.hidden = false;
    try {
      this.#show(await ask("coach", { puzzle: board.puzzle, ...progress, cell }, signal), 0);
    } catch (error) {
      if (!signal.aborted) this.close();
      throw error;
    }
  }

  /**
   * @param {Coached} hint
   * @param {number} stage
   */
  #show(hint, stage) {
    [this.#hint, this.#stage] = [hint, stage];
    const { scenes, verdict, arguments: command } = hint;
    const scene = scenes[stage];
    const isLast = stage === scenes.length - 1;
    fillCard(card, scene);
    card.dataset.verdict = corrects(hint) ? "mistake" : verdict;
    find(".stages", card).replaceChildren(...scenes.map((_, i) => make("i", { className: i <= stage ? "reached" : "" })));
    next.textContent = isLast ? lastLabel(hint) : command ? NEXT_STAGES[stage] : "Show me";
    find("details", card).hidden = !command || !isLast;
    if (command) showCommand(find("code", card), "hint", ...command);
    const { view } = this.controls;
    const [move] = [...hint.place ?? [], ...hint.remove ?? []];
    view.showScene(scene);
    if (isLast && move) view.panTo(view.cells[cellIndex(view.board, move.cell)]);
    announce(`${scene.title}. ${scene.text}`);
    // On a phone the card covers the button that asked for it.
    if (document.activeElement?.id === "hint") next.focus();
    bringIntoView(card);
  }
}

/** @param {Coached} hint */
function corrects({ diagnosis }) {
  return Boolean(diagnosis?.wrong_entries ?? diagnosis?.struck_out);
}

/** @param {Coached} hint */
function lastLabel(hint) {
  return hint.place ? "Make the move" : corrects(hint) ? "Put it right" : "Close";
}
