// The Race screen: two textbook algorithms on one puzzle, move for move.

/** @import { Board, View } from "./types.js" */
import { announce, attempt, describe, find, Latest, onClick } from "./dom.js";
import { ask } from "./engine.js";
import { Lane } from "./lane.js";
import { currentGame } from "./play.js";
import { openPuzzle, starter } from "./puzzles.js";

/** The moves a second at each notch of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
/** A frame that comes late, as after a fetch, does not make up for all of its time. */
const LONGEST_FRAME_MS = 100;

const lanes = [new Lane(find("#lane-a"), "scan"), new Lane(find("#lane-b"), "mrv")];
const slider = /** @type {HTMLInputElement} */ (find("#speed"));
const source = /** @type {HTMLSelectElement} */ (find("#race-puzzle"));
const playButton = find("#race-play");
const [running, loading] = [new Latest(), new Latest()];
/** The puzzle that the menu names, once it has come. @type {Board | undefined} */
let board;
/** Settles when the puzzle has come. @type {Promise<void> | undefined} */
let arrival;
let playing = false;

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted;
  find("span", playButton).textContent = playing ? "Pause" : "Play";
  find("use", playButton).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
  return running.start();
}

const isOver = () => lanes.every((lane) => lane.isFinished);

/**
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function advance(count, signal) {
  await Promise.all(lanes.map((lane) => lane.prepare(count, signal)));
  signal.throwIfAborted();
  for (const lane of lanes) lane.advance(count);
  report(isOver() ? standings() : "");
}

async function run() {
  if (isOver()) restart();
  const signal = setPlaying(true);
  try {
    await awaitPuzzle(signal);
    for (let owed = 1, then = performance.now(); !isOver(); ) {
      if (owed >= 1) await advance(Math.floor(owed), signal);
      const now = await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      owed = (owed % 1) + (Math.min(now - then, LONGEST_FRAME_MS) / 1000) * SPEEDS[slider.valueAsNumber];
      then = now;
    }
  } finally {
    if (!signal.aborted) setPlaying(false);
  }
}

async function step() {
  const signal = setPlaying(false);
  await awaitPuzzle(signal);
  await advance(1, signal);
  announce(lanes.map(({ title, doing }) => `${title}: ${doing}`).join(". "));
}

async function finish() {
  const signal = setPlaying(false);
  await awaitPuzzle(signal);
  await Promise.all(lanes.map((lane) => lane.skipToEnd(signal)));
  report(`${standings()}${isOver() ? "" : " Finish searches on."}`);
}

function standings() {
  const nodes = (/** @type {Lane} */ lane) => `${lane.nodes.toLocaleString("en")} ${lane.nodes === 1 ? "node" : "nodes"}`;
  return lanes.toSorted((a, b) => a.nodes - b.nodes)
    .map((lane) => `${lane.title} ${lane.isFinished ? "needed" : "has not finished after"} ${nodes(lane)}.`).join(" ");
}

/** @param {string} text */
function report(text) {
  find("#race-result").textContent = text;
  if (text) announce(text);
}

function clearLanes() {
  for (const lane of lanes) lane.reset(board ?? starter.board);
  if (board) report("");
}

function restart() {
  setPlaying(false);
  clearLanes();
}

/** @param {AbortSignal} signal */
async function awaitPuzzle(signal) {
  await (arrival ?? newPuzzle());
  signal.throwIfAborted();
}

function newPuzzle() {
  const signal = loading.start();
  board = undefined;
  clearLanes();
  report("Fetching the puzzle…");
  arrival = chosenBoard(signal).then((chosen) => {
    signal.throwIfAborted();
    board = chosen;
    clearLanes();
  }, (error) => {
    signal.throwIfAborted();
    arrival = undefined;
    report(describe(error));
    throw error;
  });
  return arrival;
}

function changePuzzle() {
  setPlaying(false);
  return newPuzzle();
}

/** @param {AbortSignal} signal */
async function chosenBoard(signal) {
  if (source.value !== "own") return openPuzzle((await ask("generate", { level: source.value, symmetry: "rotate180" }, signal)).puzzle ?? "", signal);
  const own = (await currentGame()).board;
  await ask("trace", { puzzle: own.puzzle, algorithm: lanes[0].menu.value }, signal); // which refuses rules that the algorithms do not know
  return own;
}

function showSpeed() {
  slider.ariaValueText = find("#speed-text").textContent = `${SPEEDS[slider.valueAsNumber].toLocaleString("en")} a second`;
}

/** @type {View} */
export const race = {
  async enter() {
    if (!arrival || (source.value === "own" && board !== (await currentGame()).board)) await newPuzzle();
  },
  leave: () => void setPlaying(false),
};

onClick("#race-play", () => (playing ? setPlaying(false) : run()));
onClick("#race-step", step);
onClick("#race-end", finish);
onClick("#race-restart", restart);
onClick("#race-new", changePuzzle);
source.addEventListener("change", () => attempt(changePuzzle));
slider.addEventListener("input", showSpeed);
for (const { menu } of lanes) menu.addEventListener("change", restart);
showSpeed();
restart();
