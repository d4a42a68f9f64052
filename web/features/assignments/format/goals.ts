// The goals of a check, as a teacher types them: "33", "1,500 GE" or "1.2 GHz".
import * as z from 'zod/mini';
import { fields, LineError } from '../../../lib/markdownFile';
import { multiplied, splitNumber, valueOf } from '../../../lib/numbers';
import { quoted } from '../../../lib/text';
import type { GoalName, Goals } from '../assignment';
import { goalSpecs } from '../goals';

interface Reading {
  goal: GoalName;
  /** The power of ten of each unit that may follow the number. */
  units: Record<string, number>;
  /** It may have decimals, so "1.500" could mean two things. */
  fractional?: boolean;
  least: number;
  most: number;
}

const cycles = { units: { cycle: 0, cycles: 0 }, least: 0, most: 1e6 };

const readings = {
  cycles: { goal: 'cycles', ...cycles, least: 1 },
  latency: { goal: 'latency', ...cycles },
  ge: { goal: 'ge', units: { ge: 0, ges: 0 }, fractional: true, least: 1, most: 1e7 },
  luts: { goal: 'luts', units: { lut: 0, luts: 0 }, least: 1, most: 1e7 },
  area: { goal: 'areaUm2', units: { um2: 0, mm2: 6 }, fractional: true, least: 1, most: 1e8 },
  clock: {
    goal: 'clock',
    units: { mhz: 0, ghz: 3, khz: -3 },
    fractional: true,
    least: 0.001,
    most: 1e4,
  },
} satisfies Record<string, Reading>;

export const goalsSchema = fields(
  Object.fromEntries(Object.keys(readings).map((name) => [name, z.optional(z.string())])),
);

const plainUnit = (unit: string): string =>
  unit.toLowerCase().replace(/[μµ]/, 'u').replace('^', '');

function readGoal(typed: string, reading: Reading, line: number): number {
  const { goal, units, least, most, fractional } = reading;
  const refuse = (advice: string): never => {
    throw new LineError(line, `${quoted(typed)} will not do as a goal. ${advice}`);
  };
  const wanted = `Write a ${fractional ? '' : 'whole '}number of ${goalSpecs[goal].unit} from ${least} to ${most.toLocaleString('en')}.`;
  const split = splitNumber(typed);
  if (typeof split === 'string') return refuse(wanted);
  const powers = new Map([['', 0], ...Object.entries(units)]);
  const number = powers.has(plainUnit(split.unit)) ? split : multiplied(split);
  const power = powers.get(plainUnit(number.unit)) ?? refuse(wanted);
  // The site writes 1,500 itself, but "1.500" has two meanings.
  const marks = { ',': 'grouped' } as const;
  const value =
    valueOf(number, { ...reading, marks }, power) ??
    refuse(`Write ${Number(number.grouped)} or ${Number(number.decimal)}, whichever you mean.`);
  return value >= least && value <= most && (fractional ?? Number.isInteger(value))
    ? value
    : refuse(wanted);
}

export function readGoals(
  typed: Record<string, string | undefined>,
  lineOf: (name: string) => number,
): Goals {
  return Object.fromEntries(
    Object.entries(readings).flatMap(([name, reading]) => {
      const text = typed[name];
      return text === undefined ? [] : [[reading.goal, readGoal(text, reading, lineOf(name))]];
    }),
  );
}
