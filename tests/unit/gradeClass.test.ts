// The grading of a class and its CSV, with workers that do as each submission's name says.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gradesCsv } from '../../web/features/assignments/grading/csv';
import { gradeClass } from '../../web/features/assignments/grading/gradeClass';
import { csvCells } from '../../web/lib/csv';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const check = { kind: 'core', title: 'Core', goals: { areaUm2: 100 } };
const assignment = { id: 'a', starter: { starter: '' }, checks: [check], isContest: false };
const never = new Promise(() => {});

const marked = (result) => ({
  notes: [],
  lines: {},
  assessment: {
    verdict: result.verdict,
    checks: [{ title: 'Core', headline: '', problems: [], measures: {}, goals: [], ...result }],
  },
});
const right = (status, measures) =>
  marked({ verdict: 'right', goals: [{ name: 'areaUm2', limit: 100, status }], measures });

const behaviours = {
  right: async () => right('met', { cycles: 33, areaUm2: 90.126, clock: 500 }),
  wrong: async () =>
    marked({
      verdict: 'wrong',
      headline: 'No, "x".',
      place: { file: '=a.v', line: 7 },
      fingerprint: 'w',
    }),
  starter: async () => marked({ verdict: 'wrong', fingerprint: 's' }),
  endless: () => never,
  crash: () => Promise.reject(new Error('It crashed.')),
  slow: (onProgress) => (onProgress(right('pending', { cycles: 33 })), never),
};

function grading(kinds, options, cpuSeconds) {
  const workers = [];
  async function start() {
    const worker = {
      mark: ({ files: [{ path }] }, _, onProgress) =>
        worker.isEnded ? never : behaviours[path](onProgress),
      knownCores: async () => [{ name: 'ours', fingerprint: 'w' }],
      cpuSeconds,
      end: () => (worker.isEnded = true),
    };
    workers.push(worker);
    return worker;
  }
  const submissions = kinds.map((kind, index) => ({
    name: `${index}`,
    student: kind,
    notes: [],
    files: [{ path: kind }],
  }));
  return {
    workers,
    graded: gradeClass(assignment, submissions, { start, workers: 1, ...options }),
  };
}

test('a crash or a lack of time costs one row and one worker, and a known verdict stands', async () => {
  const { graded, workers } = grading(['endless', 'right', 'crash', 'slow', 'right', 'right'], {
    seconds: 5,
  });
  await vi.runAllTimersAsync();
  const { rows } = await graded;
  expect(rows.map(({ verdict, failure }) => [verdict, failure])).toEqual([
    ['error', 'It was stopped without a verdict after 5 seconds.'],
    ['right', undefined],
    ['error', 'It crashed.'],
    ['right', 'Its synthesis was stopped after 10 seconds.'],
    ['right', undefined],
    ['right', undefined],
  ]);
  expect(rows[3].assessment.checks[0].goals[0].status).toBe('missed');
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true, true, true]);
});

test.each([
  [1, 10, 10],
  [0.5, 18, 20],
  [0, 50, 50],
])('with %d of a processor, a limit of 10 seconds lasts %d to %d', async (share, least, most) => {
  const start = Date.now();
  const seconds = () => (Date.now() - start) / 1000;
  const { graded } = grading(['endless'], { seconds: 10 }, () => share * seconds());
  await vi.runAllTimersAsync();
  expect((await graded).rows[0].verdict).toBe('error');
  expect(seconds()).toBeGreaterThanOrEqual(least);
  expect(seconds()).toBeLessThanOrEqual(most);
});

test('an abort ends every worker, and leaves no timer', async () => {
  const stop = new AbortController();
  const { graded, workers } = grading(['endless', 'endless', 'right'], {
    workers: 2,
    signal: stop.signal,
  });
  await vi.advanceTimersByTimeAsync(1);
  stop.abort(new Error('Stopped'));
  await expect(graded).rejects.toThrow('Stopped');
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a worker that cannot start is no student’s error', () =>
  expect(
    grading(['right'], { start: () => Promise.reject(new Error('No Yosys')) }).graded,
  ).rejects.toThrow('No Yosys'));

test('the seed is drawn afresh', async () => {
  const seeds = await Promise.all(
    [1, 2, 3].map(async () => (await grading(['right']).graded).seed),
  );
  expect(new Set(seeds).size).toBeGreaterThan(1);
});

test('the CSV has a line for each entry, and nothing in it is a formula', async () => {
  const graded = await grading(['right', 'wrong', 'starter', 'crash'], { seed: 7 }).graded;
  Object.assign(graded.rows[0], { name: '=1+1', otherEntries: ['学生丙'], student: '@x' });
  expect(gradesCsv(graded).split('\r\n')).toEqual([
    '\ufeffname,student,verdict,goals_met,goals,cycles,latency,area_um2,clock_mhz,goal_area_um2,first_fault,fault_file,fault_line,same_netlist_as,graded_with,notes,seed',
    `"'=1+1","'@x",right,1,1,33,,90.13,500,met,,,,,学生丙,,7`,
    `1,wrong,wrong,0,1,,,,,missed,"No, ""x"".","'=a.v",7,ours,,,7`,
    '2,starter,wrong,0,1,,,,,missed,,,,the starter,,,7',
    '3,crash,error,0,1,,,,,missed,It crashed.,,,,,,7',
    `学生丙,"'@x",right,1,1,33,,90.13,500,met,,,,,"'=1+1",,7`,
    '',
  ]);
});

test('each of several checks has its columns', async () => {
  const graded = await grading(['right']).graded;
  const checks = [check, { kind: 'logic', goals: { ge: 5 } }];
  const [headings] = csvCells(gradesCsv({ ...graded, assignment: { ...assignment, checks } }));
  expect(headings.filter((heading) => /verdict|_goal_|_ge/.test(heading))).toEqual([
    'verdict',
    'check1_verdict',
    'check1_goal_area_um2',
    'check2_verdict',
    'check2_ge',
    'check2_goal_ge',
  ]);
});
