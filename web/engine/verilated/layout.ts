// The memory layouts of wasm/harness/job.h and module.cpp, on wasm32.
import { blockCountOf, type Cue, type Job, type Outcome } from '../job';
import type { Progress } from '../machine';
import { readValue, writeValue } from '../signals';

export const blockBytes = 16;
const cueBytes = 48;
export const outcomeBytes = 24;
const endOfCues: Cue = { block: 0xffffffff, decrypt: false };

function writeWords(view: DataView, address: number, words: number[]): void {
  words.forEach((word, index) => view.setUint32(address + 4 * index, word, true));
}

/** Where a job's tables lie, counted from a free address. */
export interface JobAreas {
  cues: number;
  blocks: number;
  outcomes: number;
  end: number;
}

export function jobAreas(job: Job, cues: number): JobAreas {
  const blocks = cues + (job.cues.length + 1) * cueBytes;
  const outcomes = blocks + (Array.isArray(job.blocks) ? job.blocks.length * blockBytes : 0);
  const end = outcomes + (job.digestOnly ? 0 : blockCountOf(job) * outcomeBytes);
  return { cues, blocks, outcomes, end };
}

export function writeBlock(view: DataView, address: number, block: bigint): void {
  view.setBigUint64(address, block, true);
  view.setBigUint64(address + 8, block >> 64n, true);
}

export function writeJob(view: DataView, address: number, job: Job, areas: JobAreas): void {
  [...job.cues, endOfCues].forEach(({ block, gap = 0, key, decrypt }, index) => {
    const cue = areas.cues + index * cueBytes;
    writeWords(view, cue, [block, gap, Number(key !== undefined), Number(decrypt)]);
    writeValue(view, cue + 16, 256, key ?? 0n);
  });
  if (Array.isArray(job.blocks)) {
    job.blocks.forEach((block, index) =>
      writeBlock(view, areas.blocks + index * blockBytes, block),
    );
  }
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

export function readOutcome(view: DataView, table: number, block: number): Outcome {
  const address = table + block * outcomeBytes;
  return {
    firstIn: view.getUint32(address, true),
    lastOut: view.getUint32(address + 4, true),
    result: readValue(view, address + 8, 128),
  };
}

export const readProgress = (view: DataView, address: number): Progress => ({
  cycle: view.getInt32(address, true),
  received: view.getUint32(address + 4, true),
  digest: view.getBigUint64(address + 8, true),
  offered: view.getUint32(address + 16, true),
});

/** Addresses and sizes of one build. The model comes first in its rig. */
export interface MemoryMap {
  rig: number;
  progress: number;
  rigBytes: number;
  offsets: number;
  description: number;
  descriptionBytes: number;
}

/** Where the count of finished blocks lies in the rig. */
export const receivedOffset = ({ rig, progress }: MemoryMap): number => progress - rig + 4;

export function readMap(view: DataView, address: number): MemoryMap {
  const word = (index: number): number => view.getUint32(address + 4 * index, true);
  return {
    rig: word(0),
    progress: word(1),
    rigBytes: word(2),
    offsets: word(3),
    description: word(4),
    descriptionBytes: word(5),
  };
}
