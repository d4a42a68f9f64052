// How soon a core takes its block after a key, and its next block after that. Each lane tries one
// spacing, and must give the results that the core gave with time to spare, right or wrong.
import { at, range } from '../../../../lib/arrays';
import type { Sample } from '../samples';
import type { Bench, Script, Trace } from './bench';
import { awake, longestPrelude, offering, opening, samplesFor } from './guesses';
import type { Sighting } from './observe';

const longestPipeline = 512;
const mostInterval = 40;
const mostRest = 16;

export interface Pace {
  /** Cycles from the prelude to the start. */
  lead: number;
  /** The prelude needs no block, and serves all blocks under its key. */
  keyPhase: boolean;
  /** Cycles from one start to the next, less any lead. Missing if no spacing worked. */
  interval?: number;
  /** A pipeline that takes a new key with each block. */
  agile?: boolean;
  /** `done` may still be on from the block before, so its edge counts. */
  stale?: boolean;
}

/** The first of the candidates from which all work. One that works by chance must not hide a fault. */
function leastOf(candidates: number[], works: (index: number) => boolean): number | undefined {
  return candidates[candidates.findLastIndex((_, index) => !works(index)) + 1];
}

function leadOf(
  bench: Bench,
  { guess, result, values }: Sighting,
  samples: Sample[],
  latency: number,
): Pick<Pace, 'lead' | 'keyPhase'> {
  if (!guess.prelude) return { lead: 0, keyPhase: false };
  const [first, second] = [at(samples, 0), at(samples, 1)];
  const leads = range(longestPrelude).map((index) => index + 1);
  const from = awake(guess);
  // A key phase has no block, and must last for a second one.
  const again = (lead: number): number => from + lead + latency + mostRest;
  const play = (script: (lead: number) => Script): Trace =>
    bench.play(
      leads.map((lead) => [...opening(guess), ...script(lead)]),
      again(longestPrelude) + latency + 1,
    );
  const gives = (trace: Trace, lane: number, start: number, sample: number): boolean =>
    trace.value(result, lane, start + latency) === values[sample];

  const apart = play((lead) => [
    ...offering(guess, { ...first, block: 0n }, from, lead, latency),
    [from + lead, guess.wiring.block, first.block],
    ...offering(guess, second, again(lead), 0, latency),
  ]);
  const lead = leastOf(
    leads,
    (lane) => gives(apart, lane, from + lane + 1, 0) && gives(apart, lane, again(lane + 1), 1),
  );
  if (lead) return { lead, keyPhase: true };
  const together = play((each) => offering(guess, first, from, each, latency));
  return {
    lead: leastOf(leads, (lane) => gives(together, lane, from + lane + 1, 0)) ?? longestPrelude,
    keyPhase: false,
  };
}

export function paceOf(bench: Bench, sighting: Sighting): Pace {
  const { guess, result, done, latency, steady, prepared } = sighting;
  if (!bench.pins.clock) return { lead: 0, keyPhase: false, interval: 1 };
  if (latency === undefined || 3 * (latency + longestPrelude + mostRest) > bench.mostCycles) {
    const lead = guess.prelude
      ? (prepared?.after ?? (latency === undefined ? 1 : longestPrelude))
      : 0;
    return { lead, keyPhase: Boolean(prepared), stale: true };
  }
  // Where the time depends on the data, only the first sample is known to take this long.
  const usable = <Item>(items: Item[]): Item[] =>
    items.map((item) => (steady ? item : at(items, 0)));
  const [samples, values] = [usable(samplesFor(guess.wiring, bench.pins)), usable(sighting.values)];
  const { lead, keyPhase } = leadOf(bench, { ...sighting, values }, samples, latency);
  const flows =
    (keyPhase || !lead) &&
    !guess.held &&
    latency <= longestPipeline &&
    new Set(values.slice(0, 2)).size > 1;
  const pipelined = flows
    ? range(Math.min(latency - 1, mostInterval)).map((index) => index + 1)
    : [];
  const inTurn = range(mostRest)
    .map((rest) => latency + rest)
    .filter((interval) => interval > (guess.held || (lead && !keyPhase) ? latency : 0));
  const trains = [
    ...inTurn.map((interval) => ({ interval, newKeys: !keyPhase })),
    ...pipelined.map((interval) => ({ interval, newKeys: false })),
    ...(pipelined.length && !keyPhase ? [{ interval: 1, newKeys: true }] : []),
  ].map(({ interval, newKeys }) => {
    const period = interval + (keyPhase ? 0 : lead);
    const blocks = range(Math.max(3, Math.ceil(latency / interval) + 2)).map((index) => ({
      sample: index % (newKeys ? 3 : 2),
      start: awake(guess) + lead + index * period,
    }));
    const script = blocks.flatMap(({ sample, start }, index) => {
      const before = keyPhase && index ? 0 : lead;
      return offering(guess, at(samples, sample), start - before, before, latency);
    });
    const last = at(blocks, blocks.length - 1).start;
    // A pipeline at full speed gets a block, and perhaps its key, for one cycle only.
    if (interval === 1 && latency > 1) {
      script.push([last + 1, guess.wiring.block, 0n]);
      if (newKeys) script.push([last + 1, guess.wiring.key, 0n]);
    }
    return { interval, blocks, script: [...opening(guess), ...script], end: last + latency + 1 };
  });
  const trace = bench.play(
    trains.map(({ script }) => script),
    Math.max(...trains.map(({ end }) => end)),
  );

  function keepsUp(lane: number, byEdge = false): boolean {
    const { interval, blocks, end } = at(trains, lane);
    const due = blocks.map(({ start }) => start + (latency ?? 0));
    if (
      !blocks.every(
        ({ sample }, index) => trace.value(result, lane, at(due, index)) === values[sample],
      )
    )
      return false;
    if (!done) return true;
    const levelAt = trace.levels(done.port, lane);
    const fires = (cycle: number): boolean =>
      levelAt(cycle) === done.level && !(byEdge && levelAt(cycle - 1) === done.level);
    const watched =
      interval < (latency ?? 0)
        ? range(end).slice(awake(guess))
        : blocks.flatMap(({ start }) => range(latency ?? 0).map((cycle) => start + cycle + 1));
    const times = new Set(due);
    return watched.every((cycle) => fires(cycle) === times.has(cycle));
  }

  const byLevel = leastOf(inTurn, keepsUp);
  const byEdge = leastOf(inTurn, (lane) => keepsUp(lane, true));
  const interval = leastOf(pipelined, (index) => keepsUp(inTurn.length + index));
  if (interval && byLevel === latency)
    return {
      lead,
      keyPhase,
      interval,
      agile: interval === 1 && !keyPhase && keepsUp(trains.length - 1),
    };
  const stale = (byEdge ?? Infinity) < (byLevel ?? Infinity);
  return { lead, keyPhase, interval: stale ? byEdge : byLevel, stale };
}
