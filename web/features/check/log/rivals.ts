// Whether a log is of another cipher than the one that was asked about.
import { greatest } from 'd3-array';
import { type CipherModel, cipherTitle } from '../../../ciphers/cipher';
import { computedHits } from '../match/follow';
import type { Subject } from '../model/reference';
import { tablesIn } from './cells';
import { bestFit, fewRuns, vectorRun } from './inputs';
import { readingsFor } from './readings';

const plain = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, '');

export const isNamedIn = (text: string, cipher: CipherModel): boolean =>
  [cipher.name, cipherTitle(cipher)].some((name) => plain(text).includes(plain(name)));

/** The start of a log is enough to tell its cipher. */
export const headOf = (text: string): string =>
  text
    .slice(0, 10_000)
    .split(/\r\n?|\n/, 100)
    .join('\n');

/**
 * Of some other ciphers, the one of which the log shows more right values than `agreed`, or else that it
 * names. What it does not print is the given run's if that has the size, or the vector's.
 */
export function rivalOf(
  text: string,
  ciphers: CipherModel[],
  given: Subject,
  agreed: number,
): Subject | undefined {
  const head = headOf(text);
  const tables = tablesIn(head);
  const fits = ciphers.flatMap((cipher) => {
    const readings = readingsFor(tables, cipher);
    const hasValues = readings.some(
      ({ bits, partial, values }) => !partial && (bits === cipher.blockBits || values.length > 3),
    );
    const sameSize =
      given.cipher.keyBits === cipher.keyBits && given.cipher.blockBits === cipher.blockBits;
    const runs = hasValues ? [vectorRun(cipher), ...(sameSize ? given.runs.slice(0, 1) : [])] : [];
    return runs.map((run) => {
      const { agreed, matches } = bestFit({ cipher, runs: [run] }, readings, 0, fewRuns).evidence;
      // Among so many ciphers, a few narrow pieces agree by chance.
      const hasWhole = matches.some(({ courses }) =>
        courses.some((each) => !each.track.piece && computedHits(each)),
      );
      return { cipher, runs: [run], agreed: hasWhole ? agreed : 0 };
    });
  });
  const best = greatest(fits, (fit) => fit.agreed);
  if (best && best.agreed > agreed) return best;
  return agreed || isNamedIn(head, given.cipher)
    ? undefined
    : fits.find(({ cipher }) => isNamedIn(head, cipher));
}
