// The engine as WebAssembly. A busy worker reads no messages, so work is stopped
// by ending the worker; the next starts from the program already compiled.

const WORK_MS = 10_000;
/** Cancelled work gets this long to finish, which is cheaper than a new worker. */
const GRACE_MS = 100;

export class WorkerEngine {
  /** @type {string | WebAssembly.Module} */
  #program;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} address */
  constructor(address) {
    this.#program = address;
  }

  /** Starts the worker, unless it is running. */
  load() {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  /**
   * @param {string} command
   * @param {string} body
   * @param {AbortSignal} [signal]
   */
  send(command, body, signal) {
    const response = this.#queue.then(() => this.#run(command, body, signal));
    this.#queue = response.catch(() => {});
    return response;
  }

  async #start() {
    const worker = new Worker("worker.js");
    try {
      this.#program = await exchange(worker, { program: this.#program });
      return worker;
    } catch (cause) {
      this.#end(worker);
      throw new Error("the engine could not be loaded; check the connection and try again", { cause });
    }
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#worker = undefined;
  }

  /**
   * @param {string} command
   * @param {string} body
   * @param {AbortSignal} [signal]
   */
  async #run(command, body, signal) {
    const worker = await this.load();
    signal?.throwIfAborted();
    /** @type {Promise<undefined>} */
    const stopped = new Promise((stop) => {
      setTimeout(stop, WORK_MS);
      signal?.addEventListener("abort", () => setTimeout(stop, GRACE_MS), { once: true });
    });
    let answer;
    try {
      answer = await Promise.race([exchange(worker, { command, body }), stopped]);
    } finally {
      if (!answer) this.#end(worker);
    }
    if (!answer) return new Response(null, { status: 504 });
    return new Response(answer.body, { status: answer.status, headers: { "Content-Type": answer.type } });
  }
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<any>}
 */
function exchange(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.result));
    worker.onerror = () => reject(new Error("the engine stopped"));
    worker.postMessage(message);
  });
}
