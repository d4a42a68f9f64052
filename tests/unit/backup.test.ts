import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { backupText, readBackup } from '../../web/app/backup/format';
import { fromSaved, parseSaved, toSaved } from '../../web/features/compare/own/format';
import { withAdded, withDeleted, withRemoved } from '../../web/features/compare/own/holdings';
import { merged, noProgress, standingIn } from '../../web/features/learn/progressFormat';
import { draftsSchema, mergedDrafts } from '../../web/features/processor/editor/draftsFormat';
import { listOf } from '../../web/lib/schemas';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const read = (content) => readBackup(new Blob([content]));
const [backup, progress] = ['backup-v1', 'progress-v1'].map(fixture);

describe('files', () => {
  test('version 1 is read whole, also as Windows saves it', async () => {
    expect(await read(backup)).toEqual(JSON.parse(backup));
    expect(await read(`\uFEFF${backup.replaceAll('\n', '\r\n')}`)).toEqual(JSON.parse(backup));
  });

  test('so is one with projects, however many commas their sources have', async () => {
    const saved = JSON.parse(fixture('backup-v1-projects'));
    expect(await read(fixture('backup-v1-projects'))).toEqual(saved);
    saved.projects[0].files['table.v'] = `"\\${','.repeat(1_600_000)}`;
    expect(await read(backupText(saved))).toEqual(saved);
    saved.projects[0].version = 2;
    await expect(read(backupText(saved))).rejects.toThrow('newer release');
  });

  test.each(['progress-v1', 'progress-v2'])('so is %s alone', async (name) => {
    expect((await read(fixture(name))).progress).toEqual(JSON.parse(fixture(name)));
  });

  test('any text in a draft comes back', async () => {
    const drafts = [{ design: 'd', text: '\0\ufffd\ud800"\\\r\n', time: 1 }];
    const saved = { ...JSON.parse(backup), programs: { version: 1, drafts } };
    expect(await read(backupText(saved))).toEqual(saved);
  });

  const withRead = (items) => progress.replace('"read": [', `"read": [${items}`);

  test.each(
    [
      ['', 'is empty'],
      [backup.slice(0, 80), 'not valid JSON'],
      ['Name,Technology,LUTs', 'goes into Your results'],
      ['{"name": "other"}', 'not one that RoundScope saved'],
      [backup.replace('"version": 1', '"version": 2'), 'newer release'],
      [progress.replace('"version": 1', '"version": 3'), 'newer release'],
      [progress.replace('"version": 1', '"version": 2'), 'damaged at "progress.answersShown"'],
      [progress.replace('"practice/budget"', '7'), 'damaged at "progress.solved.1"'],
      [backup.replace('940.5', '-1'), 'damaged at "ownResults.results.0"'],
      [Buffer.from(progress, 'utf16le'), 'UTF-8'],
      [Buffer.from(progress, 'latin1'), 'UTF-8'],
      [' '.repeat(100 * 2 ** 20 + 1), 'larger than 100 MB'],
      [withRead('0,'.repeat(650_000)), 'more than 100,000 marks'],
      [withRead('[],'.repeat(800_000)), 'more than 1,500,000 values'],
    ].map(([content, cause]) => [cause, content]),
  )('a bad file is refused: %s', (cause, content) => expect(read(content)).rejects.toThrow(cause));

  test('a list is not checked beyond its first bad item', () => {
    const checked = [];
    const list = listOf(z.custom((item) => checked.push(item) && item === 'good'));
    expect(list.safeParse(['good', 'bad', 'worse']).error.issues).toMatchObject([{ path: [1] }]);
    expect(checked).toEqual(['good', 'bad']);
  });
});

test('progress of version 1 becomes version 2, with all its marks and no answer shown', () => {
  expect(merged(noProgress, JSON.parse(progress))).toEqual({
    ...JSON.parse(fixture('progress-v2')),
    answersShown: [],
    solutionsShown: [],
  });
});

test('an answer that was earned on one computer and shown on another stays earned', () => {
  const [id, here] = ['one-round/the-clock-edge', JSON.parse(fixture('progress-v2'))];
  expect(standingIn(here, 'step', id)).toBe('shown');
  expect(standingIn(here, 'exercise', id)).toBeUndefined();
  expect(standingIn(merged(here, { answered: [id] }), 'step', id)).toBe('earned');
});

test('merged progress has what was there, and lessons that this site lacks', () => {
  const here = merged(noProgress, { read: ['unrolling/all-the-way', 'one-round/the-only-and'] });
  const restored = merged(here, JSON.parse(progress));
  expect(restored.read).toEqual([
    'unrolling/all-the-way',
    'one-round/the-only-and',
    'one-round/the-clock-edge',
    'my-course/first-step',
  ]);
  expect(merged(restored, JSON.parse(progress))).toEqual(restored);
});

test('program drafts of version 1 open whole, and merge with the newest first', () => {
  const stored = JSON.parse(fixture('program-drafts-v1'));
  expect(draftsSchema.parse(stored)).toEqual(stored);
  const [second, first] = stored.drafts;
  const [between, elsewhere] = [
    { ...first, text: 'other', time: first.time + 1 },
    { ...first, design: 'other', time: 0 },
  ];
  expect(mergedDrafts([between, elsewhere, first], stored.drafts)).toEqual([
    second,
    between,
    first,
    elsewhere,
  ]);
});

test('removed results are stored until they are added again or deleted for good', () => {
  const held = fromSaved(parseSaved(JSON.parse(fixture('own-results-v1'))));
  const [a, b, c] = held.results;
  const stored = JSON.parse(fixture('own-results-v1-removed'));
  expect(toSaved(withRemoved(withRemoved(held, [a]), [b, c]))).toEqual({
    ...stored,
    writers: undefined,
  });
  const emptied = fromSaved(parseSaved(stored));
  expect(withAdded(emptied, [b, c])).toEqual({ results: [b, c], removed: [[a]] });
  expect(withDeleted(emptied, [a, b, c])).toEqual({ results: [], removed: [] });
});
