import type { Report } from '../experiments/experiment';
import type { steppedJobs } from '../experiments/stepped';
import type { Study } from './crew';
import type { PartOf, SettingsOf } from './jobs';

type Name = keyof typeof steppedJobs;
type ResultOf<N extends Name> = NonNullable<PartOf<N>['result']>;

/** The study that asks one worker for slice after slice. Make it once, outside any component. */
export const inSteps = <N extends Name>(name: N): Study<SettingsOf<N>['settings'], ResultOf<N>> =>
  async function* (crew, design, settings) {
    const task = crew.task(name, { design, settings } as SettingsOf<N>);
    try {
      for (let finished = false; !finished;) {
        const step = (await task.run(undefined)) as Report<ResultOf<N>>;
        finished = step.finished;
        yield step;
      }
    } finally {
      task.close();
    }
  };
