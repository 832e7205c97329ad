// The dialog that reads a puzzle from a picture, and lets the user correct the reading.

/** @import { Board, ScanningCell } from "./types.js" */
import { Controls } from "./controls.js";
import { describe, find, Latest, onClick, wasCancelled } from "./dom.js";
import { ask } from "./engine.js";
import { isRepeated } from "./peers.js";
import { decode, encode } from "./picture-file.js";
import { cellName, openPuzzle } from "./puzzles.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#picture"));
const review = find(".review", dialog);
const status = find(".status", dialog);
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", dialog));
const reading = new Latest();

/** What takes the puzzle, by the id of its screen. @type {Map<string, (board: Board) => unknown>} */
const takers = new Map();
/** Each correction adds the cells as they then are. @type {ScanningCell[][]} */
let history = [];
let at = 0;
/** Whether the digits that were read have several solutions. */
let loose = false;
/** @type {ImageBitmap | undefined} */
let straightened;

const controls = new Controls(dialog, {
  enter: (mode, cells, digit) => correct(cells, digit, mode === "digit"),
  erase: (_, cells) => correct(cells, 0, false),
  undo: () => travel(at - 1),
  redo: () => travel(at + 1),
});

/**
 * Lets a screen take puzzles from pictures.
 * @param {string} screen its id
 * @param {(board: Board) => unknown} take
 */
export function acceptPictures(screen, take) {
  takers.set(screen, take);
  onClick(`#${screen}-picture`, open);
}

function taker() {
  return [...takers].find(([screen]) => !find(`#${screen}`).hidden)?.[1];
}

function open() {
  review.hidden = true;
  status.textContent = "";
  if (!dialog.open) dialog.showModal();
}

/** @param {Blob} file */
async function read(file) {
  const signal = reading.start();
  open();
  status.textContent = "Reading the picture…";
  try {
    const result = await ask("scan", { picture: await encode(file), straightened: true }, signal);
    const [board, bitmap] = await Promise.all([openPuzzle(result.puzzle, signal), decode(result.straightened ?? "")]);
    signal.throwIfAborted();
    [straightened, history, review.hidden] = [bitmap, [result.cells], false];
    loose = result.loose ?? false;
    controls.show(board);
    controls.setMode("digit");
    travel(0);
    controls.selection.select(doubtful().slice(0, 1));
    controls.selection.focus();
  } catch (error) {
    if (!wasCancelled(error)) status.textContent = describe(error);
  }
}

function doubtful() {
  return history[at].flatMap((cell, i) => (cell.doubtful ? [i] : []));
}

/**
 * @param {number[]} cells
 * @param {number} digit
 * @param {boolean} given
 */
function correct(cells, digit, given) {
  history.splice(at + 1, Infinity, history[at].map((cell, i) => (cells.includes(i) ? { digit, given, confidence: 1 } : cell)));
  travel(at + 1);
  return true;
}

/** @param {number} to a place in the history */
function travel(to) {
  if (!history[to]) return;
  at = to;
  const { board } = controls.view;
  const grid = history[at].map(({ digit }) => digit);
  controls.paint(history[at].map(({ digit, given, marks, doubtful }, i) =>
    ({ digit, given, centre: marks, flag: doubtful ? "doubtful" : undefined, repeated: isRepeated(board, grid, i) })));
  const names = doubtful().map((i) => cellName(board, i));
  status.textContent = names.length > 0
    ? `Check the ringed ${names.length > 1 ? "cells" : "cell"} against the picture: ${names.join(", ")}.`
    : "Compare the grid with the picture, and correct any cell.";
  if (loose) status.textContent += " The digits that were read have several solutions: dots, shading and other clues are not read.";
  paintPicture(board.columns);
}

/** @param {number} side of the grid, in cells */
function paintPicture(side) {
  const pen = canvas.getContext("2d");
  if (!pen || !straightened) return;
  const cell = canvas.width / side;
  pen.drawImage(straightened, 0, 0, canvas.width, canvas.height);
  [pen.strokeStyle, pen.lineWidth] = ["#f08000", cell / 12];
  for (const i of doubtful()) {
    pen.beginPath();
    pen.arc(((i % side) + 0.5) * cell, (Math.floor(i / side) + 0.5) * cell, cell / 2, 0, 2 * Math.PI);
    pen.stroke();
  }
}

async function accept() {
  const cells = history[at];
  const board = await openPuzzle({ ...controls.view.board.document, givens: cells.map(({ digit, given }) => (given ? digit : 0)) });
  dialog.close();
  await taker()?.({ ...board, entries: cells.map(({ digit, given }) => (given ? 0 : digit)), marks: cells.map(({ marks }) => marks ?? []) });
}

/**
 * Reads a file that was dropped or pasted, if a screen wants one.
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receive(event, transfer) {
  const file = transfer?.files[0];
  // Cells copied from a spreadsheet come as text and as a picture of it.
  if (!file || !taker() || (event.type === "paste" && /\t/.test(transfer.getData("text/plain")))) return;
  event.preventDefault();
  event.stopPropagation();
  void read(file);
}

for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (dialog.querySelectorAll("input[type=file]"))) {
  onClick(`#${input.id}-button`, () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.[0]) void read(input.files[0]);
    input.value = "";
  });
}
for (const type of /** @type {const} */ (["keydown", "keyup"])) dialog.addEventListener(type, (event) => review.hidden || controls.press(event));
dialog.addEventListener("close", () => reading.cancel());
onClick("#picture-accept", accept);
addEventListener("paste", (event) => receive(event, event.clipboardData), { capture: true });
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => taker() && event.dataTransfer?.types.includes("Files") && event.preventDefault());
