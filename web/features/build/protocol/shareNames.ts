// Which signals are, by their names, shares of one value.
import { group } from 'd3-array';
import { plainName } from '../../check/signals/names';
import { mostShares } from './language/protocol';

export interface Family {
  /** What its names have in common. */
  stem: string;
  /** Share 0 first. */
  names: string[];
  /** The names say that these are shares, and not the words of one value. */
  isMarked: boolean;
}

const index = /(?:(?<![a-z])(sh?|share) ?)?(\d+)|(?<=\w )([a-d])(?![a-z\d])/g;
const maskWord = /(?<![a-z])(masked|mask|m)(?![a-z])/;

const tidy = (name: string): string => name.replace(/ +/g, ' ').trim();

/** Each way to read a name as that of a share: as `pt1`, `x_s1`, `in_b`, or `data_mask` beside `data`. */
function readingsOf(
  name: string,
): { kind: string; stem: string; rank: number; isMarked: boolean }[] {
  const plain = plainName(name);
  const numbered = [...plain.matchAll(index)].map((match) => {
    const [all, mark, digits, letter = ''] = match;
    return {
      kind: `${match.index} ${digits ? 'number' : 'letter'}`,
      stem: tidy(`${plain.slice(0, match.index)} ${plain.slice(match.index + all.length)}`),
      rank: digits ? Number(digits) : letter.charCodeAt(0),
      isMarked: Boolean(mark),
    };
  });
  const word = maskWord.exec(plain)?.[0];
  // `mask_in` goes with `data_in`.
  const stem = tidy(plain.replace(maskWord, '').replace(/^data (?=(in?|o|out)$)/, ''));
  const rank = Number(word !== undefined && word !== 'masked');
  return [...numbered, ...(stem ? [{ kind: 'mask', stem, rank, isMarked: true }] : [])];
}

/** Those that are marked come first. A name with several numbers may be in several families. */
export function familiesIn(widths: Iterable<[name: string, width: number]>): Family[] {
  const readings = [...widths].flatMap(([name, width]) =>
    readingsOf(name).map((reading) => ({ ...reading, name, width })),
  );
  return [...group(readings, ({ kind, stem, width }) => [kind, stem, width].join()).values()]
    .filter(({ length }) => length > 1 && length <= mostShares)
    .map((members) => members.sort((a, b) => a.rank - b.rank))
    .filter((members) => new Set(members.map(({ rank }) => rank)).size === members.length)
    .map((members) => ({
      stem: members[0]?.stem ?? '',
      names: members.map(({ name }) => name),
      isMarked: members.every(({ isMarked }) => isMarked),
    }))
    .sort((a, b) => Number(b.isMarked) - Number(a.isMarked));
}
