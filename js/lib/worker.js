// Runs the engine off the caller's thread. The first message hands over the compiled module, and each later one is a request.

import { instantiate } from "./instance.js";

/** @type {Awaited<ReturnType<typeof instantiate>>} */
let answer;
const port = /** @type {MessagePort} */ (/** @type {unknown} */ (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis));

port.onmessage = async ({ data }) => {
  try {
    if (data.module) answer = await instantiate(data.module);
    port.postMessage(data.module ? {} : answer(data.command, data.body));
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
};
