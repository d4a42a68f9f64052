// The experiments as the page sees them, through Comlink.
import { expose, proxy, type ProxyMarked } from 'comlink';
import { type Design, directionProblem } from '../../../designs/design';
import type { Core } from '../../../engine/machine';
import { loadCore } from '../../../engine/worker/coreCache';
import { avalanche } from './avalanche';
import type { Experiment, Report, Step } from './experiment';
import { damage, sweep } from './faults';
import { leakage, rawTraces } from './leakage';
import { modes } from './modes';

const experiments = { avalanche, modes, leakage, rawTraces, damage, sweep };

export type Name = keyof typeof experiments;
export type SettingsOf<N extends Name> = Parameters<(typeof experiments)[N]>[1];
export type ResultOf<N extends Name> =
  ReturnType<(typeof experiments)[N]> extends Experiment<infer Result> ? Result : never;

const sliceMs = 120;

/** An experiment that works only while the page asks for more. To cancel it is to stop asking. */
class OpenExperiment {
  constructor(private readonly steps: Experiment<unknown>) {}

  advance(): Report<unknown> {
    const deadline = performance.now() + sliceMs;
    let step: Step<unknown> = { done: 0 };
    while (performance.now() < deadline) {
      const next = this.steps.next();
      if (next.done) return { ...step, done: 1, finished: true };
      step = { done: next.value.done, result: next.value.result ?? step.result };
    }
    return { ...step, finished: false };
  }
}

const lab = {
  async open(
    siteUrl: string,
    design: Design,
    name: Name,
    settings: unknown,
  ): Promise<OpenExperiment & ProxyMarked> {
    const problem = directionProblem(design, { decrypt: false, mode: 'ecb' });
    if (problem) throw new Error(`${problem} The experiments need a core that encrypts.`);
    const start = experiments[name] as (core: Core, settings: unknown) => Experiment<unknown>;
    return proxy(new OpenExperiment(start(await loadCore(siteUrl, design), settings)));
  },
};

export type LabWorker = typeof lab;
expose(lab);
