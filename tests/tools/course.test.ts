// Every assignment of the course, with its starter, our solution and typical wrong answers.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ciphersNamed } from '../../web/ciphers/models';
import { compileCircuit } from '../../web/engine/gates/compile';
import { Lanes } from '../../web/engine/gates/lanes';
import { assess } from '../../web/features/assignments/assess/assess';
import { course, findAssignment } from '../../web/features/assignments/course/course';
import { readAssignment } from '../../web/features/assignments/format/read';
import { readProject } from '../../web/features/build/read/read';
import { field } from '../../web/lib/bits';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { filesOf, unrolledCore, wrongAnswers } from '../fixtures/assignments/wrongAnswers';
import { projectOf, solutionOf, withEdits } from '../support/solutions';

const yosys = nodeYosys();

const assessed = (assignment, files) => assess(yosys, assignment, projectOf(files), { seed: 1 });

const solved = new Map();
const solution = (id) =>
  solved.get(id) ?? solved.set(id, assessed(findAssignment(id), solutionOf(id))).get(id);

/** For each check, the goals that right work misses, or else the verdict. */
const outcomeOf = ({ checks }) =>
  checks
    .map(({ verdict, goals }) => {
      const missed = goals.filter(({ status }) => status !== 'met').map(({ name }) => name);
      return (verdict === 'right' && missed.join('+')) || verdict;
    })
    .join(' ');

/** In per cent of our figure. Cycles are then rounded down, and the others to the nearest ten. */
const marginOf = (id, goal) =>
  ({ clock: -20, ge: id === 'simon32_64-digit-serial' ? 25 : 50 })[goal] ?? 10;

/** K, P and C are a key, a plaintext and its ciphertext. K2 is another key, and K.3 a digit of one. */
function valuesIn({ lanes }, cipher) {
  const labels = lanes.flatMap(({ values }) => values);
  const some = (name, bits) => BigInt.asUintN(bits, BigInt(parseInt(name, 36)) ** 31n);
  return (label) => {
    const [, letter, number, digit] = /^([KPC])(\d?)(?:\.(\d+))?$/.exec(label) ?? [];
    if (!letter) return BigInt(`0x${label}`);
    const K = some(labels.includes(`K${number}`) ? `K${number}` : 'K', cipher.keyBits);
    const P = some(`P${number}`, cipher.blockBits);
    const value = { K, P, C: cipher.crypt(K, P, false) }[letter];
    return digit ? field(value, 4 * digit, 4) : value;
  };
}

/** The labels of each cycle. In a gap, digits count on from the column before it. */
function cyclesOf({ columns, lanes }) {
  return columns.flatMap((heading, column) => {
    const length = heading === null ? columns[column + 1] - columns[column - 1] - 1 : 1;
    return Array.from({ length }, (_, step) =>
      lanes.map(({ values }) => {
        const [before, after] = [values[column - 1], values[column + 1]];
        const counts = heading === null && before?.includes('.') && after?.includes('.');
        return counts ? before.replace(/\d+$/, (digit) => +digit + step + 1) : values[column];
      }),
    );
  });
}

/** From random power-ups, and with noise on the inputs wherever any value will do. */
async function replay({ timing: [waves], checks }, files) {
  const check = checks.find(({ kind }) => kind === 'core') ?? checks[0];
  const { rtl } = await readProject(yosys, { ...projectOf(files), top: check.top });
  const { inputs, outputs } = rtl.circuit;
  expect(waves.lanes.map(({ name }) => name).sort()).toEqual(
    Object.keys({ ...inputs, ...outputs }).sort(),
  );
  const valueOf = valuesIn(waves, ciphersNamed(check.cipher ?? check.reference.cipher)[0]);
  const core = new Lanes(compileCircuit(rtl.circuit));
  core.powerUp(1);
  cyclesOf(waves).forEach((labels, cycle) => {
    const lanes = waves.lanes.map((lane, index) => ({ ...lane, label: labels[index] }));
    for (const { name, role, width, label } of lanes) {
      const noise = BigInt.asUintN(width, (3n ** BigInt(60 + cycle)) >> 3n);
      if (inputs[name] && role !== 'clock') core.setAll(name, label ? valueOf(label) : noise);
    }
    for (const { name, label } of lanes.filter((lane) => lane.label && outputs[lane.name])) {
      const shown = new Set(Array.from({ length: 128 }, (_, lane) => core.get(name, lane)));
      expect([...shown], `${name} in step ${cycle}`).toEqual([valueOf(label)]);
    }
    core.clock();
  });
}

describe.each(course)('$id', (assignment) => {
  const { id, starter, margin } = assignment;

  test('has a starter that builds, and passes no check', async () => {
    const { checks } = await assessed(assignment, starter);
    // With any ports allowed, a core that shows nothing of the cipher is not accused.
    const due = assignment.isContest ? 'unknown' : 'wrong';
    expect(checks.map(({ verdict, problems }) => [verdict, problems])).toEqual(
      checks.map(() => [due, []]),
    );
  });

  test('has a solution that is right, and goals that are its figures with the stated margin', async () => {
    for (const [index, result] of (await solution(id)).checks.entries()) {
      const { verdict, headline, problems, isProved, goals } = result;
      if (assignment.checks[index].kind === 'logic') expect(isProved).toBe(true);
      expect([verdict, problems], headline).toEqual(['right', []]);
      for (const { name, limit, value, status } of goals) {
        const percent = marginOf(id, name);
        const exact = (value * (100 + percent)) / 100;
        expect([name, status, limit]).toEqual([
          name,
          'met',
          /ge|clock/.test(name) ? 10 * Math.round(exact / 10) : Math.floor(exact),
        ]);
        expect(margin).toContain(`${Math.abs(percent)} %`);
      }
    }
  });

  test('has a timing diagram that our solution follows', () => replay(assignment, solutionOf(id)));

  test.each(wrongAnswers[id])('finds %s: %s', async (_, outcome, edits) => {
    expect(outcomeOf(await assessed(assignment, filesOf(id, edits)))).toBe(outcome);
  });
});

test('in the contest, unrolling everything loses to a pipeline, and to one round in a cycle', async () => {
  const contest = findAssignment('simon32_64-contest');
  const [best, iterative, unrolled] = [
    await solution(contest.id),
    await assessed(contest, solutionOf('simon32_64-core')),
    await assessed(contest, unrolledCore()),
  ].map(({ checks: [{ measures }] }) => measures);
  expect(unrolled.cycles).toBe(1);
  expect(unrolled.throughputPerArea).toBeLessThan(iterative.throughputPerArea);
  expect(iterative.throughputPerArea).toBeLessThan(best.throughputPerArea);
});

test('the example in the guide can be solved, and its diagram is true', async () => {
  const guide = readFileSync('docs/guide/assignment-files.md', 'utf8');
  const example = readAssignment('week3.md', /````markdown\n(.*?)````/s.exec(guide)[1]);
  const round =
    'assign x_next = ({x[6:0], x[15:7]} + y) ^ k, y_next = {y[13:0], y[15:14]} ^ x_next;';
  const files = withEdits(example.starter, [['assign {x_next, y_next} = {x, y};', round]]);
  expect(outcomeOf(await assessed(example, example.starter))).toBe('wrong');
  expect(outcomeOf(await assessed(example, files))).toBe('right');
  await replay(example, files);
});
