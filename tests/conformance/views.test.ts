import { expect, test } from 'vitest';
import { roundProbes } from '../../web/engine/probes';
import { timingJob } from '../../web/engine/runs/byteRun';
import { momentAt } from '../../web/engine/runs/moment';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { inUse } from '../../web/ui/diagrams/activity';
import { textWidth } from '../../web/ui/diagrams/geometry';
import { jobOf, randomStream } from '../support/conformance';
import { designsUnderTest, loadCore } from '../support/cores';
import { layoutProblems } from '../support/diagrams';
import { giveawaysOf, withheldBy } from '../support/guessing';
import { scan } from '../support/scan';

const momentsChecked = 60;

/** Reading a signal that the RTL lacks throws, so this also proves every binding. */
function expectReadable(view, moment) {
  const { parts, wires } = view.diagram;
  inUse(view.diagram, moment);
  for (const { shape } of parts) {
    if (shape.kind === 'mux' && !shape.inputs[shape.select(moment)])
      expect.fail('a mux selects no input');
    for (const reading of [shape.value, shape.marked, shape.cells, shape.lit]) reading?.(moment);
  }
  for (const { content, box, size } of [
    ...parts.flatMap((part) => part.texts),
    ...wires.flatMap((wire) => wire.label ?? []),
  ]) {
    const text = typeof content === 'string' ? content : content(moment);
    if (textWidth(text.length, size) > box.right - box.left + 0.01)
      expect.fail(`"${text}" is too long for its place`);
  }
  const sentence = view.narrate(moment);
  if (!/^[A-Z].{15,190}\.$/.test(sentence) || /undefined|NaN/.test(sentence))
    expect.fail(`narration: "${sentence}"`);
}

/** Plain blocks in each direction, and for a sponge a message with every kind of block. */
function jobsFor(design) {
  return (design.decrypts ? [false, true] : [false]).flatMap((decrypt) => {
    const stream = randomStream(design, 9, 3, { keyEvery: 2, maxGap: 3, decrypt });
    const jobs = [jobOf(design, stream)];
    if (design.cipher.aead)
      jobs.push(timingJob(design, { mode: 'aead', adBytes: 19, textBytes: 25, decrypt }));
    return jobs.map((job) => ({ job, decrypt }));
  });
}

test.each(designsUnderTest.map((design) => [design.id, design]))(
  'the view of %s is tidy, bound to real signals, and keeps only its answers from a room that guesses',
  async (_id, design) => {
    const core = await loadCore(design);
    const makeView = await loadViewMaker(design);
    const selection = select([...core.signals.values()]);
    const { signals } = selection;
    const probes = roundProbes(signals);
    const units = new Set(
      [0, 1, probes.length >> 1, probes.length - 2, probes.length - 1].filter(
        (unit) => probes[unit],
      ),
    );
    const views = [...units].map((unit) => makeView({ design, signals, unit }));

    for (const view of views) {
      expect(layoutProblems(view.diagram)).toEqual([]);
      expect([...view.registers, ...view.waves].filter((row) => !signals.has(row.signal))).toEqual(
        [],
      );
      expect(view.stages?.filter(({ unit }) => !probes[unit]) ?? []).toEqual([]);
      expect(view.waves).toEqual(views[0].waves);
    }

    const spoilers = [...views.map(giveawaysOf), ...views.map(withheldBy)];
    for (const { job, decrypt } of jobsFor(design)) {
      const run = new Run(core, job);
      const phaseStarts = run.segments.filter(
        ({ phase }, index) => phase !== run.segments[index - 1]?.phase,
      );
      const wanted = new Set([...phaseStarts.map(({ start }) => start), run.cycles - 1]);
      // An odd stride, so that it does not keep to one step of a serial round.
      const stride = Math.floor(run.cycles / momentsChecked) | 1;
      const facts = { ...run, probes, decrypt, samplesPerCycle: core.samplesPerCycle };
      scan(run, selection, 0, run.cycles, (frame) => {
        const cycle = Math.floor(frame.sample / core.samplesPerCycle);
        if (cycle % stride === 0 || wanted.has(cycle))
          views.forEach((view) => expectReadable(view, momentAt(facts, frame)));
        if (cycle % (10 * stride) === 0 || cycle === run.cycles >> 1)
          expect(spoilers.flatMap((at) => at(momentAt(facts, frame)))).toEqual([]);
      });
    }
  },
);
