import type { Design } from '../../../designs/design';
import { laneCount } from '../../../engine/gates/lanes';
import { at, range } from '../../../lib/arrays';
import { Bench, type Setup, textOf } from '../bench/bench';
import { summing } from '../cpa/sums/summing';
import type { Observer } from '../cpa/sums/sums';
import type { Job } from '../crew/job';
import { targetOf } from './targets';

export interface Trace {
  plaintext: bigint;
  ciphertext: bigint;
  power: number[];
}

/** Every hypothesis for one part of the key. */
function observerOf(design: Design, part: number): Observer {
  const { keyBits, hypotheses } = targetOf(design, part);
  return {
    cycles: Infinity,
    predictors: hypotheses.map((each) => ({ ...each, guesses: 2 ** keyBits.length })),
    observe: (known) => hypotheses.map(({ observe }) => observe(known)),
  };
}

function observersOf(design: Design): (part: number) => Observer {
  const observers: Observer[] = [];
  return (part) => (observers[part] ??= observerOf(design, part));
}

const listTraces: Job<
  { design: Design; setup: Setup },
  [from: number, to: number],
  Trace[]
> = async ({ design, setup }, load) => {
  const bench = Bench.of(await load.gates(design), { ...setup, texts: true });
  return ([from, to]) => {
    const traces: Trace[] = [];
    const onBatch = (batch: number): void => {
      const [plain, cipher] = [bench.plaintexts(batch), bench.ciphertexts(batch)];
      const power = bench.power(batch);
      for (const trace of range(laneCount)) {
        traces.push({
          plaintext: textOf(plain, trace),
          ciphertext: textOf(cipher, trace),
          power: range(bench.cycles).map((cycle) => at(power, laneCount * cycle + trace)),
        });
      }
    };
    bench.watch(Math.floor(from / laneCount), Math.ceil(to / laneCount), { onBatch });
    return traces.slice(from % laneCount).slice(0, to - from);
  };
};

export const leakageJobs = { partSums: summing(observersOf), listTraces };
