// Many classic puzzles solved in one request, which costs far less than one each.

/** @import { RunOptions } from "./api.js" */
import { send } from "./engine.js";
import { asLine, isClassicLine, plain } from "./grids.js";
import { all } from "./lists.js";

/** Enough to hide the cost of a request, and few enough to share among workers. */
const BATCH = 256;

/**
 * Returns the solution of each puzzle that is classic and proper, and leaves a hole for any other.
 * @param {unknown[]} puzzles
 * @param {RunOptions} options
 * @returns {Promise<(string | undefined)[]>}
 */
export async function solveClassics(puzzles, { worker, signal, ...others }) {
  const solutions = new Array(puzzles.length);
  if (Object.values(others).some((value) => value !== undefined)) return solutions; // a timeout, say, is for each puzzle
  const lines = puzzles.map((puzzle) => asLine(plain(puzzle)));
  const places = [...lines.keys()].filter((i) => isClassicLine(lines[i]));
  const batches = Array.from({ length: Math.ceil(places.length / BATCH) }, (_, i) => places.slice(i * BATCH, (i + 1) * BATCH));
  await all("batch", batches, { worker, signal }, async (batch) => {
    const { status, body } = await send("lines", batch.map((i) => lines[i]).join("\n"), { worker, signal });
    const answers = status === 200 ? new TextDecoder().decode(body).split("\n") : [];
    batch.forEach((place, i) => (solutions[place] = answers[i] || undefined));
  });
  return solutions;
}
