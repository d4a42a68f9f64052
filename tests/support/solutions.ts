// Our solutions to the course. tests/fixtures/assignments/wrongAnswers.ts edits them into wrong ones.
import { existsSync, readFileSync } from 'node:fs';
import { findAssignment } from '../../web/features/assignments/course/course';

const folder = 'tests/fixtures/assignments';

/** Later assignments use the modules of these. */
const parts = ['simon32_64-round', 'simon32_64-key-step'];

export const projectOf = (files, name = 'Work') => ({ name, files, parameters: {}, defines: {} });

/** Each edit is a text that stands once in the files, and what takes its place. */
export function withEdits(files, edits) {
  const changed = { ...files };
  for (const [old, replacement] of edits) {
    const paths = Object.keys(changed).filter((path) => changed[path].includes(old));
    if (paths.length !== 1 || changed[paths[0]].split(old).length !== 2)
      throw new Error(`The files must have "${old}" once.`);
    changed[paths[0]] = changed[paths[0]].replace(old, () => replacement);
  }
  return changed;
}

/** One for each of the three broken cores. */
export const mends = [
  ['k[15:14]} ^ key_sum', 'k[15:14]} ^ l_next'],
  ['logic [4:0]  round;\n\n  logic [23:0] f', 'logic [5:0]  round;\n\n  logic [23:0] f'],
  ["rounds_left <= 6'd42;", "rounds_left <= 6'd42;\n      z <= Z;"],
];

/** Text by path. */
export function solutionOf(id) {
  const { starter, isContest } = findAssignment(id);
  if (id === 'mend-three-cores') return withEdits(starter, mends);
  const paths = Object.keys(isContest ? findAssignment('simon32_64-core').starter : starter);
  return Object.fromEntries(
    paths.map((path) => {
      const found = [id, ...parts].map((each) => `${folder}/${each}/${path}`).find(existsSync);
      return [path, readFileSync(found, 'utf8')];
    }),
  );
}
