/** Defined by Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by the Go program, once it runs. */
declare function answer(command: string, body: string): { status: number; type: string; body: Uint8Array };

/** Put at the top of offline.js by the build. */
declare const RELEASE: { version: string; files: string[] };
