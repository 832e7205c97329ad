// Turns the engine's diagnosis into words, marks on the grid and fixes.

/** @import { Changes } from "./edits.js" */
/** @import { Board, Checked, DiagnoseRepair, Flag, Placement } from "./types.js" */
import { capitalise } from "./dom.js";
import { withEntries, withGivens } from "./edits.js";
import { cellIndex } from "./puzzles.js";

/** @typedef {{label: string, change: (board: Board) => Board, cell: number}} Fix */

/** A diagnosis of a nearly empty grid lists every cell. */
const MOST_CELLS_NAMED = 12;

/** @param {Checked} checked */
export function headingOf({ verdict, solutions = 0, at_limit: atLimit }) {
  if (verdict === "conflict") return "Givens clash";
  if (solutions > 1) return `${solutions.toLocaleString("en")}${atLimit ? "+" : ""} solutions`;
  return solutions === 1 ? "One solution" : "No solution";
}

/**
 * @param {Board} board
 * @param {Checked} checked
 * @returns {Map<number, Flag>}
 */
export function flagsOf(board, { differing = [], suspects = [], repairs, contradiction = [], impasse, conflicts = [], spare, at_limit: atLimit }) {
  const cellsOf = (/** @type {Placement[]} */ placements) => placements.map(({ cell }) => cell);
  /** @type {[Flag, string[]][]} */
  const marked = [
    ["spare", [...cellsOf(spare?.givens ?? []), ...(spare?.restricted ?? []), ...(spare?.clues ?? []).flatMap(({ cells = [] }) => cells)]],
    ["open", atLimit || repairs ? [] : differing],
    ["wrong", [...(impasse?.cells ?? []), ...cellsOf(contradiction), ...conflicts.flatMap(({ cells }) => cells)]],
    ["suspect", cellsOf(repairs?.flatMap(({ remove, add = [] }) => remove ?? add) ?? suspects)],
  ];
  return new Map(marked.flatMap(([flag, cells]) => cells.map((cell) => [cellIndex(board, cell), flag])));
}

/** @param {NonNullable<Checked["spare"]>} spare */
export function spareText({ minimal, givens = [], restricted = [], clues = [] }) {
  if (minimal) return "It is minimal: no given or clue can go.";
  const what = countsText({ given: givens.length, clue: clues.length + restricted.length }).join(" and ");
  return `Spare, and striped on the grid: ${what}. Each could go alone.`;
}

/** @param {Record<string, number>} counts by their nouns, of which any at 0 is left out */
export function countsText(counts) {
  return Object.entries(counts).filter(([, count]) => count > 0).map(([noun, count]) => `${count} ${noun}${count > 1 ? "s" : ""}`);
}

/**
 * Writes "6.67e21" as "6.67 × 10²¹".
 * @param {string} text
 */
export function withPowers(text) {
  const raised = (/** @type {string} */ figures) => [...figures].map((figure) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(figure)]).join("");
  return text.replace(/(\d)e(\d+)/g, (_, last, exponent) => `${last}\u00a0×\u00a010${raised(exponent)}`);
}

/**
 * Says what is wrong, and what to do. Only the original can tell which repair is right.
 * @param {Board} board
 * @param {Checked} checked
 */
export function adviceOf(board, { text = "", solutions = 0, repairs, suspects, conflicts = [], impasse, differing = [], at_limit: atLimit }) {
  const faults = conflicts.map(({ digit, house }) => `${symbolOf(board, digit)} is repeated in ${house}.`).join(" ") || (impasse ? `${capitalise(impasse.reason)}.` : "");
  if (repairs) {
    const [lead, missing] = solutions > 1 ? ["If you copied it, compare", "a given is missing or "] : ["Compare", ""];
    return `${faults} ${lead} the ringed cells with the original, and choose the change that agrees with it. If none does, ${missing}there is more than one slip.`.trim();
  }
  if (suspects) return `${faults} No one change makes it proper. Compare the grid with the original, starting with the ringed cells.`.trim();
  const isLong = atLimit || differing.length > MOST_CELLS_NAMED;
  return isLong ? "It needs more givens or rules. If you copied it, look for a given that is missing or mistyped." : text;
}

/**
 * Lists the changes to the givens that would mend the puzzle, the likeliest first.
 * @param {Board} board
 * @param {Checked} checked
 * @returns {Fix[]}
 */
export function fixesOf(board, { repairs, suspects = [], additions }) {
  const fixes = (repairs ?? suspects.map((given) => ({ slip: "stray", remove: [given] }))).map((repair) => fixOf(board, repair));
  if (!additions) return fixes;
  const addition = fixOf(board, { slip: "missing", add: additions });
  if (additions.length > 1) addition.label = `Add ${additions.length} givens`;
  if (fixes.some(({ label }) => label === addition.label)) return fixes;
  return [...fixes, { ...addition, label: repairs ? `Setting your own? ${addition.label}` : addition.label }];
}

/**
 * @param {Board} board
 * @param {DiagnoseRepair} repair
 * @returns {Fix}
 */
function fixOf(board, { slip, remove = [], add = [] }) {
  const [from, to] = [remove[0] ?? add[0], add.at(-1) ?? remove[0]];
  const symbol = symbolOf(board, to.digit);
  const labels = new Map(Object.entries({
    digit: `Change ${to.cell} to ${symbol}`, cell: `Move ${symbol} from ${from.cell} to ${to.cell}`, swap: `Swap ${from.cell} and ${to.cell}`,
    stray: `Clear ${from.cell}`, missing: `Add ${symbol} in ${to.cell}`,
  }));
  const changes = /** @type {Changes} */ ([
    ...remove.map(({ cell }) => [cellIndex(board, cell), 0]), ...add.map(({ cell, digit }) => [cellIndex(board, cell), digit - board.lowest + 1]),
  ]);
  return { label: labels.get(slip) ?? slip, change: (current) => withGivens(current, changes), cell: cellIndex(board, to.cell) };
}

/**
 * Marks a player's wrong entries and marks, and offers to erase them.
 * @param {Board} board
 * @param {Pick<Checked, "wrong_entries" | "struck_out">} [diagnosis]
 * @returns {{flags: Map<number, Flag>, fixes: Fix[]}}
 */
export function mistakesOf(board, { wrong_entries: wrong = [], struck_out: struck = [] } = {}) {
  const cells = [...wrong, ...struck].map(({ cell }) => cellIndex(board, cell));
  const change = (/** @type {Board} */ current) => withEntries(current, cells.map((i) => [i, 0]));
  return { flags: new Map(cells.map((i) => [i, "wrong"])), fixes: cells.slice(0, 1).map((cell) => ({ label: "Erase what is wrong", change, cell })) };
}

/**
 * @param {Board} board
 * @param {number} value as a diagnosis has it, where the page counts digits from 1
 */
function symbolOf({ symbols, lowest }, value) {
  return symbols[value - lowest];
}
