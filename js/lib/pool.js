// The engine in workers. A busy worker reads no messages, so work is stopped by
// ending its worker, and a request behind slow work gets a worker of its own.

/** @import { Answer, Crash } from "./instance.js" */
/** @import { Thread } from "./host.js" */
import { EngineError } from "./errors.js";
import { STALL_MS, cores, startThread } from "./host.js";

/** Work that is aborted gets this long to finish, which is cheaper than a new worker. */
const GRACE_MS = 100;
/** The longest delay that a timer takes. */
const FOREVER_MS = 2 ** 31 - 1;
/** @type {Answer} */
const TIMED_OUT = { status: 504, type: "application/json", body: new TextEncoder().encode('{"verdict":"timeout"}') };

export class Pool {
  #module;
  /** @type {Thread[]} */
  #idle = [];
  /** With several workers even on one core, slow requests do not hold up a quick one. */
  #free = Math.max(4, cores());
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {{ command: string, body: string }} request
   * @param {{ signal?: AbortSignal, timeout?: number }} limits
   * @returns {Promise<Answer | Crash>}
   */
  async run(request, limits) {
    if (this.#free > 0) this.#free--;
    else await new Promise((go) => this.#waiting.push(() => go(undefined)));
    try {
      limits.signal?.throwIfAborted();
      return await this.#work(this.#idle.pop() ?? await this.#start(), request, limits);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }

  endIdleWorkers() {
    for (const thread of this.#idle.splice(0)) thread.end();
  }

  async #start() {
    let thread, timer;
    try {
      thread = startThread();
      const late = new Promise((resolve) => (timer = setTimeout(resolve, STALL_MS, { crash: "its worker does not answer" })));
      const { crash } = await Promise.race([thread.exchange({ module: this.#module }), late]);
      if (crash) throw new Error(crash);
      return thread;
    } catch (cause) {
      thread?.end();
      throw new EngineError(`the engine could not be started: ${/** @type {Error} */ (cause).message}`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {Thread} thread
   * @param {object} request
   * @param {{ signal?: AbortSignal, timeout?: number }} limits
   */
  async #work(thread, request, { signal, timeout = FOREVER_MS }) {
    /** @type {ReturnType<typeof setTimeout>[]} */
    const timers = [];
    /** @type {() => void} */
    let onAbort = () => {};
    /** @type {Answer | Crash} */
    const outcome = await new Promise((resolve) => {
      /** @param {number} delay */
      const stopAfter = (delay) => timers.push(setTimeout(resolve, delay, TIMED_OUT));
      onAbort = () => stopAfter(GRACE_MS);
      if (timeout < FOREVER_MS) stopAfter(timeout);
      if (signal?.aborted) onAbort();
      signal?.addEventListener("abort", onAbort);
      thread.exchange(request).then(resolve, (error) => resolve({ crash: error.message }));
    });
    timers.forEach(clearTimeout);
    signal?.removeEventListener("abort", onAbort);
    if (outcome === TIMED_OUT || "crash" in outcome) thread.end();
    else this.#idle.push(thread);
    return outcome;
  }
}
