import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as nonet from "nonet";

const puzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2";
const solution = "874592136369871254215364798426937581938145627157286943642753819781429365593618472";
const empty = ".".repeat(81);
const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url));
const numbers = (line) => [...line].map((symbol) => parseInt(symbol, 36) || 0);
const rows = (cells, side = Math.sqrt(cells.length)) => Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));

test("the package has what its types declare", () => {
  const types = readFileSync(new URL("../lib/api.d.ts", import.meta.url), "utf8");
  assert.deepEqual(Object.keys(nonet), [...types.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, name]) => name).sort());
});

test("each operation answers", async () => {
  assert.equal(await nonet.solve(rows(puzzle).join("\r\n")), solution);
  assert.equal((await nonet.count(empty, { limit: 7 })).count, 7);
  assert.equal((await nonet.check(empty)).verdict, "multiple");
  assert.equal((await nonet.score(puzzle, rows(numbers(solution)))).verdict, "right");
  assert.equal((await nonet.score(puzzle, null)).verdict, "unreadable");
  assert.equal((await nonet.hint(puzzle)).verdict, "found");
  assert.equal((await nonet.explain(puzzle)).verdict, "solved");
  assert.equal((await nonet.rate(puzzle)).er, 2);
  assert.equal(await nonet.solve(await nonet.minimize(solution)), solution);
  assert.equal(await nonet.canon(await nonet.shuffle(puzzle)), await nonet.canon(puzzle));
  assert.notEqual(await nonet.shuffle(puzzle), await nonet.shuffle(puzzle));
  assert.equal(await nonet.convert(rows(numbers(puzzle))), puzzle);
  assert.match(await nonet.draw(puzzle, { hint: true }), /^<svg/);
  const made = await nonet.generate({ level: "hard", rate: true, seed: 7 });
  assert.deepEqual([made.level, made.er, made.solution], ["hard", (await nonet.rate(made)).er, await nonet.solve(made)]);
});

test("other modules take over from the core, even amid other calls", async () => {
  assert.equal((await nonet.hint(puzzle, { state: rows(puzzle).join("\n") })).verdict, "found"); // which the core starts on
  const killer = JSON.parse(example("killer.json"));
  const [first, second] = await Promise.all([nonet.check(killer), nonet.solve(puzzle)]);
  assert.deepEqual([first.verdict, second], ["unique", solution]);
  assert.equal((await nonet.scan(new Blob([example("photo.jpg")]))).puzzle, puzzle);
  assert.equal(new TextDecoder().decode((await nonet.print(puzzle)).subarray(0, 5)), "%PDF-");
});

test("a grid comes back in kind", async () => {
  for (const kind of [
    numbers, (line) => rows(numbers(line)), (line) => rows([...line]), (line) => rows(line), (line) => [...line],
    (line) => Uint8Array.from(numbers(line)), (line) => rows(Int32Array.from(numbers(line))),
  ]) {
    assert.deepEqual(await nonet.solve(kind(puzzle)), kind(solution));
    assert.deepEqual(await nonet.canon(kind(puzzle)), kind(await nonet.canon(puzzle)));
  }
  for (const blank of [null, "", "."]) assert.deepEqual(await nonet.solve(rows(numbers(puzzle).map((digit) => digit || blank))), rows(numbers(solution)));
  for (const box of [4, 6]) {
    const side = box * box;
    const full = rows(Array.from({ length: side * side }, (_, i) => (Math.floor(i / side) * box + Math.floor(i / side / box) + i) % side + 1));
    const holed = full.map((row, r) => row.with(r, 0));
    assert.deepEqual(await nonet.solve(holed), full);
    const text = (grid) => grid.map((row) => row.map((digit) => (digit ? String(digit) : "")));
    assert.deepEqual(await nonet.solve(text(holed)), text(full));
  }
});

test("a failure is an error with the cause", async () => {
  await assert.rejects(nonet.solve(puzzle.slice(1)), { name: "PuzzleError", verdict: "invalid", message: /80 cells/ });
  await assert.rejects(nonet.solve(`3${puzzle.slice(1)}`), { verdict: "none" });
  await assert.rejects(nonet.rate(empty), { verdict: "multiple" });
  await assert.rejects(nonet.solve(puzzle, { all: true }), { message: /"all"/ });
  await assert.rejects(nonet.solve(numbers(puzzle).with(1, 1.5)), { verdict: "invalid" });
  await assert.rejects(nonet.check(), { verdict: "invalid" });
  await assert.rejects(nonet.scan(new Uint8Array(99)), { verdict: "invalid" });
  await assert.rejects(nonet.solve(example("newspaper.txt")), { message: /Buffer/ });
  await assert.rejects(nonet.solveMany(puzzle), TypeError);
  await assert.rejects(nonet.scoreMany([puzzle], []), RangeError);
  await assert.rejects(nonet.generateMany({ level: "easy" }), RangeError);
  await assert.rejects(nonet.dedupe([puzzle, "123"]), { message: /index 1/ });
});

test("lists keep their order and length", async () => {
  for (const options of [{}, { worker: true }]) {
    const results = await nonet.solveMany([puzzle, "", empty, numbers(puzzle), null], options);
    assert.deepEqual(results.map((result) => result.verdict ?? result), [solution, "invalid", "multiple", numbers(solution), "invalid"]);
  }
  const [disguises, solutions] = await Promise.all([puzzle, solution].map((grid) => nonet.shuffleMany([grid, grid], { seed: 3 })));
  assert.notEqual(disguises[0], disguises[1]);
  assert.deepEqual(await nonet.solveMany(disguises), solutions);
});

test("a long list is solved as its puzzles are one by one", async () => {
  const odd = [empty, `3${puzzle.slice(1)}`, `${puzzle}\n`, rows(numbers(puzzle)), numbers(puzzle).with(0, 10), puzzle.replace(".", "0")];
  const list = (await nonet.shuffleMany(Array(600).fill(puzzle), { seed: 1 })).map((line, i) => (i % 7 ? line : odd[i % odd.length]));
  for (const options of [{}, { worker: true }, { any: true }]) {
    const singly = [];
    for (const item of list) singly.push(await nonet.solve(item, { any: options.any }).catch((error) => error));
    assert.deepEqual(await nonet.solveMany(list, options), singly);
  }
});

test("the lists of two seeds share no puzzle", async () => {
  const [some, others] = [await nonet.generateMany(3, { seed: 1 }), await nonet.generateMany(3, { seed: 2 })];
  assert.deepEqual(await nonet.dedupe([...some, ...others]), [...some, ...others]);
  assert.deepEqual(await nonet.generateMany(3, { seed: 1, worker: true }), some);
});

test("dedupe knows a variant under another title, or with its rules in another order", async () => {
  const killer = JSON.parse(example("killer.json"));
  assert.deepEqual(await nonet.dedupe([killer, { ...killer, title: "Again", rules: killer.rules.toReversed() }, puzzle, empty], { against: [numbers(puzzle)] }), [killer, empty]);
});

test("a timeout of null is none", async () => {
  assert.equal((await nonet.count(empty, { limit: 20_000, timeout: null })).count, 20_000);
});

test("work in a worker can be stopped, and holds up no other", async () => {
  const stop = new AbortController();
  const endless = assert.rejects(nonet.count(empty, { limit: 0, signal: stop.signal }), { name: "AbortError" });
  assert.deepEqual(await Promise.all(Array.from({ length: 20 }, () => nonet.solve(puzzle, { worker: true }))), Array(20).fill(solution));
  stop.abort();
  await endless;
  await assert.rejects(nonet.solveMany([puzzle], { signal: stop.signal }), { name: "AbortError" });
  await assert.rejects(nonet.count(empty, { limit: 0, timeout: 20 }), { verdict: "timeout" });
});
