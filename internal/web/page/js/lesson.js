// A technique's lesson: its words, and an example drawn on a board of its own.

/** @import { Lesson } from "./types.js" */
import { BoardView } from "./board-view.js";
import { fillCard } from "./card.js";
import { find, make } from "./dom.js";
import { ask } from "./engine.js";

/** The drill that serves as every reader's example. */
const EXAMPLE_SEED = 1;

const example = find("#example");
const view = new BoardView(find(".board", example), "Example");

/** @param {Lesson} lesson */
export function showLesson({ technique, background, text, move }) {
  if (example.dataset.technique !== technique) example.hidden = true;
  find("#lesson-text").replaceChildren(
    make("h2", {}, technique), make("p", {}, background ?? ""), make("p", {}, text), make("p", {}, make("strong", {}, move)));
}

/**
 * @param {string} technique
 * @param {AbortSignal} signal
 */
export async function showExample(technique, signal) {
  if (!example.hidden) return;
  const { board, entries, answer } = await ask("drill", { technique, seed: EXAMPLE_SEED }, signal);
  view.show(board);
  view.paintGrid(board.givens, (i) => (entries[i] ? { given: false } : {}));
  view.showScene(answer);
  fillCard(example, { ...answer, title: "An example" });
  example.dataset.technique = technique;
  example.hidden = false;
}
