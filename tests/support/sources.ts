import { jobFor } from '../../web/engine/job';
import { measureCycles } from '../../web/engine/runs/measure';
import { Run } from '../../web/engine/runs/run';
import { Frame, select } from '../../web/engine/samples';
import { loadSynthesis } from '../../web/results/synthesised/results';
import { loadCore } from './cores';
import { readPublic, tables } from './published';

const once = (make) => {
  const made = new Map();
  return (key?) => made.get(key) ?? made.set(key, make(key)).get(key);
};

export const coreOf = once(loadCore);

const lab = once(async () => {
  const { labFigures } = await import('../../web/features/learn/content/labFigures');
  return labFigures((await import('./lab')).crewOf());
});

/** What lessons and exercises compute from, without a worker. */
export const sources = {
  tables: async () => tables,
  labFigure: async (link, name) => (await lab())(link, name),
  synthesis: once(() => loadSynthesis(readPublic)),
  counts: once(async (design) => measureCycles(await coreOf(design), false)),
  async open(design, message) {
    const core = await coreOf(design);
    const run = new Run(core, jobFor(design, message));
    const everything = select([...run.signals.values()]);
    const { samplesPerCycle } = core;
    const { cycles, outcomes, segments } = run;
    return {
      facts: { cycles, outcomes, segments, samplesPerCycle, signals: everything.signals },
      async frame(sample) {
        const cycle = Math.floor(sample / samplesPerCycle);
        return new Frame(everything.signals, run.samples(everything, cycle, cycle + 1), sample);
      },
      rounds: async (block) => run.rounds(block),
      close() {},
    };
  },
};
