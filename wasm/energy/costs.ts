// The jobs from which a core's costs are read. See docs/guide/figures.md.
import { mean } from 'd3-array';
import { keyLifetimeOf } from '../../web/designs/design';
import { noise } from '../../web/engine/gates/stream';
import { blockCountOf, type Job, type Outcome } from '../../web/engine/job';
import type { Core } from '../../web/engine/machine';
import { allOutcomes, measureCycles } from '../../web/engine/runs/measure';
import { at, range } from '../../web/lib/arrays';
import type { Cost, Costs } from '../../web/synthesis/schemas';
import { romKey } from '../roms';
import { Meter } from './meter';
import type { Network } from './network';

export const plan = {
  seed: 1,
  /** Keys are tried until gates times cycles would pass `work`, and each serves two blocks. */
  keys: { least: 1, most: 16, work: 2e7 },
  /** As for `perBlock`, the span holds whole bursts. */
  stream: { warmUp: 4, span: 24 },
  idleCycles: 32,
};

const combine = (figure: (part: keyof Cost) => number): Cost => ({
  pj: figure('pj'),
  glitchPj: figure('glitchPj'),
});

export const less = (cost: Cost, other: Cost, count = 1): Cost =>
  combine((part) => (cost[part] - other[part]) / count);

export const meanOf = (costs: Cost[]): Cost =>
  combine((part) => mean(costs, (cost) => cost[part]) ?? NaN);

const nothing: Cost = { pj: 0, glitchPj: 0 };

/** A seeded number of so many bits. */
const drawn = (bits: number, position: number, seed: number): bigint =>
  BigInt.asUintN(
    bits,
    range(Math.ceil(bits / 64)).reduce(
      (value, limb) => (value << 64n) | noise(~seed, BigInt(64 * position + limb)),
      0n,
    ),
  );

export const keyAt = ({ design }: Core, position: number, seed = plan.seed): bigint =>
  keyLifetimeOf(design) === 'fixed' ? romKey(design) : drawn(design.cipher.keyBits, position, seed);

interface Readings {
  /** At the end of each block. */
  ends: Cost[];
  outcomes: Outcome[];
  meter: Meter;
}

/** Runs a job's first `count` blocks, and holds their results and cycles to the Verilated core's. */
export function readJob(
  core: Core,
  network: Network,
  job: Job,
  count = blockCountOf(job),
): Readings {
  const outcomes = allOutcomes(core.start('bulk', job), count).slice(0, count);
  const meter = new Meter(core.design, network, job);
  const ends = outcomes.map(({ lastOut }) => meter.runTo(lastOut));
  meter.runTo(meter.cycle + 1);
  const own = meter.outcomes();
  const wrong = outcomes.findIndex(
    ({ result, lastOut }, block) => own[block]?.result !== result || own[block].lastOut !== lastOut,
  );
  if (wrong >= 0) throw new Error(`The mapped gates and the RTL differ in block ${wrong + 1}.`);
  return { ends, outcomes, meter };
}

/** In one direction, for plain blocks. */
export function blockCosts(core: Core, network: Network, decrypt: boolean): Omit<Costs, 'aead'> {
  const { seed, stream, idleCycles } = plan;
  const { latency, perBlock } = measureCycles(core, decrypt);
  const { least, most, work } = plan.keys;
  const affordable = Math.floor(work / (2 * latency * network.nodes.length));
  const keys = Math.max(least, Math.min(most, affordable));

  // Block 0 only takes the core out of its state at power-up. Each odd block brings a new key.
  const cues = range(keys + 1).map((key) => ({
    ...{ block: Math.max(0, 2 * key - 1), decrypt },
    key: keyAt(core, key),
  }));
  const chain = readJob(core, network, { blocks: 2 * keys + 1, cues, seed, feedback: true });
  const meanFrom = (first: number): Cost =>
    meanOf(
      range(keys).map((key) =>
        less(at(chain.ends, 2 * key + first), at(chain.ends, 2 * key + first - 1)),
      ),
    );
  const loadsKeys = ['kept', 'held'].includes(keyLifetimeOf(core.design));
  const alone = loadsKeys ? meanFrom(2) : meanOf([meanFrom(1), meanFrom(2)]);
  const newKey = loadsKeys ? less(meanFrom(1), alone) : nothing;

  const { meter, outcomes } = chain;
  const quiet = meter.runTo(meter.cycle + idleCycles);
  const idle = less(meter.runTo(meter.cycle + idleCycles), quiet, idleCycles);

  const gainsNothing = perBlock === at(outcomes, 2).lastOut - at(outcomes, 1).lastOut;
  if (gainsNothing) return { alone, streamed: alone, newKey, idle };
  // More blocks follow those that are read, so that a pipeline stays full.
  const read = stream.warmUp + stream.span + 1;
  const blocks = read + Math.ceil(latency / perBlock);
  const { ends } = readJob(core, network, { blocks, cues: cues.slice(0, 1), seed }, read);
  const streamed = less(at(ends, read - 1), at(ends, stream.warmUp), stream.span);
  return { alone, streamed, newKey, idle };
}
