// What a reader should know before trusting a figure.
import { type Caveat, type Metric, metricSpecs } from './point';
import type { Row } from './schemas';

const note = (text: string): Caveat => ({ kind: 'note', text });

const slowerInCode = (cycles: number, printed: string, why: string): Caveat => ({
  kind: 'doubtful',
  metrics: ['throughput'],
  text: `The paper counts 44 cycles per block, but its authors' code takes ${cycles}${why}. Derived for the same clock: ${printed} × 44 / ${cycles} = ${((Number(printed) * 44) / cycles).toFixed(1)} Mbps.`,
});

const steadyKey = note('The key schedule has no registers, so the key must hold still.');

export function wetzelsCaveats({ design, throughput_mbps }: Row<'wetzels-table2'>): Caveat[] {
  switch (design) {
    case 'round-function':
      return [
        {
          kind: 'not comparable',
          text: 'This is one round of the 44, without a key schedule. It does not encrypt a block, so its rate is no cipher throughput.',
        },
      ];
    case 'iterative-integrated-cache':
      return [];
    case 'iterative-integrated-ram':
      return [slowerInCode(45, throughput_mbps, '')];
    case 'iterative-separate-ram':
      return [slowerInCode(89, throughput_mbps, ', as each block expands the key again')];
    case 'full-unroll':
      return [
        {
          kind: 'doubtful',
          metrics: ['flipFlops'],
          suspected: true,
          text: "The authors' code registers the 128-bit key, so a count of 0 flip-flops may leave some out.",
        },
      ];
    case 'outer-pipeline':
      return [
        {
          kind: 'doubtful',
          metrics: ['throughput'],
          suspected: true,
          text: `This rate needs a clock of 517 MHz (derived: ${throughput_mbps} Mbps / 64 bits). That suits one round, but not the 40 chained steps of the key schedule, which the timing seems to leave out.`,
        },
        steadyKey,
      ];
    case 'mixed-pipeline':
      return [steadyKey];
  }
}

export const provisional: Caveat = {
  kind: 'provisional',
  text: 'The authors mark this result as provisional: they did not verify the design.',
};

/** A doubt, if a cell is off its paper's own formula by over 1 % and more than its last digit. */
function recomputed(metric: Metric, cell: string, formula: string, value: number): Caveat[] {
  const decimals = cell.split('.')[1]?.length ?? 0;
  if (Math.abs(Number(cell) - value) <= Math.max(value / 100, 10 ** -decimals)) return [];
  const text = `The paper prints ${cell} ${metricSpecs[metric].unit}, but its own formula gives ${value.toFixed(decimals)} (derived: ${formula}).`;
  return [{ kind: 'doubtful', metrics: [metric], text }];
}

const fixedKey: Caveat = {
  kind: 'not comparable',
  text: 'Its round keys are in ROM, so the key is fixed when it is built. Unlike the others, its area holds no key register and no key schedule.',
};

const blockRam: Caveat = {
  kind: 'not comparable',
  metrics: ['slices', 'luts', 'flipFlops'],
  text: 'State and key are in block RAM, which the area does not count.',
};

/** Load, rounds and unload as the paper describes them, where that is not its printed count. */
const describedCycles: Record<string, string> = {
  A1: '10 + 25 + 8 = 43',
  A2: '16 + 25 + 8 = 49',
  A3: '5 + 100 + 4 = 109',
  A4: '8 + 100 + 4 = 112',
  A5: '1 + 50 + 1 = 52',
  A6: '1 + 50 + 1 = 52',
};

export function shrivastavaCaveats(row: Row<'shrivastava-table2'>): Caveat[] {
  const { config, block_bits: bits, fmax_mhz: mhz, latency_cycles: cycles } = row;
  const described = describedCycles[config];
  return [
    ...(config === 'A7' ? [fixedKey] : []),
    ...(config === 'A5' || config === 'A6' ? [blockRam] : []),
    ...recomputed(
      'throughput',
      row.throughput_at_fmax_mbps,
      `${bits} bits × ${mhz} MHz / ${cycles} cycles`,
      (Number(bits) * Number(mhz)) / Number(cycles),
    ),
    ...recomputed(
      'energyPerBlock',
      row.energy_per_block_at_13_56mhz_uj,
      `${row.total_power_mw} mW × ${cycles} cycles / 13.56 MHz`,
      (Number(row.total_power_mw) * Number(cycles)) / 13_560,
    ),
    ...(described ? [note(`Load, rounds and unload as described take ${described} cycles.`)] : []),
  ];
}

const extended = note('The program relies on instructions added to the processor for this cipher.');

export const softwareCaveats: Partial<Record<Row<'diehl-table4'>['cipher'], Caveat[]>> = {
  AES: [extended],
  PRESENT: [extended],
  LED: [{ ...extended, suspected: true }],
};

export const quoted = (study: string): Caveat =>
  note(`The table quotes this result from ${study}, without architecture or cycle count.`);
