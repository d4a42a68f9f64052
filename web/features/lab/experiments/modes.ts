import { type Message, type Mode, modeOutputs } from '../../../ciphers/message';
import { keyFor } from '../../../designs/design';
import { jobFor } from '../../../engine/job';
import type { Core } from '../../../engine/machine';
import { allOutcomes } from '../../../engine/runs/measure';
import { stepCycles } from '../../../engine/work';
import { at, range } from '../../../lib/arrays';
import type { Experiment } from './experiment';
import { Random } from './random';

export interface ModesSettings {
  /** Whole blocks, each with its leftmost byte first. */
  bytes: Uint8Array;
  seed: number;
}

interface Encrypted {
  mode: Mode;
  bytes: Uint8Array;
  distinctBlocks: number;
  /** From the first word in to the last word out, both counted. */
  cycles: number;
}

export interface Modes {
  key: bigint;
  iv: bigint;
  blocks: number;
  distinctBlocks: number;
  encrypted: Encrypted[];
}

export const modesShown: Mode[] = ['ecb', 'cbc', 'ctr'];

export const blocksOf = (bytes: Uint8Array, blockBytes: number): bigint[] =>
  range(bytes.length / blockBytes).map((block) =>
    bytes
      .subarray(block * blockBytes, (block + 1) * blockBytes)
      .reduce((value, byte) => (value << 8n) | BigInt(byte), 0n),
  );

function bytesOf(blocks: bigint[], blockBytes: number): Uint8Array {
  const bytes = new Uint8Array(blocks.length * blockBytes);
  const view = new DataView(bytes.buffer);
  blocks.forEach((value, block) => {
    for (let place = blockBytes - 2; place >= 0; place -= 2, value >>= 16n) {
      view.setUint16(block * blockBytes + place, Number(value & 0xffffn));
    }
  });
  return bytes;
}

/** As text, because engines hash a bigint by its lowest word alone. */
const distinct = (blocks: bigint[]): number =>
  new Set(blocks.map((block) => block.toString(32))).size;

/** Sends the same bytes through the core in each mode, under one key. */
export function* modes(core: Core, { bytes, seed }: ModesSettings): Experiment<Modes> {
  const { design } = core;
  const { keyBits, blockBits } = design.cipher;
  const random = new Random(seed);
  const [key, iv] = [keyFor(design, random.bits(keyBits)), random.bits(blockBits)];
  const values = blocksOf(bytes, blockBits / 8);
  const blocks = values.map((value) => ({ value, key, gap: 0 }));
  const distinctBlocks = distinct(values);
  const result: Modes = { key, iv, blocks: blocks.length, distinctBlocks, encrypted: [] };

  for (const [index, mode] of modesShown.entries()) {
    const message: Message = { blocks, mode, iv, decrypt: false, order: 'paper' };
    const machine = core.start('bulk', jobFor(design, message));
    while (!machine.runTo(machine.progress.cycle + stepCycles(core)).finished) {
      yield { done: (index + machine.progress.received / blocks.length) / modesShown.length };
    }
    const outcomes = allOutcomes(machine, blocks.length);
    const results = outcomes.map((outcome) => outcome.result);
    const outputs = modeOutputs(message, results);
    result.encrypted.push({
      mode,
      bytes: bytesOf(outputs, blockBits / 8),
      distinctBlocks: distinct(outputs),
      cycles: at(outcomes, blocks.length - 1).lastOut - at(outcomes, 0).firstIn + 1,
    });
    yield { done: (index + 1) / modesShown.length, result };
  }
}
