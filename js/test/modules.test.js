// The engine's modules, which the test of the tarball has built.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addressOf, compile } from "../lib/host.js";
import { instantiate } from "../lib/instance.js";
import { modulesFor } from "../lib/modules.js";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url));
const puzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2";
const killer = JSON.parse(example("killer.json"));
const each = (commands, request) => commands.split(" ").map((command) => [command, request]);

/** Requests by the first module that they are put to, which must answer them. */
const REQUESTS = {
  core: [
    ...each("solve count check hint explain rate minimize canon draw", { puzzle }),
    ...each("check hint", { puzzle: `3${puzzle.slice(1)}` }),
    ...each("check hint", { puzzle, state: puzzle.replace(".", "9") }),
    ["hint", { puzzle, state: `${puzzle} ${"123456789".repeat(81)}`, without: ["fish"] }],
    ["score", { puzzle, answer: `It is ${puzzle}.` }],
    ["generate", { variant: "classic", size: 9, level: "hard", seed: 1 }],
  ],
  solver: [
    ...each("solve count check", { puzzle: killer }),
    ["solve", { puzzle: example("newspaper.txt").toString() }],
    ["count", { puzzle: ".Shape~4x4.Thermo~R1C1~R1C2~R1C3" }],
    ["count", { puzzle, rule: "x" }],
    ["count", { puzzle, estimate: true }],
    ["convert", { puzzle, format: "grid" }],
  ],
  variants: [...each("hint rate draw open coach", { puzzle: killer }), ["generate", { variant: "thermo", size: 6, seed: 1 }]],
  printer: [["print", { puzzle, title: "Één", answer: true }], ["print", { puzzle, format: "png", width: 200 }]],
  scanner: [["scan", { picture: example("photo.jpg").toString("base64"), straightened: true }]],
  whole: [["print", { puzzle: killer, format: "png", width: 200 }], ["convert", { puzzle: killer, format: "fpuzzles" }]],
};

const whole = await instantiate(await compile(addressOf("whole")));
const cases = Object.entries(REQUESTS).flatMap(([first, requests]) => requests.map(([command, request]) => {
  const body = JSON.stringify(request);
  return { first, command, body, wanted: whole(command, body), label: `${command} ${body.slice(0, 160)}` };
}));

test("a request is put first to the smallest module that answers it", () => {
  for (const { first, command, body, wanted, label } of cases) assert.deepEqual([modulesFor(command, body)[0], wanted.status], [first, 200], label);
});

for (const name of Object.keys(REQUESTS).filter((other) => other !== "whole")) {
  test(`${name} answers as the whole does, or gives way`, async () => {
    const module = await compile(addressOf(name));
    let answer = await instantiate(module);
    for (const { first, command, body, wanted, label } of cases) {
      const outcome = answer(command, body);
      if (outcome.crash && first !== name) answer = await instantiate(module);
      else assert.deepEqual(outcome, wanted, label);
    }
  });
}
