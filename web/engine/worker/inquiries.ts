// The work on an open run that the first screen does not need. The worker loads it on demand.
import { jobFor } from '../job';
import { Run } from '../runs/run';
import * as search from '../runs/search';
import { countingToggles, type Toggles } from '../runs/toggles';
import type { Work } from '../work';
import type { OpenRun } from './openRun';

export const inquiries = {
  find: ({ runs }: OpenRun, wanted: search.Search) => search.find(runs, wanted),

  *stopNear({ runs }: OpenRun, cycle: number, stride: 'round' | 'block', direction: 1 | -1) {
    yield 0;
    return search.stopNear(runs, cycle, stride, direction);
  },

  /** Of the typed blocks alone. Every net in every cycle of a long run would take minutes. */
  toggles({ runs: { run }, message }: OpenRun): Work<Toggles> {
    const { core } = run;
    return countingToggles(message.seeded ? new Run(core, jobFor(core.design, message)) : run);
  },
};
