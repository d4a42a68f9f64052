// What passes the pins of a user's core in a run. It is read off the run, so it suits any protocol.
import { cuesFor, type Job } from '../../../../engine/job';
import { type Core, record } from '../../../../engine/machine';
import { Run } from '../../../../engine/runs/run';
import { Frame, select } from '../../../../engine/samples';
import { ownPorts, type Signal } from '../../../../engine/signals';
import type { Work } from '../../../../engine/work';
import { range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Trial } from '../testBench';

/** Where a bit of a result shows: on a bit of an output, so many cycles before the result ends. */
export interface Exit {
  port: Signal;
  bit: number;
  before: number;
}

export interface Recording {
  /** The inputs that change in each cycle in which any does. Cycle 0 is the reset. */
  changes: Map<number, [port: Signal, value: bigint][]>;
  /** The cycle in which each result ends. */
  ends: number[];
}

const sliceCycles = 4096;

const jobOf = ({ design }: Core, trials: Trial[]): Job => ({
  blocks: trials.map(({ input }) => input),
  cues: cuesFor(
    design,
    trials.map((trial) => ({ ...trial, gap: 0 })),
  ),
});

const pinsOf = ({ signals }: Core, direction: Signal['port']): Signal[] =>
  ownPorts(signals).filter(({ port, kind }) => port === direction && kind !== 'clock');

/** So many blocks tell one bit from all others. */
export const tellingBlocks = 48;

/**
 * For each bit of the result, the last place at which the core shows it in all of these blocks.
 * Nothing if some bit has no such place, or if the core gets stuck.
 */
export function* exitsOf(core: Core, trials: Trial[]): Work<Exit[] | undefined> {
  const run = new Run(core, jobOf(core, trials), 'later');
  yield* run.simulate();
  if (run.unended) return undefined;
  const { blockBits } = core.design.cipher;
  const selection = select(pinsOf(core, 'output'));
  // Room for a bit in every fourth cycle.
  const window = Math.min(4 * blockBits, ...run.outcomes.map(({ lastOut }) => lastOut + 1));
  const frames = run.outcomes.map(({ lastOut }) => ({
    lastOut,
    frame: new Frame(selection.signals, run.samples(selection, lastOut + 1 - window, lastOut + 1)),
  }));
  const pattern = (values: bigint[], bit: number): string =>
    values.map((value) => bitOf(value, bit)).join('');
  const results = run.outcomes.map(({ result }) => result);
  const wanted = range(blockBits).map((bit) => pattern(results, bit));
  const found = new Map<string, Exit>();

  for (const before of range(window)) {
    for (const port of selection.signals.values()) {
      const values = frames.map(({ frame, lastOut }) => {
        frame.sample = (lastOut - before + 1) * core.samplesPerCycle - 1;
        return frame.read(port);
      });
      for (const bit of range(port.bits)) {
        const seen = pattern(values, bit);
        if (!found.has(seen)) found.set(seen, { port, bit, before });
      }
    }
    const exits = wanted.flatMap((each) => found.get(each) ?? []);
    if (exits.length === blockBits) return exits;
    yield before / window;
  }
  return undefined;
}

/** Nothing if the core gets stuck. */
export function* recorded(
  core: Core,
  trials: Trial[],
  program?: string,
): Work<Recording | undefined> {
  const machine = core.start('trace', { ...jobOf(core, trials), program });
  // A machine starts after its reset, so it is given another one to show.
  machine.reset();
  const selection = select(pinsOf(core, 'input'));
  const changes: Recording['changes'] = new Map();
  const latest = new Map<Signal, bigint>();
  while (!machine.finished) {
    const samples = record(machine, selection, sliceCycles);
    const frame = new Frame(selection.signals, samples);
    for (; frame.sample < samples.first + samples.count; frame.sample += core.samplesPerCycle) {
      const changed = [...selection.signals.values()]
        .map((port): [Signal, bigint] => [port, frame.read(port)])
        .filter(([port, value]) => latest.get(port) !== value);
      for (const [port, value] of changed) latest.set(port, value);
      if (changed.length) changes.set(frame.sample / core.samplesPerCycle, changed);
    }
    yield machine.progress.received / trials.length;
  }
  const ends = machine.outcomes().map(({ lastOut }) => lastOut);
  return ends.length < trials.length ? undefined : { changes, ends };
}
