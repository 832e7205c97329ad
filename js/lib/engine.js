// The loader. The engine comes as several modules, from a small core for classic puzzles
// to the whole. Each crashes on purpose at what it lacks, and a larger one takes over.

/** @import { RunOptions } from "./api.js" */
/** @import { ModuleName } from "./host.js" */
/** @import { Answer, Crash } from "./instance.js" */
import { EngineError } from "./errors.js";
import { addressOf, builtin, compile } from "./host.js";
import { instantiate } from "./instance.js";
import { REPLACES, modulesFor } from "./modules.js";
import { Pool } from "./pool.js";

class Program {
  #address;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {ReturnType<typeof instantiate> | undefined} */
  #local;
  /** @type {Pool | undefined} */
  #pool;
  isLoaded = false;

  /** @param {URL} address */
  constructor(address) {
    this.#address = address;
  }

  load() {
    return (this.#module ??= compile(this.#address).then((module) => {
      this.isLoaded = true;
      return module;
    }, (cause) => {
      this.#module = undefined;
      throw new EngineError(`the engine could not be loaded from ${this.#address}: ${cause.message}`, { cause });
    }));
  }

  /**
   * @param {string} command
   * @param {string} body
   * @param {RunOptions} options
   * @returns {Promise<Answer | Crash>}
   */
  async run(command, body, options) {
    const module = await this.load();
    if (usesWorker(options)) return (this.#pool ??= new Pool(module)).run({ command, body }, options);
    for (;;) {
      const local = (this.#local ??= instantiate(module));
      const answer = await local;
      if (local !== this.#local) continue; // another request has crashed it meanwhile
      const outcome = answer(command, body);
      if ("crash" in outcome) this.#local = undefined;
      return outcome;
    }
  }

  freeMemory() {
    this.#local = undefined;
    this.#pool?.endIdleWorkers();
  }
}

/** @type {Partial<Record<ModuleName, Program>>} */
const programs = {};

/** @param {ModuleName} name */
function program(name) {
  return (programs[name] ??= new Program(addressOf(name)));
}

/** @param {RunOptions} options */
export function usesWorker({ worker, signal, timeout }) {
  return Boolean(worker || signal || timeout !== undefined);
}

/** Fetches the core now, rather than at the first call. */
export async function load() {
  await program("core").load();
}

/**
 * Puts a request to the engine, as if to the HTTP API.
 * @param {string} command
 * @param {string} body
 * @param {RunOptions} options
 * @returns {Promise<Answer>}
 */
export function send(command, body, options) {
  const { signal } = options;
  if (!signal) return answer(command, body, options);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    builtin?.("node:events").setMaxListeners(0, signal); // many calls may share it, and Node would warn of a leak
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    answer(command, body, options).then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** @type {typeof send} */
async function answer(command, body, options) {
  const suited = modulesFor(command, body);
  let name = suited.findLast((other) => program(other).isLoaded) ?? suited[0];
  for (;;) {
    // Offline, a browser may have kept only the core and the whole.
    if (name !== "core" && name !== "whole") name = await program(name).load().then(() => name, () => /** @type {const} */ ("whole"));
    const outcome = await program(name).run(command, body, options);
    for (const replaced of REPLACES[name] ?? []) programs[replaced]?.freeMemory();
    if ("status" in outcome) return outcome;
    if (name === "whole") throw new EngineError(`the engine stopped: ${outcome.crash}`);
    name = name === "core" ? suited[1] : "whole"; // what the others lack is only there
  }
}
