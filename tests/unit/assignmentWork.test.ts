import { describe, expect, test } from 'vitest';
import { findAssignment } from '../../web/features/assignments/course/course';
import { displacedBy, earlierParts } from '../../web/features/assignments/screen/work/earlier';
import { progressOf, reachedAfter } from '../../web/features/assignments/screen/work/progress';

const [round, core, decrypt, contest] = ['round', 'core', 'decrypt', 'contest'].map((name) =>
  findAssignment(`simon32_64-${name}`),
);
const edited = (files, path) => ({ ...files, [path]: `// mine\n${files[path]}` });
const workOn = ({ id, starter }) => ({
  name: id,
  files: edited(starter, 'simon_core.sv'),
  parameters: {},
  defines: {},
  assignment: { id },
});

describe('the standing that a project keeps', () => {
  const found = (verdict, status, isFinished = true) => ({
    verdict,
    checks: [{ goals: [{ status }] }],
    isFinished,
  });
  const after = (assignment, project, assessment) => ({
    ...project,
    assignment: { id: assignment.id, reached: reachedAfter(assignment, project, assessment) },
  });
  const complete = after(core, workOn(core), found('right', 'met'));

  test('follows verdict and goals', () => {
    expect(progressOf(core, { ...workOn(core), files: core.starter })).toBe('new');
    expect(progressOf(core, after(core, workOn(core), found('wrong', 'missed')))).toBe('begun');
    expect(progressOf(core, after(core, workOn(core), found('right', 'missed')))).toBe('right');
    expect(progressOf(core, complete)).toBe('complete');
  });

  test('is void once the code or the task changes', () => {
    const files = edited(complete.files, 'simon_round.sv');
    expect(progressOf(core, { ...complete, files })).toBe('begun');
    expect(progressOf(core, { ...complete, defines: { FAST: '1' } })).toBe('begun');
    expect(progressOf({ ...core, source: `${core.source}.` }, complete)).toBe('begun');
  });

  test('heeds a protocol only where the student chooses it', () => {
    expect(progressOf(core, { ...complete, protocol: 'clock clk' })).toBe('complete');
    const entry = after(contest, workOn(contest), found('right', 'met'));
    expect(progressOf(contest, { ...entry, protocol: 'clock clk' })).toBe('begun');
  });

  test('stands while the figures are measured again, and falls to a fresh failure', () => {
    expect(progressOf(core, after(core, complete, found('right', 'pending', false)))).toBe(
      'complete',
    );
    expect(progressOf(core, after(core, complete, found('wrong', 'missed')))).toBe('begun');
  });
});

describe('code from elsewhere', () => {
  const brought = { 'mine.v': 'module simon_round; endmodule' };

  test('displaces only a stand-in that is untouched', () => {
    expect(displacedBy(core, core.starter, brought)).toEqual(['simon_round.sv']);
    expect(displacedBy(core, edited(core.starter, 'simon_round.sv'), brought)).toEqual([]);
    expect(displacedBy(core, core.starter, { 'a.v': '// module simon_round;' })).toEqual([]);
  });

  test('from earlier assignments fills in the parts, and never the top', () => {
    const files = edited(round.starter, 'simon_round.sv');
    const earlier = [
      { assignment: round, files },
      { assignment: core, files: workOn(core).files },
    ];
    expect(earlierParts(decrypt, decrypt.starter, earlier)).toEqual(files);
    expect(earlierParts(decrypt, edited(decrypt.starter, 'simon_round.sv'), earlier)).toEqual({});
  });
});
