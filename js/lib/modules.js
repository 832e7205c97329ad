// Which of the engine's modules suit a request. This is only a guess, since a module
// that meets something it lacks gives way to another: it decides downloads, not answers.

/** @import { ModuleName } from "./host.js" */
import { isClassicLine } from "./grids.js";

const SETTERS_LINK = /f-puzzles|sudokupad|sudokumaker|crackingthecryptic/;
const SOLVING = ["solve", "count", "check", "score", "convert", "canon", "shuffle"];

/**
 * The modules that are of no more use once another is loaded.
 * @type {Partial<Record<ModuleName, ModuleName[]>>}
 */
export const REPLACES = { variants: ["core", "solver"], whole: ["core", "solver", "variants", "printer", "scanner"] };

/**
 * Returns the modules that are likely to have the answer, smallest first.
 * @param {string} command
 * @param {string} body
 * @returns {ModuleName[]}
 */
export function modulesFor(command, body) {
  if (command === "scan") return ["scanner", "whole"];
  if (command === "lines") return ["core", "solver", "variants", "whole"];
  const { puzzle, rule, variant, size, format, estimate } = JSON.parse(body);
  const isClassic = command === "generate" ? (variant || "classic") === "classic" && (size || 9) === 9 : isClassicLine(puzzle) && !rule?.length;
  if (command === "print") return isClassic ? ["printer", "whole"] : ["whole"];
  if ((typeof puzzle === "string" && SETTERS_LINK.test(puzzle.slice(0, 100))) || format === "fpuzzles" || format === "sudokupad") return ["whole"];
  /** @type {ModuleName[]} */
  const general = SOLVING.includes(command) ? ["solver", "variants", "whole"] : ["variants", "whole"];
  return isClassic && !format && !estimate ? ["core", ...general] : general;
}
