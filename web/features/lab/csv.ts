// The exports. Each row names the settings that made it, so that files can be joined.
import type { Cipher } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import { at, range } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import type { Cell } from '../../lib/csv';
import { rounded } from '../../lib/maths';
import type { Avalanche } from './experiments/avalanche';
import type { Modes } from './experiments/modes';
import type { Trace } from './leakage/jobs';
import type { Leakage } from './leakage/study';
import type { LeakageView } from './leakage/view';
import type { AvalancheView, ModesView } from './views';

export const header = (names: string): Cell[] => names.split(' ');
/** With a prefix, or a spreadsheet would take some for decimal numbers. */
export const hex = (value: bigint, bits: number): string => `0x${toHex(value, bits)}`;

export const avalancheCsv = (
  { flip, bit, seed }: AvalancheView,
  designs: Design[],
  results: (Avalanche | undefined)[],
): Cell[][] => [
  header('design seed flipped flipped_bit pairs rounds_done state_bit pairs_that_differ'),
  ...designs.flatMap(({ id }, index) => {
    const { pairs = 0, flips = [] } = results[index] ?? {};
    return flips.flatMap((counts, rounds) =>
      [...counts].map((count, place) => [id, seed, flip, bit, pairs, rounds, place, count]),
    );
  }),
];

export const modesCsv = ({ design }: ModesView, cipher: Cipher, result: Modes): Cell[][] => [
  header('design key iv mode blocks different_blocks_in different_blocks_out cycles'),
  ...result.encrypted.map(({ mode, distinctBlocks, cycles }) => [
    ...[design, hex(result.key, cipher.keyBits), hex(result.iv, cipher.blockBits), mode],
    ...[result.blocks, result.distinctBlocks, distinctBlocks, cycles],
  ]),
];

export const leakageCsv = (
  { design, seed, noise, part }: LeakageView,
  results: (Leakage | undefined)[],
): Cell[][] => [
  header('design seed noise part hypothesis modelled_traces guess is_right strongest_correlation'),
  ...design.flatMap((id, index) => {
    const { analyses = [], counts = [], answer } = results[index] ?? {};
    return analyses.flatMap((analysis) =>
      analysis.peaks.flatMap((peaks, taken) =>
        peaks.map((peak, guess) => [
          ...[id, seed, noise, part, analysis.id, at(counts, taken)],
          ...[guess, Number(guess === answer), rounded(peak, 5)],
        ]),
      ),
    );
  }),
];

export const tracesCsv = ({ blockBits }: Cipher, traces: Trace[]): Cell[][] => [
  [
    ...header('plaintext ciphertext'),
    ...range(at(traces, 0).power.length).map((cycle) => `modelled_power_${cycle}`),
  ],
  ...traces.map(({ plaintext, ciphertext, power }) => [
    hex(plaintext, blockBits),
    hex(ciphertext, blockBits),
    ...power.map((value) => rounded(value, 2)),
  ]),
];
