// The engine as WebAssembly. A busy worker reads no messages, so work is stopped
// by ending the worker, and a request behind slow work gets a worker of its own.
// Each new one starts from the program already compiled.

const WORK_MS = 10_000;
/** Work that is cancelled or in the way gets this long to finish, which is cheaper than a new worker. */
const GRACE_MS = 100;

export class WorkerEngine {
  /** @type {string | WebAssembly.Module} */
  #program;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {Worker | undefined} */
  #idle;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {string} address */
  constructor(address) {
    this.#program = address;
  }

  /** Fetches the program and starts the first worker, unless that is done. */
  load() {
    this.#loading ??= this.#start().then((worker) => this.#rest(worker), (error) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  /**
   * @param {string} command
   * @param {string} body
   * @param {AbortSignal} [signal]
   */
  async send(command, body, signal) {
    await this.load();
    const turn = Promise.race([this.#latest, new Promise((go) => setTimeout(go, GRACE_MS))]);
    const response = turn.then(() => this.#run(command, body, signal));
    this.#latest = response.catch(() => {});
    return response;
  }

  async #start() {
    const worker = new Worker("worker.js");
    try {
      this.#program = await exchange(worker, { program: this.#program });
      return worker;
    } catch (cause) {
      worker.terminate();
      throw new Error("the engine could not be loaded; check the connection and try again", { cause });
    }
  }

  /** @param {Worker} worker is kept for the next request, unless another already is */
  #rest(worker) {
    if (this.#idle) worker.terminate();
    else this.#idle = worker;
  }

  async #take() {
    const worker = this.#idle;
    this.#idle = undefined;
    return worker ?? this.#start();
  }

  /**
   * @param {string} command
   * @param {string} body
   * @param {AbortSignal} [signal]
   */
  async #run(command, body, signal) {
    signal?.throwIfAborted();
    const worker = await this.#take();
    if (signal?.aborted) this.#rest(worker);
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
      if (answer) this.#rest(worker);
      else worker.terminate();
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
