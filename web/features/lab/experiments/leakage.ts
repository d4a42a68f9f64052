import type { Core } from '../../../engine/machine';
import { at, range } from '../../../lib/arrays';
import { bitOf } from '../../../lib/bits';
import type { CoreKind } from './coreKind';
import { Correlator, PowerSums } from './correlator';
import type { Experiment } from './experiment';
import { gather, type Hypothesis } from './hypothesis';
import { targetOf } from './targets';
import { Bench, type Measurement } from './traces';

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
  /** Those bits of the round key, from the core's probe. */
  answer: number;
  firstTrace: number[];
  counts: number[];
  analyses: Analysis[];
}

export const fewestTraces = 20;
const countsPerDecade = 8;
const tracesPerStep = 32;

/** The counts of traces after which the correlations are taken, evenly spaced on a log axis. */
export function countsUpTo(traces: number): number[] {
  const powers = range(Math.ceil(countsPerDecade * Math.log10(traces)));
  const counts = powers.map((power) => Number((10 ** (power / countsPerDecade)).toPrecision(2)));
  return [
    fewestTraces,
    ...counts.filter((count) => count > fewestTraces && count < traces),
    ...(traces > fewestTraces ? [traces] : []),
  ];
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

/** Correlation power analysis, with every hypothesis for the cipher on the same traces. */
export function* leakage(core: Core, settings: LeakageSettings): Experiment<Leakage> {
  const { keyBits, hypotheses } = targetOf(core.design, settings.part);
  const bench = new Bench(core, settings.seed);
  const { kind } = bench;
  const measurements = bench.measure(settings.noise);
  const power = new PowerSums(bench.cycles);
  const correlators = hypotheses.map((each) => new Correlator(each, 2 ** keyBits.length, power));
  const answer = gather(keyBits, (bit) => bitOf(bench.roundKey, bit));
  let firstTrace: number[] | undefined;
  let result: Leakage | undefined;

  for (const count of countsUpTo(settings.traces)) {
    while (power.count < count) {
      const measurement = measurements.next().value;
      firstTrace ??= [...measurement.power];
      power.add(measurement.power);
      for (const correlator of correlators) correlator.add(measurement);
      if (power.count % tracesPerStep === 0) yield { done: power.count / settings.traces, result };
    }
    const earlier = result;
    const analyses = hypotheses.map((hypothesis, index): Analysis => {
      const { id, title, idea } = hypothesis;
      const byGuess = at(correlators, index).correlations();
      const latest = byGuess.map((correlations) => peakOf(correlations, hypothesis));
      const peaks = [...(earlier?.analyses[index]?.peaks ?? []), latest];
      const fits = hypothesis.fits.includes(kind);
      return { id, title, idea, fits, peaks, ...overCycles(byGuess, answer) };
    });
    const counts = [...(earlier?.counts ?? []), count];
    result = { kind, keyBits, answer, firstTrace: firstTrace ?? [], counts, analyses };
    yield { done: count / settings.traces, result };
  }
}

export interface Trace {
  plaintext: bigint;
  ciphertext: bigint;
  power: number[];
}

const textOf = (words: Uint32Array, { block }: Measurement): bigint =>
  words
    .subarray(4 * block, 4 * block + 4)
    .reduceRight((sum, word) => (sum << 32n) | BigInt(word), 0n);

/** The first traces that leakage() sees, for students who write their own analysis. */
export function* rawTraces(
  core: Core,
  { traces, noise, seed }: Omit<LeakageSettings, 'part'>,
): Experiment<Trace[]> {
  const result: Trace[] = [];
  for (const measurement of new Bench(core, seed).measure(noise)) {
    if (result.length === traces) break;
    result.push({
      plaintext: textOf(measurement.plaintexts, measurement),
      ciphertext: textOf(measurement.ciphertexts, measurement),
      power: [...measurement.power],
    });
    yield { done: result.length / traces };
  }
  yield { done: 1, result };
}
