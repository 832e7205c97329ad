// A request to the engine as a result or an error.

/** @import { RunOptions } from "./api.js" */
import { send } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { asLine, plain } from "./grids.js";

const decoder = new TextDecoder();

/** @type {Record<string, string | undefined>} */
const FAILURES = {
  invalid: "the request cannot be read",
  none: "the puzzle has no solution",
  multiple: "the puzzle has several solutions",
  timeout: "the time ran out",
};

/**
 * @param {string} command
 * @param {RunOptions & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export async function call(command, { worker, signal, timeout, ...keys }) {
  for (const key in keys) keys[key] = plain(keys[key]);
  for (const key of ["puzzle", "state"]) if (key in keys) keys[key] = asLine(keys[key]);
  const { status, type, body } = await send(command, JSON.stringify(keys), { worker, signal, timeout: timeout ?? undefined });
  if (type !== "application/json") return body;
  const result = JSON.parse(decoder.decode(body));
  const failure = FAILURES[result.verdict];
  // To check, any verdict on the puzzle is the answer.
  if (failure && (status !== 200 || command !== "check")) throw new PuzzleError(result.verdict, result.error ?? result.text ?? failure, result);
  return result;
}
