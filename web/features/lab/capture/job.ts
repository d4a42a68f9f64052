// Turns the bench's batches into the rows of files.
import type { Cipher } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { laneCount } from '../../../engine/gates/lanes';
import { Bench, type Setup } from '../bench/bench';
import type { Job } from '../crew/job';

/** Each has a row for each trace. Texts are bytes in the paper's order, the highest first. */
export interface Rows {
  traces: Float32Array<ArrayBuffer>;
  plaintexts: Uint8Array<ArrayBuffer>;
  ciphertexts: Uint8Array<ArrayBuffer>;
  groups: Uint8Array<ArrayBuffer>;
}

export interface Captured extends Rows {
  cycles: number;
  /** How many batches a run from reset has. */
  traced: number;
}

/** Numbers of traces. The first is the first of a batch. */
export interface Span {
  from: number;
  to: number;
}

export const textBytes = ({ blockBits }: Cipher): number => Math.ceil(blockBits / 8);

function putTexts(rows: Uint8Array, texts: Uint32Array, bytes: number): void {
  const lowestFirst = new Uint8Array(texts.buffer);
  for (let place = 0, trace = 0; place < rows.length; trace++) {
    for (let byte = bytes - 1; byte >= 0; byte--)
      rows[place++] = lowestFirst[16 * trace + byte] as number;
  }
}

function putPower(rows: Float32Array, power: Float32Array, cycles: number): void {
  for (let place = 0, trace = 0; place < rows.length; trace++) {
    for (let cycle = 0; cycle < cycles; cycle++)
      rows[place++] = power[laneCount * cycle + trace] as number;
  }
}

/** With `previous`, it also gives the texts of the block that the core took before each. */
export function rowsOf(
  bench: Bench,
  { from, to }: Span,
  previous?: Pick<Rows, 'plaintexts' | 'ciphertexts'>,
): Captured {
  const { cycles, timing, core } = bench;
  const [length, bytes] = [to - from, textBytes(core.design.cipher)];
  const traces = new Float32Array(length * cycles);
  const plaintexts = new Uint8Array(length * bytes);
  const ciphertexts = new Uint8Array(length * bytes);
  const groups = new Uint8Array(length);
  bench.watch(from / laneCount, Math.ceil(to / laneCount), {
    onBatch(batch) {
      const first = batch * laneCount - from;
      const end = Math.min(length, first + laneCount);
      putPower(traces.subarray(first * cycles, end * cycles), bench.power(batch), cycles);
      [{ plaintexts, ciphertexts }, ...(previous ? [previous] : [])].forEach((texts, back) => {
        for (const name of ['plaintexts', 'ciphertexts'] as const)
          putTexts(
            texts[name].subarray(first * bytes, end * bytes),
            bench[name](batch, back),
            bytes,
          );
      });
      groups.set(bench.groups(batch).subarray(0, end - first), first);
    },
  });
  return { cycles, traced: timing.traced, traces, plaintexts, ciphertexts, groups };
}

export const captureJob: Job<{ design: Design; setup: Setup }, Span, Captured> = async (
  { design, setup },
  load,
) => {
  const bench = Bench.of(await load.gates(design), { ...setup, texts: true, powerOnly: true });
  return (span) => rowsOf(bench, span);
};
