import { greatest, least, sort } from 'd3-array';
import { cipherTitle } from '../../../ciphers/cipher';
import { designs } from '../../../designs/catalogue';
import { type Design, designTitle } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Dice } from '../../../lib/dice';
import { figuresOf } from '../../../results/synthesised/results';
import type { Bench, ExerciseMaker } from './exercise';
import { formatNumber } from './numbers';

const clockKhz = 100;

interface Candidate {
  design: Design;
  name: string;
  area: number;
  cycles: number;
  rate: number;
}

/** The small SIMON and SPECK cores of one size. */
async function candidates(dice: Dice, bench: Bench): Promise<Candidate[]> {
  const size = dice.pick(['32_64', '48_96', '64_96', '64_128', '96_96', '128_128']);
  const ids = new RegExp(`^s(imon|peck)${size}-(serial[148]|iterated)$`);
  const synthesis = await bench.synthesis();
  const rows = designs
    .filter(({ id }) => ids.test(id))
    .map(async (design) => {
      const gates = figuresOf(synthesis, 'gates', design.id);
      if (!gates) throw new Error(`There is no gate count for ${design.id}.`);
      const { perBlock: cycles } = await bench.counts(design);
      const name = `${design.cipher.family}, ${designTitle(design).toLowerCase()}`;
      const rate = (design.cipher.blockBits * clockKhz) / cycles;
      return { design, name, area: Math.round(gates.ge), cycles, rate };
    });
  return Promise.all(rows);
}

export const budget: ExerciseMaker = async (dice, bench) => {
  const rows = await candidates(dice, bench);
  // The limits are set round one design, so that something fits. The ends would be too easy.
  const anchor = dice.pick(sort(rows, (row) => row.rate).slice(2, -1));
  const mostArea = 10 * Math.ceil(anchor.area / 10) + 10 * dice.between(0, 8);
  const leastRate = Math.floor((anchor.rate * dice.between(55, 95)) / 100);
  const fitting = rows.filter(({ area, rate }) => area <= mostArea && rate >= leastRate);
  const goal = dice.pick(['smallest', 'fastest'] as const);
  const best =
    (goal === 'smallest'
      ? least(
          sort(fitting, (row) => -row.rate),
          (row) => row.area,
        )
      : greatest(
          sort(fitting, (row) => row.area),
          (row) => row.rate,
        )) ?? anchor;

  function hintFor(row: Candidate): string | undefined {
    if (row.area > mostArea)
      return `That is ${formatNumber(row.area - mostArea)} GE over the budget.`;
    if (row.rate < leastRate) return `That is too slow: it gives ${formatNumber(row.rate)} kbps.`;
    return row === best
      ? undefined
      : `That meets both limits, but it is not the ${goal} that does.`;
  }

  const { cipher } = at(rows, 0).design;
  const table = rows.map(
    ({ name, area, cycles }) => `| ${name} | ${formatNumber(area)} | ${formatNumber(cycles)} |`,
  );
  return {
    title: 'A design for a budget',
    text: `A radio tag has room for ${formatNumber(mostArea)} gate equivalents (GE). Its clock runs at ${clockKhz} kHz, and it must encrypt at least ${leastRate} kbps. These cores all have ${cipher.blockBits}-bit blocks and ${cipher.keyBits}-bit keys.

| Design | GE, synthesised | Cycles per block, simulated |
| --- | --: | --: |
${table.join('\n')}`,
    ask: `Which is the ${goal} design that meets both limits?`,
    answer: {
      kind: 'choice',
      options: rows.map((row) => ({ label: row.name, hint: hintFor(row) })),
    },
    working: `Throughput is ${cipher.blockBits} × ${clockKhz} kHz / cycles. These meet both limits:

${fitting.map((row) => `- ${cipherTitle(row.design.cipher)}, ${designTitle(row.design).toLowerCase()}: ${formatNumber(row.area)} GE, ${formatNumber(row.rate)} kbps`).join('\n')}`,
    link: `#/simulate/${best.design.id}?tab=figures`,
  };
};
