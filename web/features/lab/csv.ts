// The exports. Each row names the settings that made it, so that files can be joined.
import type { Cipher } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import { at, range } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import type { Cell } from '../../lib/csv';
import { rounded } from '../../lib/maths';
import type { Avalanche } from './experiments/avalanche';
import { effects } from './experiments/faultRig';
import type { Damage, Sweep } from './experiments/faults';
import type { Leakage, Trace } from './experiments/leakage';
import type { Modes } from './experiments/modes';
import type { FaultsView } from './faults/view';
import type { LeakageView } from './leakage/view';
import type { AvalancheView, ModesView } from './views';

const header = (names: string): Cell[] => names.split(' ');
/** With a prefix, or a spreadsheet would take some for decimal numbers. */
const hex = (value: bigint, bits: number): string => `0x${toHex(value, bits)}`;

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

export const faultsCsv = ({ design, seed }: FaultsView, sweep: Sweep): Cell[][] => [
  header('design seed register bit cycle effect wrong_result_bits'),
  ...sweep.columns.flatMap((column, index) =>
    range(sweep.bits).map((bit) => {
      const effect = at(effects, at(column.effects, bit));
      const wrongBits = effect === 'hang' ? undefined : column.wrongBits[bit];
      return [design, seed, sweep.register, bit, index * sweep.stride, effect, wrongBits];
    }),
  ),
];

/** Only the cycles in which a register's count of wrong bits changes. */
export const damageCsv = (design: string, seed: number, { fault, spread }: Damage): Cell[][] => [
  header('design seed fault_register fault_bit fault_cycle register from_cycle wrong_bits'),
  ...spread.flatMap(({ name, wrongBits }) =>
    [...wrongBits].flatMap((wrong, cycle) =>
      wrong === (wrongBits[cycle - 1] ?? 0)
        ? []
        : [[design, seed, fault.register, fault.bit, fault.cycle, name, cycle, wrong]],
    ),
  ),
];
