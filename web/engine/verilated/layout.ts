// The exports and memory layouts of wasm/harness/module.cpp and job.h, on wasm32.
import { at } from '../../lib/arrays';
import { blockCountOf, type Cue, type Job, type Outcome } from '../job';
import type { Progress } from '../machine';
import { finishedSignal, offeredSignal, readValue, type SignalTable, writeValue } from '../signals';

export interface Harness {
  jobAddress: () => number;
  mapAddress: (isBulk: boolean) => number;
  powerUp: (isBulk: boolean) => void;
  settle: (isBulk: boolean) => void;
  reset: (isBulk: boolean) => void;
  runBulk: (until: number) => void;
  runTrace: (until: number, words: number, wordCount: number, out: number) => void;
}

const cueBytes = 56;
export const outcomeBytes = ({ blockBytes }: MemoryMap): number => 8 + blockBytes;
const endOfCues: Cue = { block: 0xffffffff, decrypt: false };

function writeWords(view: DataView, address: number, words: number[]): void {
  words.forEach((word, index) => view.setUint32(address + 4 * index, word, true));
}

/** Where a job's tables lie. */
export interface JobAreas {
  cues: number;
  blocks: number;
  outcomes: number;
  end: number;
}

export function jobAreas(job: Job, map: MemoryMap): JobAreas {
  const { free: cues, blockBytes } = map;
  const blocks = cues + (job.cues.length + 1) * cueBytes;
  const outcomes = blocks + (Array.isArray(job.blocks) ? job.blocks.length * blockBytes : 0);
  const end = outcomes + (job.digestOnly ? 0 : blockCountOf(job) * outcomeBytes(map));
  return { cues, blocks, outcomes, end };
}

/** Writes the blocks that `blockAt` gives into a table. */
export function writeBlocks(
  view: DataView,
  { blockBytes }: MemoryMap,
  table: number,
  count: number,
  blockAt: (index: number) => bigint,
): void {
  for (let index = 0; index < count; index++) {
    let rest = blockAt(index);
    for (let byte = 0; byte < blockBytes; byte += 8, rest >>= 64n) {
      view.setBigUint64(table + index * blockBytes + byte, rest, true);
    }
  }
}

export function writeJob(
  view: DataView,
  map: MemoryMap,
  address: number,
  job: Job,
  areas: JobAreas,
): void {
  [...job.cues, endOfCues].forEach(
    ({ block, gap = 0, key, decrypt, label = 0, silent = false }, index) => {
      const cue = areas.cues + index * cueBytes;
      writeWords(view, cue, [
        block,
        gap,
        Number(key !== undefined),
        Number(decrypt),
        label,
        Number(silent),
      ]);
      writeValue(view, cue + 24, 256, key ?? 0n);
    },
  );
  const { blocks } = job;
  if (Array.isArray(blocks))
    writeBlocks(view, map, areas.blocks, blocks.length, (index) => at(blocks, index));
  writeWords(view, address, [
    blockCountOf(job),
    job.seed ?? 0,
    job.blocksPerKey ?? 0,
    Number(job.feedback ?? false),
    Math.round(256 * (job.stallRate ?? 0)),
    Array.isArray(job.blocks) ? areas.blocks : 0,
    areas.cues,
    job.digestOnly ? 0 : areas.outcomes,
  ]);
}

/** Changes the addresses of a job's blocks and outcomes. 0 stands for none. */
export function pointJobAt(view: DataView, job: number, blocks: number, outcomes: number): void {
  view.setUint32(job + 20, blocks, true);
  view.setUint32(job + 28, outcomes, true);
}

export function readOutcome(view: DataView, map: MemoryMap, table: number, block: number): Outcome {
  const address = table + block * outcomeBytes(map);
  return {
    firstIn: view.getUint32(address, true),
    lastOut: view.getUint32(address + 4, true),
    result: readValue(view, address + 8, 8 * map.blockBytes),
  };
}

export const readProgress = (view: DataView, address: number): Progress => ({
  cycle: view.getInt32(address, true),
  received: view.getUint32(address + 4, true),
  digest: view.getBigUint64(address + 8, true),
  offered: view.getUint32(address + 16, true),
});

/** The driver's Progress, and after it its Buffers: two keys and three blocks. */
const driverBytes = ({ blockBytes }: MemoryMap): number => 56 + 2 * 32 + 3 * blockBytes;

export function copyDriver(
  from: DataView,
  fromMap: MemoryMap,
  to: DataView,
  { progress }: MemoryMap,
  noneInFlight: boolean,
): void {
  const state = new Uint8Array(from.buffer, fromMap.progress, driverBytes(fromMap));
  new Uint8Array(to.buffer).set(state, progress);
  if (noneInFlight) to.setUint32(progress + 4, readProgress(to, progress).offered, true);
}

/** Addresses and sizes of one build. The model comes first in its rig. */
export interface MemoryMap {
  rig: number;
  progress: number;
  rigBytes: number;
  offsets: number;
  description: number;
  descriptionBytes: number;
  blockBytes: number;
  /** The first address that the module does not use. */
  free: number;
}

/** The counts of its progress, placed in the rig. */
export const driverSignals = ({ rig, progress }: MemoryMap): SignalTable =>
  new Map(
    Object.entries({ [finishedSignal]: 4, [offeredSignal]: 16 }).map(([name, offset]) => [
      name,
      { name, kind: 'wire', bits: 32, offset: progress - rig + offset },
    ]),
  );

export function readMap(view: DataView, address: number): MemoryMap {
  const word = (index: number): number => view.getUint32(address + 4 * index, true);
  return {
    rig: word(0),
    progress: word(1),
    rigBytes: word(2),
    offsets: word(3),
    description: word(4),
    descriptionBytes: word(5),
    blockBytes: word(6),
    free: word(7),
  };
}
