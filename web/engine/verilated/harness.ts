/** What wasm/harness/module.cpp exports. */
export interface Harness {
  memory: WebAssembly.Memory;
  jobAddress: () => number;
  mapAddress: (isBulk: boolean) => number;
  powerUp: (isBulk: boolean) => void;
  settle: (isBulk: boolean) => void;
  reset: (isBulk: boolean) => void;
  runBulk: (until: number) => void;
  runTrace: (until: number, words: number, wordCount: number, out: number) => void;
}

/**
 * Chromium has address space for about 100 WebAssembly memories in all of a tab's workers, yet
 * collects them as if they were small. An idle worker's garbage could then starve the others. A
 * buffer that is never touched takes no RAM, but tells the collector what a memory costs.
 */
const ballast = new WeakMap<WebAssembly.Memory, ArrayBuffer>();
const ballastBytes = 2 ** 23;

export function instantiate(module: WebAssembly.Module): Harness {
  const harness = new WebAssembly.Instance(module).exports as unknown as Harness;
  ballast.set(harness.memory, new ArrayBuffer(ballastBytes));
  return harness;
}
