// What is known about the WebAssembly file of Yosys, which slim.ts makes.

/** An allocation past this fails, and Yosys crashes. */
export const memoryMegabytes = 2048;

/** The custom section with Yosys's own libraries, as JSON: text by path. */
export const shareSection = 'share';

/** Yosys needs the exceptions of WebAssembly 3.0. This is a module with one type that takes an `exnref`. */
export const canRunYosys = (): boolean =>
  WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x69, 0));
