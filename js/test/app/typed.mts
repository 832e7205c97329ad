import { PuzzleError, generate, rate, solve, solveMany } from "nonet";

const line: string = await solve("");
const rows: number[][] = await solve([[1, null]]);
const bytes: Uint8Array = await solve(new Uint8Array(81), { any: true, signal: AbortSignal.timeout(1) });
const list: (string | PuzzleError)[] = await solveMany([line]);
const rating: number = (await rate(await generate({ level: "hard" }))).er;
// @ts-expect-error: there is no such option
await solve(line, { all: true });
// @ts-expect-error: rows do not come back as text
const text: string = await solve(rows);
