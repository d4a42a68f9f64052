import type { ReactNode } from 'react';
import { type Word, wordOf } from '../../ciphers/cipher';
import { toHex } from '../../lib/bits';
import { count } from '../../lib/text';
import styles from './check.module.css';
import { coordinateOf } from './match/series';
import { isWrong, type List, type Row } from './verdict';

/** Formulas stand in backquotes. */
export const Sentence = ({ text }: { text: string }): ReactNode => (
  <span>
    {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
  </span>
);

/** The places of the bits that are set, highest first. */
const setBits = (value: bigint): number[] =>
  [...value.toString(2)].flatMap((bit, index, all) => (bit === '1' ? all.length - 1 - index : []));

/** A value word by word, with the digits marked that differ from those of another. */
function Digits({
  value,
  other = value,
  words,
}: {
  value?: bigint;
  other?: bigint;
  words: Word[];
}): ReactNode {
  if (value === undefined || other === undefined) return 'unknown or unreadable';
  return words.map((word) => {
    const [own, others] = [value, other].map((each) => toHex(wordOf(each, word), word.bits));
    return (
      <span key={word.name} className={styles.word}>
        {[...(own ?? '')].map((digit, place) =>
          digit === others?.[place] ? digit : <mark key={place}>{digit}</mark>,
        )}{' '}
      </span>
    );
  });
}

/** More bits than this are noise, and their places tell nothing. */
const mostListed = 12;

function wrongBits(flips: bigint, words: Word[]): string {
  const total = setBits(flips).length;
  const [word, ...others] = words.filter((each) => wordOf(flips, each));
  if (word && !others.length && total > mostListed) return `${total} bits, all in ${word.name}`;
  const places = words.flatMap((word) => {
    const bits = setBits(wordOf(flips, word));
    if (!bits.length) return [];
    return total > mostListed
      ? `${bits.length} in ${word.name}`
      : `bit${bits.length > 1 ? 's' : ''} ${bits.join(', ')} of ${word.name}`;
  });
  return `${count(total, 'bit')}: ${places.join('; ')}`;
}

export function Difference({
  row: { value, theirs },
  words,
}: {
  row: Row;
  words: Word[];
}): ReactNode {
  return (
    <dl className={styles.difference}>
      <dt>Yours</dt>
      <dd className="mono">
        <Digits value={theirs} other={value} words={words} />
      </dd>
      <dt>Reference model</dt>
      <dd className="mono">
        <Digits value={value} words={words} />
      </dd>
      {theirs !== undefined && (
        <>
          <dt>XOR</dt>
          <dd className="mono">
            <Digits value={value ^ theirs} other={0n} words={words} />
          </dd>
          <dt>Differ</dt>
          <dd>{wrongBits(value ^ theirs, words)}</dd>
        </>
      )}
    </dl>
  );
}

export function AllRows({ list: { rows, words, placed } }: { list: List }): ReactNode {
  const [heading] = rows[0] ? coordinateOf(rows[0].place) : ['Line'];
  return (
    <details className={styles.rows}>
      <summary>
        How the {heading === 'Line' ? 'text' : 'signal'} was read
        {placed ? '' : ', if it starts at the first round'}
      </summary>
      <div tabIndex={0} role="group" aria-label="Your values beside the reference model’s">
        <table>
          <thead>
            <tr>
              <th>{heading}</th>
              <th>Taken as</th>
              <th>Yours</th>
              <th>Reference model</th>
              <th>Wrong bits</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <td>{coordinateOf(row.place)[1]}</td>
                <td>
                  <Sentence text={row.title} />
                </td>
                <td className="mono">
                  <Digits value={row.theirs} other={row.value} words={words} />
                </td>
                <td className="mono">
                  <Digits value={row.value} words={words} />
                </td>
                <td>
                  {isWrong(row) &&
                    row.theirs !== undefined &&
                    setBits(row.value ^ row.theirs).length}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
