// What differs between Node and a browser.

/** Node's own modules, got in a way that bundlers do not follow. */
export const builtin = globalThis.process?.getBuiltinModule;

// Bundlers look for exactly these expressions, and for the one that starts a worker.
const bundled = {
  core: new URL("./core.wasmz", import.meta.url),
  solver: new URL("./solver.wasmz", import.meta.url),
  variants: new URL("./variants.wasmz", import.meta.url),
  printer: new URL("./printer.wasmz", import.meta.url),
  scanner: new URL("./scanner.wasmz", import.meta.url),
  whole: new URL("./whole.wasmz", import.meta.url),
};
/** In development, Vite before version 8 moves a package's code away from its files. */
const leftBehind = bundled.core.pathname.includes("/.vite/deps/") && new URL("../../nonet/lib/", bundled.core);

/** @typedef {keyof typeof bundled} ModuleName */

/** @param {ModuleName} name */
export function addressOf(name) {
  return leftBehind ? new URL(`${name}.wasmz`, leftBehind) : bundled[name];
}

/** A download that brings nothing for this long is given up. */
export const STALL_MS = 15_000;

/**
 * Compiles a WebAssembly file that is compressed with gzip.
 * @param {URL} address
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(address) {
  if (builtin && address.protocol === "file:") {
    return WebAssembly.compile(builtin("node:zlib").gunzipSync(builtin("node:fs").readFileSync(address)));
  }
  const stalled = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(new Error("the server does not answer")), STALL_MS);
  };
  try {
    keepWaiting();
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered with status ${response.status}`);
    if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("the server sent a page in its place");
    const watch = new TransformStream({
      transform(chunk, next) {
        keepWaiting();
        next.enqueue(chunk);
      },
    });
    const binary = response.body.pipeThrough(watch).pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compileStreaming(new Response(binary, { headers: { "Content-Type": "application/wasm" } }));
  } finally {
    clearTimeout(timer);
  }
}

export function cores() {
  return builtin?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
}

/** @typedef {{ exchange(message: object): Promise<any>, end(): void }} Thread fails an exchange if it cannot start or has died */

/** @returns {Thread} */
export function startThread() {
  if (builtin) return startNodeThread(builtin("node:worker_threads"));
  const worker = leftBehind
    ? new Worker(new URL("worker.js", leftBehind), { type: "module" })
    : new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return {
    exchange: (message) => new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(new Error(event.message ?? "its worker's script could not be fetched"));
      worker.postMessage(message);
    }),
    end: () => worker.terminate(),
  };
}

/**
 * @param {typeof import("node:worker_threads")} threads
 * @returns {Thread}
 */
function startNodeThread(threads) {
  // Some of the program's own options, such as --input-type, would stop a worker.
  const worker = new threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  return {
    exchange: (message) => new Promise((resolve, reject) => {
      worker.removeAllListeners("error").once("error", reject).once("message", resolve).postMessage(message);
      worker.ref();
    }).finally(() => worker.unref()), // an idle worker must not keep the program running
    end: () => void worker.terminate(),
  };
}
