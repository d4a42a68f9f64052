import type { Hypothesis } from './hypothesis';
import type { Measurement } from './traces';

function addTo(sums: Float64Array, start: number, terms: Float32Array): void {
  for (let index = 0; index < terms.length; index++) {
    sums[start + index] = (sums[start + index] ?? 0) + (terms[index] ?? 0);
  }
}

/** The sums over all traces that every hypothesis needs. */
export class PowerSums {
  count = 0;
  readonly sums: Float64Array;
  readonly squares: Float64Array;

  constructor(readonly cycles: number) {
    this.sums = new Float64Array(cycles);
    this.squares = new Float64Array(cycles);
  }

  add(power: Float32Array): void {
    const { sums, squares } = this;
    this.count++;
    for (let cycle = 0; cycle < power.length; cycle++) {
      const value = power[cycle] ?? 0;
      sums[cycle] = (sums[cycle] ?? 0) + value;
      squares[cycle] = (squares[cycle] ?? 0) + value * value;
    }
  }
}

/** A sum of squared deviations. Rounding must not turn a constant into something that varies. */
function spreadOf(squares: number, sum: number, count: number): number {
  const spread = squares - (sum * sum) / count;
  return spread > 1e-12 * squares ? spread : 0;
}

/**
 * Pearson's correlation between power and prediction, for each guess in each cycle. Traces with
 * the same observed bits have the same predictions, so they are summed before any guess is tried.
 */
export class Correlator {
  private readonly predictions: Uint8Array;
  private readonly groupSizes: Uint32Array;
  private readonly groupSums: Float64Array;
  private readonly tallies: { sum: number; squares: number; products: Float64Array }[];

  constructor(
    private readonly hypothesis: Hypothesis,
    guesses: number,
    private readonly power: PowerSums,
  ) {
    const groups = 2 ** hypothesis.observedBits;
    this.predictions = new Uint8Array(groups * guesses).map((_, index) =>
      hypothesis.predict(Math.floor(index / guesses), index % guesses),
    );
    this.groupSizes = new Uint32Array(groups);
    this.groupSums = new Float64Array(groups * power.cycles);
    this.tallies = Array.from({ length: guesses }, () => ({
      sum: 0,
      squares: 0,
      products: new Float64Array(power.cycles),
    }));
  }

  add(measurement: Measurement): void {
    const group = this.hypothesis.observe(measurement);
    this.groupSizes[group] = (this.groupSizes[group] ?? 0) + 1;
    addTo(this.groupSums, group * this.power.cycles, measurement.power);
  }

  private emptyGroups(): void {
    const { groupSums, tallies, predictions } = this;
    const { cycles } = this.power;
    this.groupSizes.forEach((size, group) => {
      if (!size) return;
      const start = group * cycles;
      tallies.forEach((tally, guess) => {
        const predicted = predictions[group * tallies.length + guess];
        if (!predicted) return;
        tally.sum += size * predicted;
        tally.squares += size * predicted * predicted;
        const { products } = tally;
        for (let cycle = 0; cycle < cycles; cycle++) {
          products[cycle] = (products[cycle] ?? 0) + predicted * (groupSums[start + cycle] ?? 0);
        }
      });
      groupSums.fill(0, start, start + cycles);
    });
    this.groupSizes.fill(0);
  }

  /** Over all traces so far, by guess and then by cycle. It is 0 where either side is constant. */
  correlations(): Float64Array[] {
    this.emptyGroups();
    const { count, sums, squares } = this.power;
    const spreads = sums.map((sum, cycle) => spreadOf(squares[cycle] ?? 0, sum, count));
    return this.tallies.map((tally) => {
      const spread = spreadOf(tally.squares, tally.sum, count);
      return tally.products.map((product, cycle) => {
        const scale = Math.sqrt(spread * (spreads[cycle] ?? 0));
        return scale && (product - (tally.sum * (sums[cycle] ?? 0)) / count) / scale;
      });
    });
  }
}
