// One running copy of the engine, on this thread.

/** @typedef {{ status: number, type: string, body: Uint8Array<ArrayBuffer> }} Answer has the status of an HTTP response */
/** @typedef {{ crash: string }} Crash is Go's last words, after which the instance is of no use */
/** @typedef {{ memory: WebAssembly.Memory, _initialize(): void, reserve(size: number): number, answer(): void }} Exports */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const BAD_FILE = 8;

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(command: string, body: string) => Answer | Crash>}
 */
export async function instantiate(module) {
  /** @type {Answer} */
  let answer;
  /** @type {Crash | undefined} */
  let crashed;
  let log = "";
  /** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (address, size) => new Uint8Array(go.memory.buffer, address >>> 0, size);
  const view = () => new DataView(go.memory.buffer);
  /** @type {(...addresses: number[]) => void} */
  const none = (...addresses) => addresses.forEach((address) => view().setUint32(address >>> 0, 0, true));

  // Go asks its system, WASI, for little: there are no files, arguments or environment. No result means success.
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const system = {
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield() {},
    poll_oneoff: (_in, _out, _count, events) => none(events),
    clock_time_get: (_clock, _precision, time) => view().setBigUint64(time >>> 0, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true),
    random_get: (address, size) => void crypto.getRandomValues(bytes(address, size)),
    fd_write(_file, vector, _count, written) {
      const size = view().getUint32((vector >>> 0) + 4, true);
      log += decoder.decode(bytes(view().getUint32(vector >>> 0, true), size));
      view().setUint32(written >>> 0, size, true);
    },
  };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: new Proxy(system, { get: (_, name) => system[String(name)] ?? (() => BAD_FILE) }),
    nonet: {
      /** @type {(...args: number[]) => void} */
      respond(status, type, typeSize, body, size) {
        answer = { status, type: decoder.decode(bytes(type, typeSize)), body: bytes(body, size).slice() };
      },
    },
  });
  const go = /** @type {Exports} */ (instance.exports);

  /** @param {() => void} step */
  function crashIn(step) {
    try {
      if (!crashed) step();
    } catch (error) {
      crashed = { crash: log.split("\n")[0] || String(error) };
    }
    return crashed;
  }

  crashIn(go._initialize);
  return (command, body) => crashIn(() => {
    const request = encoder.encode(`${command} ${body}`);
    bytes(go.reserve(request.length), request.length).set(request);
    go.answer();
  }) ?? answer;
}
