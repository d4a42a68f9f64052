import type { Design, RomFiller } from '../designs/design';
import type { SignalTable } from './signals';
import { type Description, signalTable } from './verilated/description';
import { type MemoryMap, readMap } from './verilated/layout';

/** `trace` keeps every signal. `bulk` keeps only what the results need, and is much faster. */
export type Build = 'trace' | 'bulk';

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

/** A compiled design. Each Machine is a fresh copy of it. */
export interface Core {
  design: Design;
  module: WebAssembly.Module;
  fillRoms?: RomFiller;
  sourceHash: string;
  samplesPerCycle: 1 | 2;
  flipFlops: number;
  maps: Record<Build, MemoryMap>;
  signals: Record<Build, SignalTable>;
}

export const corePath = ({ id }: Pick<Design, 'id'>): string => `cores/${id}.wasm`;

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

export async function compileCore(design: Design, bytes: BufferSource): Promise<Core> {
  const module = await WebAssembly.compile(bytes);
  const { memory, mapAddress } = instantiate(module);

  const [trace, bulk] = [false, true].map((isBulk) => {
    const map = readMap(new DataView(memory.buffer), mapAddress(isBulk));
    const text = new Uint8Array(memory.buffer, map.description, map.descriptionBytes);
    const description = JSON.parse(new TextDecoder().decode(text)) as Description;
    const signals = signalTable(description, new Uint32Array(memory.buffer, map.offsets));
    return { map, description, signals };
  }) as [Described, Described];

  return {
    design,
    module,
    fillRoms: await design.loadRomFiller?.(),
    sourceHash: trace.description.sourceHash,
    samplesPerCycle: trace.description.fallingEdges ? 2 : 1,
    flipFlops: trace.description.flipFlops,
    maps: { trace: trace.map, bulk: bulk.map },
    signals: { trace: trace.signals, bulk: bulk.signals },
  };
}

interface Described {
  map: MemoryMap;
  description: Description;
  signals: SignalTable;
}
