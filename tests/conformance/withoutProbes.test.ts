// The catalogue's own cores with their probes hidden, so that the probes can tell what is right.
import { expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { Run } from '../../web/engine/runs/run';
import { segmentIndexAt } from '../../web/engine/runs/timeline';
import { outline } from '../../web/features/lab/cpa/outline';
import { range } from '../../web/lib/arrays';
import { jobOf, randomStream } from '../support/conformance';
import { familyExtremes, loadCore } from '../support/cores';

const withoutProbes = (core) => ({
  ...core,
  signals: new Map([...core.signals].filter(([name]) => !/u_(round|key)_probe\./.test(name))),
});

const phasesOf = ({ segments, cycles }) =>
  range(cycles).map((cycle) => segments[segmentIndexAt(segments, cycle)].phase);

test.each(familyExtremes.map((design) => [design.id, design]))(
  '%s works, and never waits, while a block is inside',
  async (_id, design) => {
    const job = jobOf(design, randomStream(design, 1, 3, { keyEvery: 2, maxGap: 4 }));
    const core = await loadCore(design);
    const [probed, bare] = [new Run(core, job), new Run(withoutProbes(core), job)];
    const [known, guessed] = [phasesOf(probed), phasesOf(bare)];
    const inside = (cycle) => bare.outcomes.some((o) => o.firstIn <= cycle && cycle <= o.lastOut);

    expect(bare.rounds(0)).toEqual([]);
    const wrong = range(bare.cycles).filter(
      (cycle) =>
        guessed[cycle] === 'round' ||
        (known[cycle] === 'round' && ['wait', 'key'].includes(guessed[cycle])) ||
        (guessed[cycle] === 'work' && !inside(cycle)),
    );
    expect(wrong).toEqual([]);
  },
);

test('the phases of a core that expands its key first are those that its probes show', async () => {
  const design = designById('simon64_128-prek');
  const job = jobOf(design, randomStream(design, 1, 1, {}));
  const core = await loadCore(design);
  const known = phasesOf(new Run(core, job)).map((phase) => (phase === 'round' ? 'work' : phase));
  expect(phasesOf(new Run(withoutProbes(core), job))).toEqual(known);
});

test.each(['simon32_64-serial1', 'simon32_64-nkap', 'simon64_128-otfk', 'simon64_128-unroll2'])(
  'a power trace of %s still covers the first steps, and its kind is still told',
  async (id) => {
    const core = await loadCore(designById(id));
    const outlineOf = async (each) => (await outline(core.design, { core: async () => each }))(1n);
    const [probed, bare] = [await outlineOf(core), await outlineOf(withoutProbes(core))];
    expect(bare.kind).toBe(probed.kind);
    const cycles = ({ latency, through }) => (latency <= 80 ? latency : through[2]);
    expect(cycles(bare)).toBeGreaterThanOrEqual(cycles(probed));
  },
);
