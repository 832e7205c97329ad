// The Learn screen's drills: find a technique in a position, and have the answer checked.

/** @import { Drilled, Lesson, Placement, View } from "./types.js" */
import { fillCard } from "./card.js";
import { Controls } from "./controls.js";
import { announce, attempt, find, Latest, make, onClick } from "./dom.js";
import { ask } from "./engine.js";
import { Game } from "./game.js";
import { cellName, starter } from "./puzzles.js";

const screen = find("#learn");
const card = find("#drill-card");
const menu = /** @type {HTMLSelectElement} */ (find("#technique"));
const request = new Latest();

/** @type {Lesson[]} */
let lessons = [];
/** @type {Drilled | undefined} */
let drill;
let seed = 0;
let streak = 0;
let game = new Game(starter.board);

const controls = new Controls(screen, {
  enter: (mode, cells, digit) => change(() => game.enter(mode, cells, digit)),
  erase: (mode, cells) => change(() => game.erase(mode, cells)),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  shortcuts: { H: showClue },
});

const isOver = () => ["correct", "shown"].includes(card.dataset.verdict ?? "");

/** The digits solved before the drill are fixed, but must not look given: some techniques tell them apart. */
function paint() {
  controls.paint(game.faces.map((face, i) => (drill?.entries[i] ? { ...face, given: false } : face)));
}

/** @param {() => boolean} move */
function change(move) {
  if (isOver() || !move()) return false;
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
}

async function nextDrill() {
  const [technique, nextSeed] = [menu.value, Math.floor(Math.random() * 2 ** 32)];
  const lesson = lessons.find((each) => each.technique === technique);
  find("#lesson").replaceChildren(...[lesson?.background, lesson?.text, lesson?.move].flatMap((text) => (text ? make("p", {}, text) : [])));
  drill = await ask("drill", { technique, seed: nextSeed }, request.start());
  seed = nextSeed;
  game = new Game({ ...drill.board, allowed: drill.marks }, drill.board.givens.map((given) => (given ? {} : { auto: true })));
  controls.show(game.board);
  controls.selection.reset();
  controls.setMode(drill.places ? "digit" : "centre");
  paint();
  say("open", `Find the ${technique}`, drill.places ? "Place the digit that it gives." : "Strike out a candidate that it removes: select the cell, then press the digit.");
}

async function check() {
  if (isOver()) return nextDrill();
  /** @type {Placement[][]} */
  const [place, remove] = [[], []];
  game.faces.forEach(({ given, digit, struck = [] }, i) => {
    const cell = cellName(game.board, i);
    if (digit && !given) place.push({ cell, digit });
    remove.push(...struck.map((each) => ({ cell, digit: each })));
  });
  if (place.length + remove.length === 0) return say("open", `Find the ${menu.value}`, "Make your move on the grid first.");
  const { correct, answer } = await ask("drill", { technique: menu.value, seed, place, remove }, request.start());
  streak = correct ? streak + 1 : 0;
  if (correct) return finish("correct", "Correct", answer);
  return say("mistake", "Not quite", `No ${menu.value} here does all of that. Undo and look again, or take a clue.`);
}

/**
 * @param {string} verdict
 * @param {string} title
 * @param {Drilled["answer"]} answer
 */
function finish(verdict, title, answer) {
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
  finish("shown", menu.value, drill.answer);
});
