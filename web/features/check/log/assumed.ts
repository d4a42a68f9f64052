// Under another key or block a right program has no right value either, so assumed inputs accuse nobody.
import type { Kind } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { inWords } from '../../../lib/text';
import type { Claim } from '../match/series';
import type { Subject } from '../model/reference';
import type { Run } from '../model/tracks';
import { undecided, type Verdict } from '../verdict';
import type { Table } from './cells';
import { type Fit, isSameRun } from './inputs';
import { inputsNamedIn } from './labels';
import type { Reading } from './readings';

export interface Assurance extends Subject {
  /** What the user says that the text is. */
  only?: Claim;
  /** What the user says that it ran. The page only asks for a run, which the user may not have made. */
  told?: Partial<Run>;
}

/** Those of the key and the block that neither the log nor the user vouches for. */
function assumedIn(
  { reference, series }: Fit,
  readings: Reading[],
  text: string,
  asked: Assurance,
): string[] {
  const { cipher, orders, results, runs } = reference;
  const run = at(runs, 0);
  const shows = (value: bigint, bits: number): boolean => {
    const forms = new Set<bigint | undefined>(orders.map(({ apply }) => apply(value, bits)));
    return readings.some(
      (each) => each.bits === bits && each.observations.some((one) => forms.has(one.value)),
    );
  };
  // The right output, as an expected value, proves both.
  if (shows(at(results, 0), cipher.blockBits)) return [];

  const blocks = series
    .flatMap(({ bits, observations }) => (bits === cipher.blockBits ? observations : []))
    .filter(({ value }) => value && value !== run.block);
  // A button, or one value for each block, answers what the page asks for.
  const isAnswer =
    asked.runs.some((other) => isSameRun(run, other)) &&
    (asked.only || blocks.length <= asked.runs.length);
  // An input that the log gives in another form, such as text, is not the page's.
  const announced = asked.only ? [] : inputsNamedIn(text);
  const isTold = (kind: Kind): boolean =>
    asked.told ? asked.told[kind] === run[kind] : Boolean(isAnswer) && !announced.includes(kind);
  return (['key', 'block'] as const).filter(
    (kind) => !isTold(kind) && !shows(run[kind], cipher[`${kind}Bits`]),
  );
}

export function unlessOtherInputs(
  verdict: Verdict,
  fit: Fit,
  readings: Reading[],
  text: string,
  tables: Table[],
  asked: Assurance,
): Verdict {
  if (verdict.verdict !== 'wrong' || fit.evidence.agreed || verdict.mistakes.length) return verdict;
  const chained = tables.flat(2).find(({ label }) => /\b(iv|nonce)\b/.test(label));
  if (chained)
    return undecided(
      verdict,
      `Line ${chained.line} has an IV or a nonce, but a log is checked as the bare cipher.`,
      'Show a block as it goes into the cipher, and as it comes out.',
    );
  const inputs = inWords(assumedIn(fit, readings, text, asked));
  if (!inputs) return verdict;
  return {
    ...undecided(
      verdict,
      `No value is right, but the log does not show which ${inputs} it ran.`,
      `Have it print its ${inputs} too${asked.told ? ', or say which it ran' : ''}. If it ran the ${asked.told ? 'published' : 'page’s'} ${inputs}, ${verdict.headline.replace('The', 'the')}`,
    ),
    firstWrong: verdict.firstWrong,
    notes: [],
  };
}
