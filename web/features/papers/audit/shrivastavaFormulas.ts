// Equations 1 to 3 of Shrivastava and Acharya 2019, and the two columns that need none.
import { range } from '../../../lib/arrays';
import type { Row } from '../../../results/published/schemas';
import { type Formula, type Formulas, roundingOf } from './check';

const rfidMhz = 13.56;

export function shrivastavaFormulas(
  row: Row<'shrivastava-table2'>,
): Formulas<'shrivastava-table2'> {
  const bits = Number(row.block_bits);
  const cycles = Number(row.latency_cycles);
  const slices = Number(row.area_slices);
  const fmax = Number(row.fmax_mhz);
  const power = Number(row.total_power_mw);
  const rate = Number(row.throughput_at_fmax_mbps);
  const parts = Number(row.static_power_mw) + Number(row.dynamic_power_mw);

  /** The printed counts leave out up to four cycles of loading or unloading. */
  const withMoreCycles = (of: (count: number) => number): NonNullable<Formula['rivals']> =>
    range(4).map((extra) => [
      of(cycles + extra + 1),
      `It fits ${cycles + extra + 1} cycles, where the row has ${cycles}.`,
    ]);
  // Many cells come out exactly if bits / cycles is cut to a few digits before multiplying.
  const cutShort = (count: number): number => Math.floor((bits / count) * 1e4) / 1e4;
  const impliedMhz = (rate * cycles) / bits;
  const slowRate = row.throughput_at_13_56mhz_mbps;
  const impliedSlices = Number(slowRate) / Number(row.throughput_at_13_56mhz_per_slice_mbps);
  const serial = cycles > 100;

  return {
    total_power_mw: {
      words: 'static + dynamic power',
      working: `${row.static_power_mw} + ${row.dynamic_power_mw}`,
      value: parts,
      truncated: true,
      rivals: [[Number(row.static_power_mw), 'The static cell repeats the total.']],
      otherwise: 'A slip in adding or typing.',
    },
    throughput_at_fmax_mbps: {
      words: 'block bits × Fmax / latency',
      working: `${bits} × ${row.fmax_mhz} / ${cycles}`,
      value: (bits * fmax) / cycles,
      slack: 2 * roundingOf(row.fmax_mhz),
      truncated: true,
      rivals: withMoreCycles((count) => cutShort(count) * fmax),
      otherwise:
        Math.abs(impliedMhz / fmax - 1) < 0.0005
          ? 'Digits were cut off before multiplying.'
          : `It fits a clock of ${impliedMhz.toFixed(2)} MHz, where the row has ${row.fmax_mhz}.`,
    },
    throughput_at_13_56mhz_mbps: {
      words: `block bits × ${rfidMhz} MHz / latency`,
      working: `${bits} × ${rfidMhz} / ${cycles}`,
      value: (bits * rfidMhz) / cycles,
      truncated: true,
      rivals: withMoreCycles((count) => (bits * rfidMhz) / count),
    },
    energy_per_block_at_13_56mhz_uj: {
      words: `total power × latency / ${rfidMhz} MHz`,
      working: `${row.total_power_mw} × ${cycles} / ${rfidMhz} / 1000`,
      value: (power * cycles) / rfidMhz / 1000,
      truncated: true,
      rivals: [
        [power / rfidMhz / 1000, `It fits one cycle, where the row has ${cycles}.`],
        [(power * cycles) / 13.6 / 1000, `It fits 13.6 MHz in place of ${rfidMhz}.`],
      ],
    },
    throughput_at_13_56mhz_per_slice_mbps: {
      words: `throughput at ${rfidMhz} MHz / slices`,
      working: `${slowRate} / ${slices}`,
      value: Number(slowRate) / slices,
      truncated: true,
      // Only the 16-bit designs have other cycle counts elsewhere in their rows.
      rivals: serial ? withMoreCycles((count) => (bits * rfidMhz) / count / slices).reverse() : [],
      otherwise: `It fits about ${impliedSlices.toFixed(0)} slices, where the row has ${slices}.`,
    },
  };
}
