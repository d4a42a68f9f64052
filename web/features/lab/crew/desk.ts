// One worker's side of a crew: the tasks that it has got ready.
import type { Design } from '../../../designs/design';
import { directionProblem } from '../../../designs/design';
import { InputError } from '../../../lib/errors';
import type { Job, Loader } from './job';
import { type JobName, jobs } from './jobs';

export interface Desk {
  open(task: number, name: JobName, settings: unknown): Promise<void>;
  run(task: number, order: unknown): Promise<unknown>;
  close(task: number): Promise<void>;
}

const encrypting =
  <Loaded>(load: (design: Design) => Promise<Loaded>) =>
  async (design: Design): Promise<Loaded> => {
    const problem = directionProblem(design, { decrypt: false, mode: 'ecb' });
    if (problem) throw new InputError(`${problem} The experiments need a core that encrypts.`);
    return load(design);
  };

export function deskFor({ core, gates }: Loader): Desk {
  const loader = { core: encrypting(core), gates: encrypting(gates) };
  const tasks = new Map<number, Promise<(order: unknown) => unknown>>();
  return {
    async open(task, name, settings) {
      const ready = (jobs[name] as Job<unknown, unknown, unknown>)(settings, loader);
      tasks.set(task, ready);
      await ready;
    },
    run: async (task, order) => (await tasks.get(task))?.(order),
    close: async (task) => void tasks.delete(task),
  };
}
