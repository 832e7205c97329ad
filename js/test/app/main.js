import { count, solve } from "nonet";

const puzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2";
const outcomes = await Promise.all([
  solve(puzzle),
  solve(puzzle, { worker: true }),
  count(".".repeat(81), { limit: 0, signal: AbortSignal.timeout(300) }).catch((error) => error.name),
]).then(async (first) => [...first, (await count("1" + ".".repeat(15))).count]).catch(String);
await fetch("/report", { method: "POST", body: JSON.stringify(outcomes) });
