// Takes the place of the page's transport.js: the engine is the npm package's, in workers.

/** @import { Transport } from "../../page/js/state.js" */
import { load, send } from "../../../../js/lib/engine.js";
import { EngineError } from "../../../../js/lib/errors.js";
import { keepOffline } from "./keeper.js";

/** As on the server. */
const WORK_MS = 10_000;

// The service worker starts last, to copy the engine rather than race for it.
load().then(keepOffline, keepOffline);

/** @type {Transport} */
export async function transport(command, body, signal) {
  try {
    const answer = await send(command, body, { signal, timeout: WORK_MS });
    return new Response(answer.body, { status: answer.status, headers: { "Content-Type": answer.type } });
  } catch (cause) {
    if (!(cause instanceof EngineError && cause.cause)) throw cause;
    throw new EngineError("the engine could not be loaded; check the connection and try again, or close this page and open it afresh", { cause });
  }
}
