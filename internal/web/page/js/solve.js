// The Solve screen: an editor whose puzzle is analysed as it changes.

/** @import { Board, Mode, Rule, View } from "./types.js" */
import { Analysis } from "./analysis.js";
import { bringIntoView } from "./card.js";
import { Controls } from "./controls.js";
import { attempt, find, onClick, wasCancelled } from "./dom.js";
import { Drafts, listingOf } from "./drafts.js";
import { facesOf, isGame, withEntries, withGivens } from "./edits.js";
import { Game } from "./game.js";
import { showLibrary } from "./library.js";
import { PasteBox } from "./paste.js";
import { acceptPictures } from "./picture.js";
import { currentGame, playBoard } from "./play.js";
import { openPuzzle, preamble, starter } from "./puzzles.js";
import { RuleTools } from "./rules.js";
import { share } from "./share.js";
import { Walkthrough } from "./walkthrough.js";

const name = /** @type {HTMLInputElement} */ (find("#draft-name"));
const size = /** @type {HTMLSelectElement} */ (find("#solve-size"));
/** @type {"" | "candidates" | "solution"} */
let overlay = "";

const drafts = new Drafts(show);
const controls = new Controls(find("#solve"), {
  enter,
  erase,
  undo: () => travel(-1),
  redo: () => travel(1),
  shortcuts: { Escape: () => controls.selection.select([]) },
});
const analysis = new Analysis({ paint, fix, explain });
const walkthrough = new Walkthrough(controls, paint);
const ruleTools = new RuleTools(() => controls.selection.cells, editRules);
const pasteBox = new PasteBox((board, corrects) => {
  if (corrects) drafts.edit(board);
  else drafts.start(board);
  controls.selection.select([]);
}, (isRefused) => {
  walkthrough.close();
  if (isRefused) analysis.withhold();
  else analyse();
});

/**
 * Reports whether the board differs from the draft's.
 * @param {Board} board
 */
function edit(board) {
  if (board === drafts.board) return false;
  pasteBox.clear();
  drafts.edit(board);
  return true;
}

/**
 * Shift makes a figure an entry, but a letter only a capital.
 * @param {Mode} mode
 * @param {number[]} cells
 * @param {number} digit
 * @returns {boolean}
 */
function enter(mode, cells, digit) {
  const { board } = drafts;
  const isGiven = (/[A-Z]/.test(board.symbols[digit - 1]) ? controls.mode : mode) === "digit";
  return edit((isGiven ? withGivens : withEntries)(board, cells.map((i) => [i, digit])));
}

/**
 * Erases the player's digits first, and givens only where those are being written.
 * @param {Mode} mode
 * @param {number[]} cells
 */
function erase(mode, cells) {
  const changes = cells.map((i) => /** @type {[number, number]} */ ([i, 0]));
  if (!edit(withEntries(drafts.board, changes)) && mode === "digit") edit(withGivens(drafts.board, changes));
}

/**
 * @param {(board: Board) => Board} change
 * @param {number} cell to go on from
 */
function fix(change, cell) {
  edit(change(drafts.board));
  controls.selection.select([cell]);
  controls.selection.focus();
}

/** @param {(rules: Rule[]) => Rule[]} change */
async function editRules(change) {
  const { board, slot } = drafts;
  const changed = await openPuzzle({ ...board.document, rules: change(board.document.rules ?? []) });
  if (drafts.board === board) edit({ ...changed, entries: board.entries });
  else if (drafts.slot === slot) await editRules(change); // another edit came first, and neither may be lost
}

/** @type {Drafts["start"]} */
function start(board, save) {
  pasteBox.clear();
  drafts.start(board, save);
}

async function startEmpty() {
  start(await openPuzzle({ ...starter.board.document, size: Number(size.value) }));
  controls.setMode("digit");
}

/** @param {-1 | 1} way */
function travel(way) {
  if (drafts.canTravel(way)) pasteBox.clear();
  drafts.travel(way);
}

function show() {
  const { board } = drafts;
  walkthrough.close();
  if (board.svg === controls.view.board.svg && String(board.symbols) === String(controls.view.board.symbols)) {
    controls.view.board = board;
  } else {
    controls.show(board);
  }
  ruleTools.show(board);
  name.value = board.document.title ?? "";
  showWords();
  analyse();
}

function showWords() {
  find("#solve-rules").textContent = preamble(drafts.board);
  find("#draft-unsaved").hidden = !drafts.slot.unsaved;
}

function analyse() {
  void analysis.run(drafts.board, overlay !== "");
  paint();
}

function paint() {
  const { board } = drafts;
  const { checked, flags } = analysis;
  ruleTools.markSpare(checked?.spare?.clues?.map(({ index }) => index) ?? []);
  if (walkthrough.isOpen) return;
  controls.paint(facesOf(board).map((face, i) => {
    const candidates = face.digit ? undefined : checked?.candidates?.[i].map((value) => value - board.lowest + 1);
    if (overlay === "solution" && candidates?.length === 1) return { digit: candidates[0], flag: "solved" };
    return { ...face, flag: flags.get(i), ...(overlay === "candidates" && candidates && { auto: true, centre: candidates }) };
  }));
  find("#show-candidates").ariaPressed = String(overlay === "candidates");
  find("#show-solution").ariaPressed = String(overlay === "solution");
  find("#play-this").ariaDisabled = String(checked?.verdict !== "unique");
  find("#solve-undo").ariaDisabled = String(!drafts.canTravel(-1));
  find("#solve-redo").ariaDisabled = String(!drafts.canTravel(1));
}

/** @param {typeof overlay} wanted */
function toggleOverlay(wanted) {
  overlay = overlay === wanted ? "" : wanted;
  analyse();
}

/** Returns the board with its puzzle up to date. */
async function settled() {
  const { board } = drafts;
  return { ...(await openPuzzle(board.document)), ...(isGame(board) && { entries: board.entries, marks: board.marks }) };
}

async function explain() {
  const { puzzle, entries, marks } = await settled();
  try {
    await walkthrough.open({ puzzle, entries, marks });
  } catch (error) {
    if (!find("#walkthrough ol").firstChild && !wasCancelled(error)) walkthrough.close();
    throw error;
  }
}

/** @type {View} */
export const solve = {
  enter: () => drafts.resume(),
  press: (event) => (walkthrough.isOpen ? walkthrough : controls).press(event),
};

name.addEventListener("input", () => {
  drafts.rename(name.value);
  showWords();
});
acceptPictures("solve", start);
onClick("#open-drafts", () => showLibrary(drafts.slot, listingOf(start)));
onClick("#solve-undo", controls.actions.undo);
onClick("#solve-redo", controls.actions.redo);
size.addEventListener("change", () => attempt(startEmpty));
onClick("#solve-clear", startEmpty);
onClick("#show-candidates", () => toggleOverlay("candidates"));
onClick("#show-solution", () => toggleOverlay("solution"));
onClick("#explain", explain);
onClick("#verdict-brief", () => {
  controls.selection.select([]);
  find("#solve").focus({ preventScroll: true });
  bringIntoView(find("#verdict"));
});
onClick("#solve-share", async () => {
  const board = await settled();
  await share({ title: board.document.title ?? "Sudoku", puzzle: board.puzzle, cells: isGame(board) ? new Game(board).cells : undefined });
});
onClick("#play-this", async () => {
  if (analysis.checked?.verdict !== "unique") throw new Error("only a puzzle with exactly one solution can be played");
  if (await playBoard(await settled())) location.hash = "play";
});
onClick("#analyse", async () => {
  const { board, progress } = await currentGame();
  start({ ...board, ...progress });
  location.hash = "solve";
});
analyse();
