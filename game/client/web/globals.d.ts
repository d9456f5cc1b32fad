// What miniquad's gl.js puts in the page.
declare const importObject: { env: Record<string, Function> };
declare let wasm_exports: object;
declare let wasm_memory: WebAssembly.Memory;

/** The module that wasm-bindgen makes of `src/platform/web`. */
interface Game {
  default(source: { module_or_path: Promise<Uint8Array> }): Promise<{ memory: WebAssembly.Memory }>;
  start(wasHere: string | undefined, recording: Uint8Array | undefined): void;
  tick(): void;
}

/** The module that wasm-bindgen makes of `game/unpacker`. */
interface UnpackerModule {
  default(): Promise<unknown>;
  Unpacker: { start(): { push(packed: Uint8Array): void; finish(): Uint8Array } };
}
