// Which values a right core may have on a wire in one step of the cipher.
import { wordOf } from '../../../../ciphers/cipher';
import { rotate } from '../../../../lib/bits';
import { titleOf } from '../../../check/blame/lists';
import type { Reference, Spot } from '../../../check/model/reference';
import type { FirstWrong } from '../../../check/verdict';
import { entryIn } from '../sightings';

/** Narrower values agree too often by chance. */
export const wideBits = 16;

export class RightValues {
  /** What the step's formulas work out on the way. */
  readonly terms: bigint[];
  private readonly results: bigint[];
  /** Of all XORs of the step's values, each with another highest bit. */
  private readonly basis: bigint[] = [];

  constructor(
    private readonly reference: Reference,
    { part, step }: FirstWrong,
    private readonly suspected?: Reference,
  ) {
    const { cipher, tracks, runs } = reference;
    this.terms = tracks
      .filter((track) => track.kind === 'term' && track.part === part && !track.back)
      .flatMap(({ entries }) =>
        entries.filter((entry) => entry.step === step).map(({ value }) => value),
      );
    const keyAt = (back: number): bigint =>
      entryIn(reference, 'keys', step + (runs[0]?.decrypt ? back : -back))?.value ?? 0n;
    const before = entryIn(reference, 'states', step - 1)?.value ?? 0n;
    const after = entryIn(reference, 'states', step)?.value ?? 0n;
    this.results =
      part === 'key' ? [keyAt(0)] : cipher.blockWords.map((word) => wordOf(after, word));
    const earlierKeys = cipher.keyWords.map((_, index) => keyAt(index + 1));
    // SIMON's schedule is often written with each rotation of its own.
    const spread = cipher.family === 'SIMON' ? [rotate(keyAt(3), -1, cipher.blockBits / 2)] : [];
    const inputs =
      part === 'key'
        ? [...earlierKeys, ...spread]
        : cipher.blockWords.map((word) => wordOf(before, word));
    for (const value of [...this.terms, ...inputs, keyAt(0)]) {
      const rest = this.reduced(value);
      if (rest) this.basis.push(rest);
    }
  }

  private reduced(value: bigint): bigint {
    return this.basis.reduce((rest, each) => ((rest ^ each) < rest ? rest ^ each : rest), value);
  }

  hasWidth(bits: number): boolean {
    return bits >= wideBits && this.reference.hasWidth(bits);
  }

  /** Where the model has this very value, in any step. */
  spotOf(value: bigint, bits: number): Spot | undefined {
    if (bits < wideBits) return undefined;
    return this.reference.spotsOf(value, bits)?.find(({ track }) => !track.back);
  }

  /** A sum can be grouped in many ways, so a part of one counts too. */
  allows(value: bigint, bits: number): boolean {
    if (bits < wideBits || this.spotOf(value, bits)) return bits >= wideBits;
    return value > 0n && !this.reduced(value) && !this.suspected?.spotsOf(value, bits);
  }

  /** Whether an operation of this step gives it. */
  isResult(value: bigint): boolean {
    return this.terms.includes(value) || this.results.includes(value);
  }

  titleOf(value: bigint, bits: number): string | undefined {
    const spot = this.spotOf(value, bits);
    return spot && titleOf(this.reference, spot.track, spot.index);
  }
}
