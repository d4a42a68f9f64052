import { expect, test } from 'vitest';
import { rightLogs, wrongLogs } from '../support/students/trial';

const timeout = 1_800_000;

test('of 10,000 right logs none is accused', { timeout }, () => {
  const { accused, undecided } = rightLogs(10_000);
  expect(accused).toEqual([]);
  expect(undecided.length).toBeLessThan(100);
});

test('of 1,500 wrong logs none passes, and 99 % get their first round', { timeout }, () => {
  const { ticked, misplaced, unplaced, withRounds } = wrongLogs(1500);
  expect(ticked).toEqual([]);
  expect((misplaced.length + unplaced.length) / withRounds).toBeLessThanOrEqual(0.01);
});
