// The Learn screen's drills: find a technique in a position, and have the answer checked.

/** @import { Drilled, Lesson, Placement, View } from "./types.js" */
import { bringIntoView, fillCard } from "./card.js";
import { Controls } from "./controls.js";
import { announce, attempt, describe, find, Latest, make, onClick } from "./dom.js";
import { ask } from "./engine.js";
import { Game } from "./game.js";
import { showExample, showLesson } from "./lesson.js";
import { cellName, starter } from "./puzzles.js";

const screen = find("#learn");
const card = find("#drill-card");
const menu = /** @type {HTMLSelectElement} */ (find("#technique"));
const [setting, checking] = [new Latest(), new Latest()];

/** @type {Lesson[]} */
let lessons = [];
/** The drill on the board, with the request that set it. @type {Drilled & {technique: string, seed: number} | undefined} */
let drill;
let streak = 0;
let game = new Game(starter.board);

const controls = new Controls(screen, {
  enter: (mode, cells, digit) => change(() => game.enter(mode, cells, digit)),
  erase: (mode, cells) => change(() => game.erase(mode, cells)),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  shortcuts: { H: showClue },
});

const isOver = () => !drill || ["correct", "shown"].includes(card.dataset.verdict ?? "");

/** The digits solved before the drill are fixed, but must not look given: some techniques tell them apart. */
function paint() {
  controls.paint(game.faces.map((face, i) => (drill?.entries[i] ? { ...face, given: false } : face)));
}

/** @param {() => boolean} move */
function change(move) {
  if (isOver() || !move()) return false;
  checking.cancel();
  paint();
  return true;
}

/**
 * @param {string} verdict
 * @param {string} title
 * @param {string} text
 * @param {string[]} [more] the further parts of a long answer
 */
function say(verdict, title, text, more) {
  card.dataset.verdict = verdict;
  fillCard(card, { title, text, more });
  find("#drill-check").textContent = isOver() ? "Next drill" : "Check";
  find("#streak").textContent = streak > 0 ? `${streak} in a row` : "";
  announce(`${title}. ${text}`);
  bringIntoView(card);
}

async function nextDrill() {
  const request = { technique: menu.value, seed: Math.floor(Math.random() * 2 ** 32) };
  const signal = setting.start();
  checking.cancel();
  drill = undefined;
  lay(new Game(starter.board));
  say("pending", "Setting a drill…", "");
  showLesson(/** @type {Lesson} */ (lessons.find(({ technique }) => technique === request.technique)));
  try {
    drill = { ...(await ask("drill", request, signal)), ...request };
  } catch (error) {
    if (!signal.aborted) say("mistake", "No drill", describe(error));
    return;
  }
  const { board, marks, places, technique } = drill;
  lay(new Game({ ...board, allowed: marks }, board.givens.map((given) => (given ? {} : { auto: true }))));
  controls.setMode(places ? "digit" : "centre");
  say("open", `Find the ${technique}`, places ? "Place the digit that it gives." : "Strike out a candidate that it removes: select the cell, then press the digit.");
  await showExample(technique, signal);
}

/** @param {Game} next */
function lay(next) {
  game = next;
  controls.show(game.board);
  controls.selection.reset();
  paint();
}

async function check() {
  if (!drill || isOver()) return nextDrill();
  const { technique, seed } = drill;
  /** @type {Placement[][]} */
  const [place, remove] = [[], []];
  game.faces.forEach(({ given, digit, struck = [] }, i) => {
    const cell = cellName(game.board, i);
    if (digit && !given) place.push({ cell, digit });
    remove.push(...struck.map((each) => ({ cell, digit: each })));
  });
  if (place.length + remove.length === 0) return say("open", `Find the ${technique}`, "Make your move on the grid first.");
  const { correct, answer } = await ask("drill", { technique, seed, place, remove }, checking.start());
  streak = correct ? streak + 1 : 0;
  if (correct) return finish("correct", "Correct", answer);
  return say("mistake", "Not quite", `No ${technique} here does all of that. Undo and look again, or take a clue.`);
}

/**
 * @param {string} verdict
 * @param {string} title
 * @param {Drilled["answer"]} answer
 */
function finish(verdict, title, answer) {
  checking.cancel();
  game.restart();
  controls.selection.select([]);
  paint();
  controls.view.showScene(answer);
  say(verdict, title, answer.text, answer.more);
}

function showClue() {
  if (!drill || isOver()) return;
  controls.view.showScene(drill.clue);
  say("open", "Where to look", drill.clue.text);
}

async function fillMenu() {
  lessons = await (await fetch("lessons.json")).json();
  const families = Map.groupBy(lessons.filter(({ technique }) => starter.drills.includes(technique)), ({ family }) => family);
  menu.replaceChildren(...[...families].map(([label, members]) =>
    make("optgroup", { label }, ...members.map(({ technique }) => make("option", { selected: technique === "Naked Pair" }, technique)))));
}

/** @type {View} */
export const drills = {
  async enter() {
    if (lessons.length === 0) await fillMenu();
    if (!drill) await nextDrill();
  },
  press: (event) => controls.press(event),
};

menu.addEventListener("change", () => {
  streak = 0;
  void attempt(nextDrill);
});
controls.view.grid.addEventListener("keydown", ({ key }) => key === "Enter" && attempt(check));
onClick("#drill-check", check);
onClick("#drill-clue", showClue);
onClick("#drill-undo", controls.actions.undo);
onClick("#drill-answer", () => {
  if (!drill || isOver()) return;
  streak = 0;
  finish("shown", drill.technique, drill.answer);
});
