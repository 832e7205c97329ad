// A job for each item of a list, with the results in order.

/** @import { RunOptions } from "./api.js" */
import { usesWorker } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { cores } from "./host.js";

/**
 * Lets an item's failure take the place of its result.
 * @template Item, Result
 * @param {Iterable<Item>} items
 * @param {RunOptions} options
 * @param {(item: Item, index: number) => Promise<Result>} job
 */
export function each(items, options, job) {
  return spread(items, options, (item, index) => job(item, index).catch((error) => {
    if (error instanceof PuzzleError) return error;
    throw error;
  }));
}

/**
 * Stops at the first failure, and says which item's it was.
 * @template Item, Result
 * @param {string} noun
 * @param {Iterable<Item>} items
 * @param {RunOptions} options
 * @param {(item: Item) => Promise<Result>} job
 */
export function all(noun, items, options, job) {
  return spread(items, options, (item, index) => job(item).catch((error) => {
    if (error instanceof PuzzleError) error.message = `the ${noun} at index ${index}: ${error.message}`;
    throw error;
  }));
}

/**
 * @template Item, Result
 * @param {Iterable<Item>} items
 * @param {RunOptions} options
 * @param {(item: Item, index: number) => Promise<Result>} job
 * @returns {Promise<Result[]>}
 */
async function spread(items, options, job) {
  const list = listOf(items);
  const results = new Array(list.length);
  let next = 0;
  async function work() {
    try {
      for (let i; (i = next++) < list.length;) results[i] = await job(list[i], i);
    } finally {
      next = list.length;
    }
  }
  await Promise.all(Array.from({ length: usesWorker(options) ? cores() : 1 }, work));
  return results;
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 */
export function listOf(items) {
  if (typeof items === "string") throw new TypeError("a list is needed, not one string");
  return [...items];
}
