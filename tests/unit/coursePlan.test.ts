import { expect, test } from 'vitest';
import { course } from '../../web/features/assignments/course/course';
import { notes } from '../../web/features/lab/notes';
import { lessons } from '../../web/features/learn/content/lessons';
import { exerciseIds } from '../../web/features/learn/exercises/exercises';
import { skippable, weeks } from '../../web/features/learn/plan/plan';

const planned = (kind) => weeks.flatMap((week) => week[kind] ?? []);
const weekOf = (kind, id) => weeks.findIndex((week) => [week[kind]].flat().includes(id));
const idsOf = (items) => items.map(({ id }) => id);

/** An assignment needs the lessons to which its text links. */
const neededBy = ({ source }) => idsOf(lessons).filter((id) => source.includes(`#/learn/${id}`));

test('the plan has every lesson and assignment in order, and every exercise and experiment once', () => {
  expect(planned('lesson')).toEqual(idsOf(lessons));
  expect(planned('assignment')).toEqual(idsOf(course));
  expect(planned('exercises').sort()).toEqual(exerciseIds.toSorted());
  expect(planned('experiments').sort()).toEqual(Object.keys(notes).sort());
});

test('no assignment comes before a lesson that it needs', () => {
  const needs = course.flatMap((each) => neededBy(each).map((lesson) => [each.id, lesson]));
  expect(needs.length).toBeGreaterThanOrEqual(course.length);
  const early = needs.filter(([id, lesson]) => weekOf('assignment', id) < weekOf('lesson', lesson));
  expect(early).toEqual([]);
});

test.each([
  ['exercises', 'earlier-state', 'key-schedule'],
  ['exercises', 'next-key', 'key-schedule'],
  ['exercises', 'throughput', 'clock-cycles'],
  ['exercises', 'stream-time', 'pipelines'],
  ['exercises', 'chained-time', 'pipelines'],
  ['exercises', 'latency', 'bit-serial'],
  ['exercises', 'budget', 'bit-serial'],
  ['experiments', 'modes', 'pipelines'],
  ['experiments', 'avalanche', 'kinds-of-round'],
  ['experiments', 'cpa', 'attack'],
  ['experiments', 'ttest', 'defence'],
  ['experiments', 'probing', 'attack-again'],
])('among the %s, %s does not come before the lesson %s', (kind, id, lesson) => {
  expect(idsOf(lessons)).toContain(lesson);
  expect(weekOf(kind, id)).toBeGreaterThanOrEqual(weekOf('lesson', lesson));
});

test('the lessons to skip exist, and no assignment needs the one on software, as the plan says', () => {
  expect(idsOf(lessons)).toEqual(expect.arrayContaining(Object.keys(skippable)));
  expect(course.flatMap(neededBy)).not.toContain('software');
});
