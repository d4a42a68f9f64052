// What a core does under each guess. A guess has four lanes, one in each word of a net: for ones,
// and for the three samples.
import { netWords } from '../../../../engine/gates/compile';
import { at, range } from '../../../../lib/arrays';
import type { Clues } from '../clues';
import type { Place } from '../language/protocol';
import { type Answer, answersFor, type Layout, layoutFor } from './answers';
import type { Bench, Trace } from './bench';
import { awake, fullLead, type Guess, offering, opening, samplesFor } from './guesses';
import { isNamed, namedLevel, rankOf } from './names';
import type { Strobe } from './resets';

export const guessesAtOnce = 32;
const ones = { key: -1n, block: -1n };

export interface Sighting {
  guess: Guess;
  result: Place;
  /** Without one, the result is taken at a fixed time. */
  done?: Strobe;
  /** Cycles from the start to the result, if one came. */
  latency?: number;
  /** That was the same for all keys and blocks. */
  steady: boolean;
  /** For the three samples. */
  values: bigint[];
  /** The cipher whose answer for ones came out at some time. */
  answer?: Answer;
  /** There is one if the result was right. */
  layout?: Layout;
  /** A flag that tells when the prelude has done its work, and after how many cycles it did. */
  prepared?: Strobe & { edge: boolean; after: number };
  /** How much like a working cipher this is. */
  score: number;
}

export const scores = { hears: 1, finishes: 4, answers: 8, right: 16 };

/** It finished, and its result depends on key and block. */
export const works = ({ score }: Sighting): boolean =>
  score >= scores.right || score % scores.answers === scores.finishes + 2 * scores.hears;

/**
 * The flags that may say that a result is there. One that is named so is the only candidate: if it
 * comes at the wrong time, or never, that is the core's mistake and must show.
 */
export function doneFlags(flags: string[]): { strobes: Strobe[]; named: boolean } {
  const all = flags.filter((flag) => !isNamed(flag, 'key'));
  const ofBlock = all.filter((flag) => !isNamed(flag, 'part'));
  const candidates = ofBlock.length ? ofBlock : all;
  for (const role of ['done', 'valid'] as const) {
    const named = candidates.filter((flag) => isNamed(flag, role));
    if (named.length)
      return { strobes: named.map((port) => ({ port, level: namedLevel(port) })), named: true };
  }
  const doubt = (flag: string): number =>
    rankOf(isNamed(flag, 'ready') && isNamed(flag, 'output'), isNamed(flag, 'ready', 'busy'));
  const strobes = candidates
    .sort((a, b) => doubt(a) - doubt(b))
    .flatMap((port) => {
      const level = namedLevel(port) ^ Number(isNamed(port, 'busy'));
      return [{ port, level }, ...(doubt(port) < 2 ? [] : [{ port, level: 1 - level }])];
    });
  return { strobes, named: candidates.some((flag) => doubt(flag) < 2) };
}

/** The first cycle after `from` in which a flag takes its level. */
function edgeOf(
  trace: Trace,
  { port, level }: Strobe,
  lane: number,
  from: number,
  to = trace.cycles,
): number | undefined {
  const levelAt = trace.levels(port, lane);
  for (let cycle = from + 1; cycle < to; cycle++) {
    if (levelAt(cycle) === level && levelAt(cycle - 1) !== level) return cycle;
  }
  return undefined;
}

/** When a flag says that the result is there. The end of a short pulse does not, or one that comes a cycle early would pass. */
function endingOf(trace: Trace, done: Strobe, lane: number, from: number): number | undefined {
  const cycle = edgeOf(trace, done, lane, from);
  const endsPulse =
    cycle !== undefined &&
    cycle - from > 4 &&
    trace.levels(done.port, lane)(cycle - 2) === done.level;
  return endsPulse ? undefined : cycle;
}

/** For each guess, the first cycle from its start on in which its ones give a known answer. */
function hitsIn(
  trace: Trace,
  result: Place,
  answers: Answer[],
  starts: number[],
): Map<number, [Answer, number]> {
  const offsets = trace.offsetsOf(result);
  const hits = new Map<number, [Answer, number]>();
  for (const answer of answers) {
    for (const [index, cycle] of trace.firstShowing(
      offsets,
      answer.digits,
      1,
      (lane) => starts[lane] ?? Infinity,
    )) {
      if (!hits.has(index)) hits.set(index, [answer, cycle]);
    }
  }
  return hits;
}

/** The cycle from which a lane's result no longer changes. */
function settledAt(trace: Trace, result: Place, lane: number, from: number): number {
  const { words, stride } = trace;
  const offsets = trace.offsetsOf(result).map((offset) => offset + (lane >> 5));
  const changes = (cycle: number): boolean =>
    offsets.some(
      (offset) =>
        ((words[cycle * stride + offset] as number) ^
          (words[(cycle - 1) * stride + offset] as number)) &
        (1 << lane),
    );
  let cycle = trace.cycles - 1;
  while (cycle > from && !changes(cycle)) cycle--;
  return cycle;
}

function preparedIn(
  trace: Trace,
  flags: string[],
  lane: number,
  from: number,
  to: number,
): Sighting['prepared'] {
  const doubt = (flag: string): number =>
    rankOf(isNamed(flag, 'key'), isNamed(flag, 'ready', 'busy'));
  for (const port of flags.toSorted((a, b) => doubt(a) - doubt(b))) {
    const levelAt = trace.levels(port, lane);
    // A flag that is back where it was either dipped, as `ready` does, or gave a pulse.
    const level = isNamed(port, 'busy') ? 1 - namedLevel(port) : namedLevel(port);
    const cycle = edgeOf(trace, { port, level }, lane, from, to);
    const dips = levelAt(from) === level && levelAt(from + 1) !== level;
    if (cycle) return { port, level, edge: !dips, after: cycle - from };
  }
  return undefined;
}

/** Gives the best sighting for each guess. */
export function observe(bench: Bench, guesses: Guess[], cycles: number, clues: Clues): Sighting[] {
  const { pins } = bench;
  const scripts = range(netWords).flatMap((word) =>
    range(guessesAtOnce).map((index) => {
      const guess = guesses[index];
      if (!guess) return [];
      const sample = samplesFor(guess.wiring, pins)[word - 1] ?? ones;
      return [...opening(guess), ...offering(guess, sample, awake(guess), fullLead(guess))];
    }),
  );
  const starts = guesses.map((guess) => awake(guess) + fullLead(guess));
  const trace = bench.play(scripts, Math.max(...starts) + cycles);
  const flags = doneFlags(pins.clock ? bench.flags : []);
  const hitsAt = new Map<Place, ReturnType<typeof hitsIn>>();
  const layouts = new Map<string, Layout | undefined>();

  function sight(guess: Guess, index: number, result: Place, done?: Strobe): Sighting {
    const { wiring } = guess;
    const start = at(starts, index);
    const lanes = range(netWords).map((word) => guessesAtOnce * word + index);
    const hits = hitsAt.get(result) ?? hitsIn(trace, result, answersFor(wiring, clues), starts);
    hitsAt.set(result, hits);
    const [answer, hit] = hits.get(index) ?? [];
    const settled = done ? Infinity : settledAt(trace, result, at(lanes, 1), start);
    // What a pipeline held before may pass for ones, so the time at which a sample settles is surer.
    const stays =
      settled - start <= cycles / 2 &&
      (!answer || trace.value(result, index, settled) === answer.value);
    const fixedTime = stays ? settled : hit;
    const times = lanes.map((lane) => (done ? endingOf(trace, done, lane, start) : fixedTime));
    const [, time] = times;
    const values = range(3).map((sample) =>
      trace.value(result, at(lanes, sample + 1), times[sample + 1] ?? trace.cycles - 1),
    );
    const value = at(values, 0);
    const hears = Number(values[1] !== value) + Number(values[2] !== value || !wiring.key.length);
    // An output also stands still in a core that never gets past loading.
    const finishes =
      time !== undefined && Boolean(done ?? answer ?? (time - start > 2 || !pins.clock));
    const name = `${wiring.cost} ${wiring.block[0]?.port} ${value}`;
    if (answer && time !== undefined && hears === 2 && !layouts.has(name))
      layouts.set(name, layoutFor(wiring, answer, [result, value], pins));
    const layout = answer && time !== undefined ? layouts.get(name) : undefined;
    return {
      ...{ guess, result, done, values, answer, layout },
      latency: time === undefined ? undefined : time - start,
      steady: times.every((each) => each === time),
      prepared: guess.prelude && preparedIn(trace, bench.flags, at(lanes, 1), awake(guess), start),
      score:
        scores.hears * hears +
        scores.finishes * Number(finishes && hears > 0) +
        scores.answers * Number(Boolean(answer) && hears === 2) +
        scores.right * Number(Boolean(layout)),
    };
  }

  const endings = flags.named ? flags.strobes : [...flags.strobes, undefined];
  return guesses.map((guess, index) =>
    bestOf(
      guess.wiring.results.flatMap((result) =>
        endings.map((done) => sight(guess, index, result, done)),
      ),
    ),
  );
}

/** The first of those with the highest score. */
export const bestOf = (sightings: Sighting[]): Sighting =>
  sightings.reduce((best, each) => (each.score > best.score ? each : best));
