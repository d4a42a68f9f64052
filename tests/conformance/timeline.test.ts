import { expect, test } from 'vitest';
import { Run } from '../../web/engine/runs/run';
import { TimelineBuilder, timelineSignals } from '../../web/engine/runs/timeline';
import { finishedSignal } from '../../web/engine/signals';
import { jobOf, randomStream } from '../support/conformance';
import { familyExtremes, loadCore } from '../support/cores';
import { scan } from '../support/scan';

/** A Run skips the cycles in which nothing seems to change. This looks at them all. */
function segmentsOfEveryCycle(run) {
  const { design, samplesPerCycle } = run.core;
  const selection = run.select(timelineSignals(design, run.signals));
  const builder = new TimelineBuilder(design, new Map([...run.signals, ...selection.signals]));
  const segments = [];
  scan(run, selection, 0, run.cycles, (frame) => {
    const cycle = (frame.sample + 1) / samplesPerCycle - 1;
    if (Number.isInteger(cycle)) builder.add(segments, frame, cycle, frame.number(finishedSignal));
  });
  return segments;
}

test.each(familyExtremes.map((design) => [design.id, design]))(
  'the timeline of %s misses no phase and no round',
  async (_id, design) => {
    const stream = randomStream(design, 1, 3, { keyEvery: 2, maxGap: 4 });
    const job = { ...jobOf(design, stream), stallRate: design.ports.stalls ? 0.75 : 0, seed: 1 };
    const run = new Run(await loadCore(design), job);
    expect(run.segments).toEqual(segmentsOfEveryCycle(run));
    stream.forEach((_, block) => {
      const rounds = run.rounds(block).map(({ round }) => round);
      expect(rounds).toEqual([...run.rounds(0).keys()]);
      expect(rounds).not.toEqual([]);
    });
  },
);
