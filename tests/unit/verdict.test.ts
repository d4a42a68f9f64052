import { expect, test } from 'vitest';
import { isDesignId } from '../../web/designs/design';
import { designIdOf } from '../../web/features/build/design';
import { summaryOf } from '../../web/features/build/summary';
import { templates } from '../../web/features/build/templates';
import { edited } from '../support/plantedFaults';
import { build, placeOf, roundsOf } from '../support/verdicts';

test('a right core gets over 1,000 blocks, a design, and probes that show its rounds', async () => {
  const stages = [];
  const built = await build(templates.simon.project, { onStage: (stage) => stages.push(stage) });
  expect(stages).toEqual(['reading', 'fitting', 'trying']);
  expect(built.verdict).toMatchObject({
    verdict: 'right',
    tried: { blocks: 1025, wrong: 0, seed: 1 },
    cycles: { latency: 46, perBlock: 45, dependsOnData: false },
  });
  expect(built.design).toMatchObject({ id: 'my-simon', cycles: { atMost: 45 } });
  expect(structuredClone(summaryOf(built)).fit.cipher.name).toBe('simon64_128');
  const { shown, modelled } = await roundsOf(built);
  expect(shown).toEqual(modelled);
});

test('a wrong rotation leads to its line, and the rounds show the core’s own values', async () => {
  const built = await build(templates.bug.project);
  expect(built.verdict).toMatchObject({
    verdict: 'wrong',
    firstWrong: { part: 'state', step: 0 },
    mistakes: [{ detail: expect.stringContaining('rol(x, 7)') }],
    fault: { signal: 'rot_b', cycle: 1 },
  });
  expect(placeOf(built.verdict)).toBe(edited('bug').lineOf('assign rot_b'));
  const { shown, modelled, results } = await roundsOf(built);
  expect(shown.map((rows) => rows[43].after)).toEqual(results);
  expect(shown[0][0].before).toBe(modelled[0][0].before);
  expect(shown[0][0].after).not.toBe(modelled[0][0].after);
});

test('any name gives an id of its own kind', () => {
  const ids = ['', 'Ünï core!', '密码', 'simon64_128-otfk', 'x'.repeat(99)].map((name) =>
    designIdOf({ name }),
  );
  expect(ids.filter((id) => isDesignId(id) && id.startsWith('my-'))).toEqual(ids);
});
