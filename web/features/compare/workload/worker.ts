import { expose } from 'comlink';
import type { Design } from '../../../designs/design';
import type { Core } from '../../../engine/machine';
import { loadCore } from '../../../engine/worker/coreCache';
import { type Advance, Runner, type Task } from './runner';

const sliceMs = 40;

/** A workload comes back to every core, so none is let go until its design is replaced. */
const cores = new Map<string, Core>();
let current = { run: 0, runners: new Map<string, Runner>() };

const api = {
  /** Starts or continues a design. A run with a higher number ends those before it. */
  async advance(siteUrl: string, run: number, design: Design, task: Task): Promise<Advance> {
    const { id, revision } = design;
    if (run > current.run) current = { run, runners: new Map() };
    const kept = cores.get(id);
    const core = kept && kept.design.revision === revision ? kept : await loadCore(siteUrl, design);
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
