// The experiments that run in one worker, a slice at a time, on the engine that has a core's probes.
import type { Design } from '../../../designs/design';
import type { Core } from '../../../engine/machine';
import type { Job } from '../crew/job';
import { damage } from '../faults/damage';
import { avalanche } from './avalanche';
import type { Experiment, Report, Step } from './experiment';
import { modes } from './modes';

const sliceMs = 120;

const stepped =
  <Settings, Result>(
    start: (core: Core, settings: Settings) => Experiment<Result>,
  ): Job<{ design: Design; settings: Settings }, void, Report<Result>> =>
  async ({ design, settings }, load) => {
    const steps = start(await load.core(design), settings);
    return () => {
      const deadline = performance.now() + sliceMs;
      let step: Step<Result> = { done: 0 };
      while (performance.now() < deadline) {
        const next = steps.next();
        if (next.done) return { ...step, done: 1, finished: true };
        step = { done: next.value.done, result: next.value.result ?? step.result };
      }
      return { ...step, finished: false };
    };
  };

export const steppedJobs = {
  avalanche: stepped(avalanche),
  modes: stepped(modes),
  damage: stepped(damage),
};
