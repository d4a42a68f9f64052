import { expect, test } from 'vitest';
import { exerciseIds } from '../../web/features/learn/exercises/exercises';
import { readLearnLink, seedOfTeam, sheetLink } from '../../web/features/learn/link';
import { solvedBySeed } from '../../web/features/learn/solvedSets';
import { parseAddress } from '../../web/ui/address/address';

const read = (hash) => readLearnLink(parseAddress(hash));

test('solved exercises are counted by seed, the latest first, and strange marks are left out', () => {
  const [one, two] = exerciseIds;
  const marks = [`a/${one}`, `2026/b/${one}`, `a/${two}`, `a/${two}`, 'c/gone', `/${one}`, 'x'];
  expect([...solvedBySeed(marks)]).toEqual([
    ['a', 2],
    ['2026/b', 1],
  ]);
});

test('the teams last through every form of a set, and the exercises are a team’s', () => {
  const worksheet = read('#/learn/worksheet?seed=a&teams=3').view;
  const exercises = read(sheetLink({ ...worksheet, page: 'exercises' })).view;
  expect(seedOfTeam(exercises)).toBe('a-1');
  expect(sheetLink({ ...exercises, page: 'key' })).toBe('#/learn/key?seed=a&teams=3');
  expect(seedOfTeam(read('#/learn/exercises?seed=a').view)).toBe('a');
  expect(read('#/learn/exercises?teams=3&team=4').problems).toEqual(['It asks for team 4 of 3.']);
});
