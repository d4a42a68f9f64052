// Runs in a Chromium worker, on the same simulator code as the site.
import { designById } from '../web/designs/registry';
import { type Build, type Core, type Machine, record } from '../web/engine/machine';
import { select } from '../web/engine/samples';
import { compileCore, corePath } from '../web/engine/verilated/core';

export interface Stimulus {
  blocks: number;
  seed: number;
  blocksPerKey: number;
}

export interface Timing {
  cycles: number;
  digest: string;
  seconds: number;
}

let current: Core | undefined;

async function machineFor(id: string, build: Build, stimulus: Stimulus): Promise<Machine> {
  if (current?.design.id !== id) {
    const design = designById(id);
    current = await compileCore(design, await (await fetch(corePath(design))).arrayBuffer());
  }
  return current.start(build, { ...stimulus, cues: [], digestOnly: true });
}

function timed(machine: Machine, run: () => void): Timing {
  const start = performance.now();
  run();
  const seconds = (performance.now() - start) / 1000;
  return { cycles: machine.progress.cycle, digest: String(machine.progress.digest), seconds };
}

const toTheEnd =
  (build: Build) =>
  async (id: string, stimulus: Stimulus): Promise<Timing> => {
    const machine = await machineFor(id, build, stimulus);
    return timed(machine, () => machine.runTo());
  };

const recordingMs = 40;

const bench = {
  bulk: toTheEnd('bulk'),
  /** As when Simulate opens a run, or replays it from a checkpoint. */
  trace: toTheEnd('trace'),

  /** Copies every signal out in every cycle, for a while. */
  async recorded(id: string, stimulus: Stimulus): Promise<Timing> {
    const machine = await machineFor(id, 'trace', stimulus);
    const everything = select([...machine.core.signals.values()]);
    const cycles = Math.ceil(2 ** 18 / everything.words.byteLength);
    return timed(machine, () => {
      const end = performance.now() + recordingMs;
      while (!machine.finished && performance.now() < end) record(machine, everything, cycles);
    });
  },
};

export type Bench = typeof bench;
Object.assign(globalThis, { bench });
