// The one way to the engine, which is a server or a WebAssembly worker.

/** @import { Requests, Results } from "./types.js" */
import { transport } from "./transport.js";

/**
 * Reports whether a request failed because the engine was out of reach or busy, so that a different request would fare no better.
 * @param {unknown} error
 */
export function isUnreachable(error) {
  return error instanceof Error && error.name === "EngineError";
}

/**
 * Runs a command. A refusal or a timeout is thrown, with its cause.
 * @template {keyof Results} Command
 * @param {Command} command
 * @param {Requests[Command]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Results[Command]>}
 */
export async function ask(command, request, signal) {
  const response = await transport(command, JSON.stringify(request), signal);
  const isJSON = response.headers.get("Content-Type") === "application/json";
  const result = await (isJSON ? response.json() : response.blob());
  signal?.throwIfAborted();
  if (response.status === 504) throw new Error("that takes more than ten seconds, so it was stopped");
  if (response.status === 503) throw Object.assign(new Error(result.error), { name: "EngineError" });
  if (!response.ok) throw new Error(result.error ?? `the server answered with status ${response.status}`);
  return result;
}
