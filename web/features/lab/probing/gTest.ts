// The G-test of a table that has, for each pattern, its count in the first group and then in the second.
import { sum } from 'd3-array';
import { range } from '../../../lib/arrays';

/** A pattern that was seen less often expects fewer than five traces in a group. */
export const leastCount = 10;

/** The chance that a whole experiment on a sound core raises an alarm. */
export const falseAlarmRate = 0.001;

/** PROLEAD's 5, or more where so many tests would pass that by chance (Bonferroni). */
export const thresholdFor = (tests: number): number =>
  Math.max(5, Math.log10(tests / falseAlarmRate));

export interface Score {
  g: number;
  degrees: number;
  minusLog10P: number;
  /** Over a quarter of the traces fell on rare patterns, so a low score says little. */
  isSparse: boolean;
}

const smallEntropies = Float64Array.from(range(4096), (count) => count && count * Math.log(count));
const entropy = (count: number): number => smallEntropies[count] ?? count * Math.log(count);

/** The mean of a power of what one pattern adds to G, if a coin gives each of its traces a group. */
function momentOf(count: number, power: number): number {
  let chance = 2 ** -count;
  return sum(range(count + 1), (first) => {
    if (first) chance *= (count - first + 1) / first;
    const half = entropy(first) + entropy(count - first) - entropy(count) + count * Math.LN2;
    return chance * (2 * half) ** power;
  });
}
const smallMeans = Float64Array.from(range(256), (count) => momentOf(count, 1));
const smallVariances = smallMeans.map((mean, count) => momentOf(count, 2) - mean ** 2);
const meanOf = (count: number): number => smallMeans[count] ?? 1 + 0.5 / count;
const varianceOf = (count: number): number => smallVariances[count] ?? 2 + 2 / count;

/** Stirling's series, after steps up to where it is exact enough. */
const logGamma = (x: number): number =>
  x < 20
    ? logGamma(x + 1) - Math.log(x)
    : (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + 1 / (12 * x) - 1 / (360 * x ** 3);

/** The upper tail of chi-squared. It stays in logarithms, since a leak's p is far below any float. */
export function minusLog10Tail(statistic: number, degrees: number): number {
  const [a, x] = [degrees / 2, statistic / 2];
  if (x <= 0 || !degrees) return 0;
  const logFront = a * Math.log(x) - x - logGamma(a);
  if (x < a + 1) {
    let series = 0;
    for (let step = 1, term = 1 / a; term > 1e-14 * series; term *= x / (a + step++))
      series += term;
    return -Math.log1p(-Math.exp(logFront) * series) / Math.LN10;
  }
  // Legendre's continued fraction, by Lentz's method.
  let fraction = x + 1 - a;
  for (let step = 1, c = fraction, d = 0; Math.abs(c * d - 1) > 1e-14; step++) {
    const [above, below] = [step * (a - step), x + 1 - a + 2 * step];
    d = 1 / (below + above * d);
    c = below + above / c;
    fraction *= c * d;
  }
  return (Math.log(fraction) - logFront) / Math.LN10;
}

/** Rare patterns are merged into one. */
export function gTest(table: ArrayLike<number>): Score {
  let [first, second, rareFirst, rareSecond] = [0, 0, 0, 0];
  let [half, patterns, mean, variance] = [0, 0, 0, 0];
  for (let cell = 0; cell <= table.length; cell += 2) {
    const isLast = cell === table.length;
    const a = isLast ? rareFirst : (table[cell] as number);
    const b = isLast ? rareSecond : (table[cell + 1] as number);
    if (a + b < leastCount && !isLast) {
      rareFirst += a;
      rareSecond += b;
    } else if (a + b) {
      first += a;
      second += b;
      half += entropy(a) + entropy(b) - entropy(a + b);
      mean += meanOf(a + b);
      variance += varianceOf(a + b);
      patterns++;
    }
  }
  const traces = first + second;
  const g = Math.max(0, 2 * (half + entropy(traces) - entropy(first) - entropy(second)));
  const degrees = patterns - 1;
  // Small counts raise G by a few per cent. Over thousands of patterns, that alone would look like a leak.
  // So chi-squared is stretched to have G's true mean and variance, after Satterthwaite.
  const stretch = variance / mean / 2;
  const minusLog10P = minusLog10Tail(g / stretch, (degrees * mean) / patterns / stretch);
  return { g, degrees, minusLog10P, isSparse: 4 * (rareFirst + rareSecond) > traces };
}
