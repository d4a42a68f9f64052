// The work on an open run that the first screen does not need. The worker loads it on demand.
import type { Comparison } from '../runs/comparison';
import type { Message } from '../../ciphers/message';
import { jobFor } from '../job';
import { Run } from '../runs/run';
import * as search from '../runs/search';
import { countingToggles, type Toggles } from '../runs/toggles';
import type { Work } from '../work';

/** What they need of an open run. */
interface Subject {
  runs: Comparison;
  message: Message;
}

export const inquiries = {
  find: ({ runs }: Subject, wanted: search.Search) => search.find(runs, wanted),

  *stopNear({ runs }: Subject, cycle: number, stride: 'round' | 'block', direction: 1 | -1) {
    yield 0;
    return search.stopNear(runs, cycle, stride, direction);
  },

  /** Of the typed blocks alone. Every net in every cycle of a long run would take minutes. */
  toggles({ runs: { run }, message }: Subject): Work<Toggles> {
    const { core } = run;
    return countingToggles(message.seeded ? new Run(core, jobFor(core.design, message)) : run);
  },
};
