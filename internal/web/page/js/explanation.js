// The steps that solve a puzzle, as the engine gives them.

/** @import { Moment, Walkthrough, WalkRequest } from "./types.js" */
import { ratingText } from "./card.js";
import { ask } from "./engine.js";

/**
 * Yields an explanation a stretch at a time.
 * @param {WalkRequest} request
 * @param {AbortSignal} signal
 */
export async function* stretches(request, signal) {
  /** @type {WalkRequest | undefined} */
  let rest = request;
  while (rest) {
    /** @type {Walkthrough} */
    const stretch = await ask("walkthrough", rest, signal);
    yield stretch;
    rest = stretch.rest;
  }
}

/**
 * Goes through the steps without drawing them, and names the hardest.
 * @param {WalkRequest} position
 * @param {string} subject of the sentence
 * @param {AbortSignal} signal
 */
export async function findHardest(position, subject, signal) {
  const steps = [];
  for await (const stretch of stretches({ ...position, undrawn: true }, signal)) {
    steps.push(...stretch.steps);
    if (stretch.solved) return hardestText(steps, subject);
  }
  return "No technique finishes it.";
}

/**
 * @param {Moment[]} steps
 * @param {string} subject of the sentence
 */
export function hardestText(steps, subject) {
  if (steps.length === 0) return "";
  const hardest = steps.reduce((found, step) => ((step.rating ?? 0) > (found.rating ?? 0) ? step : found));
  return `${subject} is ${hardest.title}, rated ${ratingText(hardest)}.`;
}
