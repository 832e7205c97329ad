// Carries a request to nonet serve. The static site has another file in this one's place.

/** @import { Transport } from "./types.js" */

/** The server gives a request ten seconds to get its turn, and ten to work. */
const PATIENCE_MS = 25_000;

/** @type {Transport} */
export async function transport(command, body, signal) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${command}`, {
      method: "POST", headers: { "Content-Type": "application/json" }, body,
      signal: AbortSignal.any(signal ? [signal, late.signal] : [late.signal]),
    });
    const isOurs = ["application/json", "application/pdf"].includes(response.headers.get("Content-Type") ?? "");
    if (!isOurs) throw new Error(`something else, such as a proxy, answered with status ${response.status}`);
    return new Response(await response.arrayBuffer(), response); // a server can also stop half way
  } catch (cause) {
    signal?.throwIfAborted();
    throw Object.assign(new Error("the server does not answer; is nonet serve still running?", { cause }), { name: "EngineError" });
  } finally {
    clearTimeout(timer);
  }
}
