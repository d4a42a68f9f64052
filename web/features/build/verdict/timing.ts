// How many cycles a core takes, and whether that depends on the data.
import { extent, groups, max } from 'd3-array';
import { type CycleCounts, measureCycles } from '../../../engine/runs/measure';
import { cyclesOf } from '../../../engine/runs/programRun';
import { at } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import type { CoreVerdict } from '../stages';
import type { Bench, Result } from './bench';

export interface Timing {
  cycles?: CoreVerdict['cycles'];
  /** For `Design.cycles`. */
  atMost: number;
  note?: string;
  /** It finished all attempts, but not the longer stream that its pace is measured on. */
  getsStuck?: boolean;
}

const isFinished = ({ attempt, outcomes }: Result): boolean =>
  outcomes.length === attempt.offers.length;

/** Whether attempts that differ in their values alone end in different cycles. */
function varies(results: Result[]): boolean {
  const rhythmOf = ({ attempt: { offers, stallRate } }: Result): string =>
    [
      stallRate,
      offers.map(({ key, gap, decrypt }, block) => [key === offers[block - 1]?.key, gap, decrypt]),
    ].join();
  return groups(results.filter(isFinished), rhythmOf).some(
    ([, alike]) =>
      new Set(alike.map(({ outcomes }) => outcomes.map(({ lastOut }) => lastOut).join())).size > 1,
  );
}

function inLongStream({ core, directions }: Bench): CycleCounts | undefined {
  try {
    return measureCycles(core, at(directions, 0));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function timingOf(bench: Bench, results: Result[]): Timing {
  const firsts = results.flatMap(({ outcomes: [first], attempt }) =>
    first && !attempt.stallRate ? cyclesOf(first) : [],
  );
  const [least, most] = extent(firsts);
  if (least === undefined) return { atMost: 2 * bench.model.rounds };

  // The power-up state may be what varies, so it is asked again with one state for all.
  const dependsOnData = varies(results) && varies(bench.run(results.map(({ attempt }) => attempt)));
  const isSteady = results.every(({ wrong }) => !wrong.length) || results.every(isFinished);
  const measured = isSteady ? inLongStream(bench) : undefined;
  const { latency, perBlock } = measured ?? { latency: least, perBlock: least };
  const longestWait =
    max(
      results,
      ({ outcomes: [first], attempt }) => first && first.lastOut - at(attempt.offers, 0).gap,
    ) ?? 0;
  const spread = least < most ? `: a first block took from ${least} to ${most} cycles` : '';
  return {
    cycles: { perBlock, latency, dependsOnData },
    getsStuck: isSteady && !measured,
    // The engine waits for twice as many, which must be enough to prepare a key.
    atMost: Math.ceil(
      Math.max(perBlock, dependsOnData || !isSteady ? longestWait : longestWait / 2 - 200),
    ),
    note: dependsOnData
      ? `Its timing depends on the key or the block${spread}. Whoever can time it learns something of them.`
      : undefined,
  };
}
