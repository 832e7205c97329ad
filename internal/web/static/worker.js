// Runs a Go program off the page's thread. The first message names the program,
// or hands over one already compiled; each later one is a request.
"use strict";

importScripts("wasm_exec.js");

/** @param {string} address of a WebAssembly program, compressed with gzip */
async function compile(address) {
  const download = await fetch(address);
  if (!download.ok || !download.body) throw new Error(`${address} is missing`);
  const binary = download.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(binary, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string | WebAssembly.Module} program */
async function start(program) {
  const module = typeof program === "string" ? await compile(program) : program;
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  return module;
}

self.onmessage = async ({ data }) => {
  try {
    postMessage({ result: data.program ? await start(data.program) : answer(data.command, data.body) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
