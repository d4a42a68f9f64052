// A log of which the cipher, the key or the block is not told.
import { greatest, sum } from 'd3-array';
import type { CipherModel } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import type { Run } from '../model/tracks';
import { undecided, type Verdict } from '../verdict';
import { tablesIn } from './cells';
import { checkLog } from './checkLog';
import { bestFit, fewRuns, type Fit, vectorRun } from './inputs';
import { readingsFor } from './readings';
import { headOf, isNamedIn } from './rivals';
import { codeIn } from './sourceCode';

/** What is told of the run for a cipher, or nothing if what is told cannot be of that cipher. */
export type Told = (cipher: CipherModel) => Partial<Run> | undefined;

/** Characters of a log in which every cipher's mistakes are looked for. */
const mostTried = 20_000;

/** How many bits of the inputs the log shows. */
const inputsShown = ({ evidence }: Fit): number =>
  sum(evidence.matches, ({ courses }) =>
    sum(courses, ({ track, hits }) =>
      sum(hits, ({ index }) => (!track.piece && at(track.entries, index).value ? track.bits : 0)),
    ),
  );

export const tellsCipher = ({ mistakes, lists }: Verdict): boolean =>
  mistakes.length > 0 || lists.some(({ rows }) => rows[0]?.value === rows[0]?.theirs);

/** What the log and `told` leave open is the published vector's. `ciphers` are those that it may be of. */
export function checkAnyLog(
  text: string,
  ciphers: CipherModel[] = models,
  told: Told = () => ({}),
): Verdict {
  const head = headOf(text);
  const tables = codeIn(text) ? [] : tablesIn(head);
  const fits = ciphers.flatMap((cipher) => {
    const [given, readings] = [told(cipher), readingsFor(tables, cipher)];
    if (!given) return [];
    const question = { cipher, runs: [{ ...vectorRun(cipher), ...given }], told: given };
    const fit = bestFit(question, readings, 0, fewRuns);
    const isNamed = isNamedIn(head, cipher);
    const hasBlocks = fit.series.some(({ bits }) => bits === cipher.blockBits);
    return { question, fit, isNamed, hasBlocks, shown: inputsShown(fit) };
  });

  const best =
    greatest(
      fits,
      (a, b) =>
        a.fit.evidence.agreed - b.fit.evidence.agreed ||
        +a.isNamed - +b.isNamed ||
        a.shown - b.shown,
    ) ?? at(fits, 0);
  if (best.fit.evidence.agreed) return checkLog(text, best.question);

  // Nothing is right under any cipher, but a known mistake may tell which it is.
  const verdictAs = ({ question }: typeof best): Verdict =>
    checkLog(text, { ...question, alone: ciphers.length > 1 });
  const verdict = verdictAs(best);
  if (tellsCipher(verdict)) return verdict;
  for (const other of fits) {
    if (other === best || !other.hasBlocks || text.length >= mostTried) continue;
    const its = verdictAs(other);
    if (tellsCipher(its)) return its;
  }
  const hasCipher = fits.length === 1 || best.isNamed;
  const firstWrong = verdict.verdict === 'wrong' ? verdict.firstWrong : undefined;
  if (hasCipher || !tables.length) return { ...verdict, firstWrong, guessed: !hasCipher };
  return {
    ...undecided(
      verdict,
      'Nothing here is right for any cipher.',
      'Say which cipher it ran, and which key and block unless it prints them.',
    ),
    own: undefined,
    guessed: true,
  };
}
