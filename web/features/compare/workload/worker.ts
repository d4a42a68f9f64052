import { expose } from 'comlink';
import type { Core } from '../../../engine/machine';
import { loadCore } from '../../../engine/worker/coreCache';
import { type Advance, Runner, type Task } from './runner';

const sliceMs = 40;

/** A workload comes back to every core, so none is let go. */
const cores = new Map<string, Core>();
let current = { run: 0, runners: new Map<string, Runner>() };

const api = {
  /** Starts or continues a design. A run with a higher number ends those before it. */
  async advance(siteUrl: string, run: number, id: string, task: Task): Promise<Advance> {
    if (run > current.run) current = { run, runners: new Map() };
    const core = cores.get(id) ?? (await loadCore(siteUrl, id));
    cores.set(id, core);
    if (run < current.run) return { share: 0 };

    const runner = current.runners.get(id) ?? new Runner(core, task);
    current.runners.delete(id);
    const advance = runner.advance(sliceMs);
    if (!advance.finishes) current.runners.set(id, runner);
    return advance;
  },
};

export type WorkloadApi = typeof api;
expose(api);
