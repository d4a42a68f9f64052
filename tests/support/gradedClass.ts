// Made-up results, for testing what is written about them without running Yosys.
import { standingOf } from '../../web/features/assignments/contest';
import { goalResults } from '../../web/features/assignments/goals';
import { Dice } from '../../web/lib/dice';

const goals = { cycles: 40, areaUm2: 9000 };

const assignmentOf = (isContest, checks = 1) => ({
  id: 'own-task',
  title: 'A task of our own',
  summary: '',
  task: '',
  hints: [],
  timing: [],
  starter: {},
  source: '',
  isContest,
  checks: Array.from({ length: checks }, (_, index) => ({
    kind: 'core',
    title: `Core ${index + 1}`,
    cipher: 'simon32_64',
    directions: ['encrypt'],
    goals: isContest ? {} : goals,
  })),
});

const key = '000102030405060708090a0b0c0d0e0f';

/** A 128-bit result with two wrong digits, and a `done` that stays high. */
export const failingWaves = {
  columns: ['0', '1', '2', null, '32', '33', '34'],
  firstWrong: 5,
  lanes: [
    { name: 'clk', width: 1, role: 'clock', values: Array(7).fill(null) },
    { name: 'start', width: 1, role: 'control', values: ['1', '0', '0', null, '0', '0', '0'] },
    { name: 'key', width: 128, role: 'key', values: [key, null, null, null, null, null, null] },
    {
      name: 'done',
      width: 1,
      role: 'control',
      values: ['0', '0', '0', null, '0', '1', '1'],
      due: ['0', '0', '0', null, '0', '1', '0'],
    },
    {
      name: 'block_out',
      width: 128,
      role: 'data',
      values: [null, null, null, null, null, '69c4e0d86a7b0f30d8cdb78070b4c55b', null],
      due: [null, null, null, null, null, '69c4e0d86a7b0430d8cdb78070b4c55a', null],
    },
  ],
};

export function rightCheck(figures, isContest = false) {
  const measures = { ...figures, ...standingOf({ blockBits: 32 }, figures) };
  return {
    title: 'Core 1',
    verdict: 'right',
    headline: 'It is right.',
    notes: [],
    problems: [],
    isProved: false,
    measures,
    goals: goalResults(isContest ? {} : goals, 'right', measures),
  };
}

export const wrongCheck = (top = 'my_core', file = 'core.sv') => ({
  title: 'Core 1',
  verdict: 'wrong',
  headline: `The state in \`${top}.x\` goes wrong in round 3.`,
  advice: 'Look at the rotations.',
  notes: ['The key schedule is right.'],
  place: { file, line: 12 },
  problems: [{ severity: 'warning', message: '`spare` is never read.', place: { file, line: 4 } }],
  isProved: false,
  failing: { statement: 'With a block of zeros, the result is wrong.', waves: failingWaves },
  top,
  measures: {},
  goals: goalResults(goals, 'wrong', {}),
});

/** Without checks, it is work that could not be read. */
export function rowOf(student, checks, more = {}) {
  const { verdict = 'error' } = checks.find((each) => each.verdict !== 'right') ?? checks[0] ?? {};
  return {
    name: `${student}.zip`,
    student,
    verdict,
    ...(checks.length
      ? { assessment: { verdict, checks, seed: 4711, isFinished: true } }
      : { failure: 'It has no Verilog file.' }),
    notes: [],
    lines: { 'core.sv': { 4: '  logic spare;', 12: '  assign f = (x << 1) & (x << 8);' } },
    same: { submissions: [], known: [] },
    ...more,
  };
}

/** Right cores of many sizes and speeds. */
export function figuresOf(count, seed = 'class') {
  const dice = new Dice(seed);
  return Array.from({ length: count }, () => {
    const cycles = dice.pick([1, 9, 17, 33, 33, 34, 35, 130, 520]);
    const areaUm2 = (6000 + 70_000 / cycles) * (1 + dice.between(0, 500) / 1000);
    return { cycles, areaUm2, clock: dice.between(500, 1400) };
  });
}

export const gradedOf = (rows, isContest = false, checks = 1) => ({
  assignment: assignmentOf(isContest, checks),
  seed: 4711,
  rows,
});
