// Correlation power analysis of one part of the first round key.
import { modelOf } from '../../../ciphers/models';
import type { Design } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { bitOf } from '../../../lib/bits';
import type { Setup } from '../bench/bench';
import { countsUpTo } from '../bench/counts';
import { seededKey } from '../bench/seededKey';
import type { CoreKind } from '../cpa/coreKind';
import { Reader, withProgress } from '../cpa/sums/reader';
import { correlations } from '../cpa/sums/sums';
import { askOnce } from '../crew/askOnce';
import type { Crew, Study } from '../crew/crew';
import { gather, type Hypothesis } from './hypothesis';
import type { Trace } from './jobs';
import { targetOf } from './targets';

export interface LeakageSettings {
  traces: number;
  noise: number;
  part: number;
  seed: number;
}

export interface Analysis extends Pick<Hypothesis, 'id' | 'title' | 'idea'> {
  /** The core has the flips that the hypothesis predicts. */
  fits: boolean;
  /** After each count of traces: the strongest correlation of each guess in any cycle. */
  peaks: number[][];
  /** In each cycle, after the last count: the right guess, and the range of all the others. */
  right: number[];
  lowest: number[];
  highest: number[];
}

export interface Leakage {
  kind: CoreKind;
  keyBits: number[];
  /** Those bits of the round key, from the model. They only mark the answer. */
  answer: number;
  firstTrace: number[];
  counts: number[];
  analyses: Analysis[];
}

type TraceSettings = Omit<LeakageSettings, 'part'>;

/** A shorter encryption is traced whole, and a longer one through its first three steps. */
const wholeCycles = 80;
const tracesInList = 4096;

async function prepare(
  crew: Crew,
  design: Design,
  { noise, seed }: TraceSettings,
): Promise<{ kind: CoreKind; setup: Setup }> {
  const key = seededKey(design, seed);
  const { kind, latency, through } = await askOnce(crew, 'outline', design, key);
  const mostCycles = latency <= wholeCycles ? latency : at(through, 2);
  return { kind, setup: { key, seed, noise, mostCycles, powerOnly: true } };
}

const peakOf = (correlations: Float64Array, { eitherSign }: Hypothesis): number =>
  correlations.reduce((peak, value) => Math.max(peak, eitherSign ? Math.abs(value) : value), 0);

function overCycles(
  byGuess: Float64Array[],
  answer: number,
): Pick<Analysis, 'right' | 'lowest' | 'highest'> {
  const right = [...at(byGuess, answer)];
  const others = byGuess.filter((_, guess) => guess !== answer);
  const extreme = (pick: (a: number, b: number) => number): number[] =>
    right.map((_, cycle) => others.reduce((most, other) => pick(most, other[cycle] ?? 0), 0));
  return { right, lowest: extreme(Math.min), highest: extreme(Math.max) };
}

/** Every hypothesis for the cipher runs on the same traces. */
export const leakage: Study<LeakageSettings, Leakage> = async function* (crew, design, settings) {
  const { traces, part } = settings;
  const { keyBits, hypotheses } = targetOf(design, part);
  const { kind, setup } = await prepare(crew, design, settings);
  const roundKey = at(modelOf(design.cipher).steps(setup.key, 0n, false), 0).key;
  const answer = gather(keyBits, (bit) => bitOf(roundKey, bit));
  const texts = hypotheses.some(({ readsCiphertext }) => readsCiphertext);
  const task = crew.task('partSums', { design, traces: { setup: { ...setup, texts } } });
  try {
    const reader = new Reader(task, crew.size);
    let result: Leakage | undefined;
    for (const count of countsUpTo(traces)) {
      const sums = yield* withProgress(reader.read([part], count), (read) => read / traces);
      const [earlier, found] = [result, correlations(at(sums, 0))];
      const analyses = hypotheses.map((hypothesis, index): Analysis => {
        const { id, title, idea } = hypothesis;
        const byGuess = at(found, index);
        const latest = byGuess.map((each) => peakOf(each, hypothesis));
        const peaks = [...(earlier?.analyses[index]?.peaks ?? []), latest];
        const fits = hypothesis.fits.includes(kind);
        return { id, title, idea, fits, peaks, ...overCycles(byGuess, answer) };
      });
      const counts = [...(earlier?.counts ?? []), count];
      result = { kind, keyBits, answer, firstTrace: reader.firstTrace, counts, analyses };
      yield { done: count / traces, result };
    }
  } finally {
    task.close();
  }
};

/** The first traces that `leakage` sees, for students who write their own analysis. */
export const rawTraces: Study<TraceSettings, Trace[]> = async function* (crew, design, settings) {
  const { traces } = settings;
  const { setup } = await prepare(crew, design, settings);
  const orders = range(Math.ceil(traces / tracesInList)).map((index): [number, number] => [
    index * tracesInList,
    Math.min(traces, (index + 1) * tracesInList),
  ]);
  const result: Trace[] = [];
  for await (const some of crew.each('listTraces', { design, setup }, orders))
    yield { done: result.push(...some) / traces };
  yield { done: 1, result };
};
