import { memo, type ReactNode, useEffect, useRef } from 'react';
import { onesIn, toHex } from '../../../ciphers/bits';
import { type Cipher, stepName, stepsTitle, type Word, wordOf } from '../../../ciphers/cipher';
import { hasKey } from '../../../ciphers/layeredCipher';
import type { RoundRow } from '../../../sim/run';
import { jumpTo } from '../commands';
import type { Snapshot } from '../session';
import styles from './panes.module.css';
import own from './roundsTable.module.css';

/** The digits that are not the same in `second` are underlined. */
function hexCells(value: bigint, second: bigint | undefined, words: Word[]): ReactNode {
  return words.map((word) => {
    const [text = '', other = ''] = [value, second ?? value].map((each) =>
      toHex(wordOf(each, word), word.bits),
    );
    if (text === other) return <td key={word.name}>{text}</td>;
    return (
      <td key={word.name} className={own.differs} title={`Second run: ${other}`}>
        {Array.from(text, (digit, index) =>
          digit === other[index] ? digit : <u key={index}>{digit}</u>,
        )}
      </td>
    );
  });
}

const differingBits = (value: bigint, second?: bigint): ReactNode =>
  second !== undefined && <td className={own.count}>{onesIn(value ^ second)}</td>;

interface RowProps {
  row: RoundRow;
  second?: RoundRow;
  cipher: Cipher;
  constant?: bigint;
  constantColumns: Cipher['constantColumns'];
  current: boolean;
  samplesPerCycle: number;
}

const Row = memo(function Row({
  row,
  second,
  cipher,
  constant,
  constantColumns,
  current,
  samplesPerCycle,
}: RowProps): ReactNode {
  return (
    <tr aria-current={current} onClick={() => jumpTo(row.cycle * samplesPerCycle)}>
      <th scope="row">
        <button
          className={`link ${own.jump}`}
          aria-label={`Go to ${stepsTitle(cipher, row.round)}`}
        >
          {stepName(cipher, row.round)}
        </button>
      </th>
      {differingBits(row.after, second?.after)}
      {hexCells(row.after, second?.after, cipher.blockWords)}
      {hasKey(cipher, row.round) ? (
        hexCells(row.key, second?.key, cipher.roundKeyWords)
      ) : (
        <td colSpan={cipher.roundKeyWords.length} />
      )}
      {constantColumns.map(({ name, text }) => (
        <td key={name} className="muted">
          {constant !== undefined && text(constant)}
        </td>
      ))}
    </tr>
  );
});

const noColumns: Cipher['constantColumns'] = [];

export default function RoundsTable({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, rounds, secondRounds, round, block, moment } = snapshot;
  const { cipher } = session.design;
  // A processor has no probe on its key schedule.
  const hasConstants = rounds.some(({ constant }) => constant !== undefined);
  const constantColumns = hasConstants ? cipher.constantColumns : noColumns;
  const body = useRef<HTMLTableSectionElement>(null);

  // Scrolls the table alone: scrollIntoView would move the page too.
  useEffect(() => {
    const row = body.current?.querySelector('[aria-current=true]')?.getBoundingClientRect();
    const pane = body.current?.closest('[role=tabpanel]');
    const room = pane?.getBoundingClientRect();
    if (!row || !room || (row.top > room.top + 2 * row.height && row.bottom < room.bottom)) return;
    pane?.scrollBy(0, row.top - room.top - room.height / 2);
  }, [round]);

  const heads = (words: Word[], role: string): ReactNode =>
    words.map(({ name }) => (
      <th key={name} data-role={role}>
        {name}
      </th>
    ));

  return (
    <table className={styles.table}>
      <caption>
        <span className={own.note}>
          Block {block + 1}: the state after each round, and the round’s key.{' '}
          {moment.decrypt &&
            'Decryption takes the keys in reverse; each constant stays beside its key. '}
          {hasConstants && cipher.constantNote}
        </span>
      </caption>
      <thead>
        <tr>
          <th>Round</th>
          {secondRounds && (
            <th className={own.count} title="Bits of the state that differ in the second run">
              ≠ bits
            </th>
          )}
          {heads(cipher.blockWords, 'data')}
          {heads(cipher.roundKeyWords, 'key')}
          {constantColumns.map(({ name }) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {rounds[0] && (
          <tr>
            <th scope="row">in</th>
            {differingBits(rounds[0].before, secondRounds?.[0]?.before)}
            {hexCells(rounds[0].before, secondRounds?.[0]?.before, cipher.blockWords)}
          </tr>
        )}
        {rounds.map((row, index) => (
          <Row
            key={row.round}
            row={row}
            second={secondRounds?.[index]}
            cipher={cipher}
            constantColumns={constantColumns}
            constant={rounds.at(moment.decrypt ? -1 - index : index)?.constant}
            current={row.round === round}
            samplesPerCycle={session.run.facts.samplesPerCycle}
          />
        ))}
      </tbody>
    </table>
  );
}
