// How a selection places a rule of each shape.

/** @import { Argument, Board } from "./types.js" */
import { cellName, hasCell } from "./puzzles.js";

/** @typedef {{name: string, row: number, column: number}} Spot a selected cell */
/** @typedef {(cells: Spot[], places: Argument[], board: Board) => object[]} Placer gives the keys of each rule to add */

/**
 * The last place takes all the cells but those before it, which take one each.
 * @type {Placer}
 */
function along(cells, places) {
  const names = cells.map(({ name }) => name);
  return [Object.fromEntries(places.map(({ name, type }, i) =>
    [name, type === "cell" ? names[i] : names.slice(i, i === places.length - 1 ? undefined : i + 1)]))];
}

/**
 * A line governs every cell that it is drawn through, so a straight leap takes in the cells between.
 * @type {Placer}
 */
function line(cells, places, board) {
  const path = cells.flatMap((cell, i) => (i === 0 ? [cell] : stepsTo(cell, cells[i - 1], board)));
  const twice = path.find(({ name }, i) => path.findIndex((other) => other.name === name) < i);
  if (twice) throw new Error(`the line would pass through ${twice.name} twice: select its cells in order`);
  return along(path, places, board);
}

/**
 * @param {Spot} to
 * @param {Spot} from
 * @param {Board} board
 */
function stepsTo(to, from, board) {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  const indices = Array.from({ length }, (_, i) => (from.row + (down / length) * (i + 1)) * board.columns + from.column + (right / length) * (i + 1));
  if (down % length !== 0 || right % length !== 0 || !indices.every((i) => hasCell(board, i))) {
    throw new Error(`no straight line of cells joins ${from.name} to ${to.name}: select the cells between them too, in order`);
  }
  return indices.map((i) => spotOf(board, i));
}

/** @type {Placer} */
function edges(cells, [a, b]) {
  return cells.slice(1).map((cell, i) => {
    if (!touch(cells[i], cell)) throw new Error(`${cells[i].name} and ${cell.name} share no side`);
    return { [a.name]: cells[i].name, [b.name]: cell.name };
  });
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function touch(a, b) {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
}

/**
 * Reports whether one outline can go round the cells.
 * @param {Spot[]} cells
 */
export function areJoined(cells) {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) for (const other of cells) if (touch(cell, other)) reached.add(other);
  return reached.size === cells.length;
}

/**
 * @param {Board} board
 * @param {number} index
 * @returns {Spot}
 */
export function spotOf(board, index) {
  return { name: cellName(board, index), row: Math.floor(index / board.columns), column: index % board.columns };
}

/** @type {Placer} */
function outside([first, next], places) {
  const vertical = first.column === next.column;
  if (!vertical && first.row !== next.row) throw new Error("select two cells of one row or column");
  const backwards = next.row < first.row || next.column < first.column;
  return [{ index: (vertical ? first.column : first.row) + 1, vertical, ...(places.length > 0 && { backwards }) }];
}

/** @type {Placer} */
function slant([first, next], [start]) {
  if (Math.abs(first.row - next.row) !== Math.abs(first.column - next.column)) throw new Error("select two cells of one diagonal");
  return [{ [start.name]: first.name, up: next.row < first.row, left: next.column < first.column }];
}

/** @type {Placer} */
function corner(cells, [place], board) {
  const [row, column] = [Math.min(...cells.map((cell) => cell.row)), Math.min(...cells.map((cell) => cell.column))];
  if (cells.some((cell) => cell.row > row + 1 || cell.column > column + 1)) throw new Error("select only the four cells round one corner");
  return [{ [place.name]: cellName(board, row * board.columns + column) }];
}

/** @type {Record<string, {heading: string, fewest: number, select: string, place: Placer}>} */
export const SHAPES = {
  line: { heading: "Lines", fewest: 2, select: "two or more cells, in order", place: line },
  cage: { heading: "Cages and groups", fewest: 1, select: "its cells", place: along },
  edge: { heading: "Between two cells", fewest: 2, select: "two or more neighbours, in order", place: edges },
  cell: { heading: "In a cell", fewest: 1, select: "one or more cells", place: (cells, [place]) => cells.map(({ name }) => ({ [place.name]: name })) },
  corner: { heading: "On a corner", fewest: 1, select: "the four cells round the corner", place: corner },
  outside: { heading: "Outside a row or column", fewest: 2, select: "two cells of the row or column, going away from the clue", place: outside },
  slant: { heading: "Outside a diagonal", fewest: 2, select: "the diagonal's first two cells, from the border", place: slant },
  board: { heading: "The whole grid", fewest: 0, select: "", place: () => [{}] },
};
