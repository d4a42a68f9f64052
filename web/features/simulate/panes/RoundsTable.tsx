import { X } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import {
  type Cipher,
  type CipherModel,
  hasKey,
  permutationAt,
  type RoundValues,
  stateWordsOf,
  stepName,
  stepsTitle,
  type Word,
  wordOf,
} from '../../../ciphers/cipher';
import { noRoundsNote } from '../../../engine/probes';
import { firstWrongRound } from '../../../engine/runs/programRun';
import type { RoundRow } from '../../../engine/runs/rounds';
import { onesIn, toHex } from '../../../lib/bits';
import type { Snapshot } from '../session';
import { jumpTo } from '../store';
import { wordsOn } from './BitTrace';
import styles from './panes.module.css';
import own from './roundsTable.module.css';
import { useCurrentRowInView } from './useCurrentRowInView';

/** The digits that are not the same in `second`, which is `whose`, are underlined. */
function hexCells(
  value: bigint,
  second: bigint | undefined,
  words: Word[],
  whose: string,
): ReactNode {
  return words.map((word) => {
    const [text = '', other = ''] = [value, second ?? value].map((each) =>
      toHex(wordOf(each, word), word.bits),
    );
    if (text === other) return <td key={word.name}>{text}</td>;
    return (
      <td key={word.name} className={own.differs} title={`${whose}: ${other}`}>
        {Array.from(text, (digit, index) =>
          digit === other[index] ? digit : <u key={index}>{digit}</u>,
        )}
      </td>
    );
  });
}

/** Set against the second run, or if there is none, against the cipher. */
function cellsOf(
  side: keyof RoundValues,
  row: RoundRow,
  second: RoundRow | undefined,
  cipher: Cipher,
): ReactNode {
  const whose = second ? 'Second run' : 'The cipher';
  return hexCells(row[side], (second ?? row.expected)?.[side], wordsOn(cipher, side), whose);
}

/** A program may mark fewer rounds in the second run. */
const differingBits = (value: bigint, second?: bigint): ReactNode => (
  <td className={own.count}>{second !== undefined && onesIn(value ^ second)}</td>
);

/** Below a line that differs from the cipher: what the cipher has in its place. */
function CipherLine(props: {
  row: RoundRow;
  sides: (keyof RoundValues)[];
  cipher: Cipher;
  hasSecond: boolean;
}): ReactNode {
  const { row, sides, cipher, hasSecond } = props;
  const { expected } = row;
  if (!expected || sides.every((side) => row[side] === expected[side])) return null;
  return (
    <tr className={own.cipher}>
      <th scope="row">cipher</th>
      {hasSecond && <td />}
      {sides.map((side) => (
        <Fragment key={side}>
          {hexCells(expected[side], row[side], wordsOn(cipher, side), 'This run')}
        </Fragment>
      ))}
    </tr>
  );
}

/** How the rounds of an edited program or a user's core stand to the cipher's. */
function agreementNote({ session, rounds, results: [result] }: Snapshot): string {
  const { cipher, programmable } = session.design;
  const wrong = firstWrongRound(rounds);
  if (wrong) {
    return `The state first differs from the cipher’s after ${stepsTitle(cipher, wrong.round)}. Below each line that differs stands the cipher’s, from the reference model.`;
  }
  const last = rounds.at(-1);
  if (!last) {
    return programmable
      ? 'The program comes to no .round mark in this block, so there are no rounds to show.'
      : 'The core comes to no round in this block.';
  }
  const right = `The ${programmable ? 'program' : 'core'}’s states are the cipher’s up to ${stepsTitle(cipher, last.round)}.`;
  return result && result.output !== result.expected ? `${right} It goes wrong after that.` : right;
}

interface RowProps {
  row: RoundRow;
  firstWrong: boolean;
  showsKey: boolean;
  hasSecond: boolean;
  second?: RoundRow;
  cipher: Cipher;
  constant?: bigint;
  constantColumns: CipherModel['constantColumns'];
  current: boolean;
  samplesPerCycle: number;
}

const Row = memo(function Row({
  row,
  firstWrong,
  showsKey,
  hasSecond,
  second,
  cipher,
  constant,
  constantColumns,
  current,
  samplesPerCycle,
}: RowProps): ReactNode {
  return (
    <>
      <tr
        aria-current={current}
        className={firstWrong ? own.firstWrong : undefined}
        onClick={() => jumpTo(row.cycle * samplesPerCycle)}
      >
        <th scope="row">
          <button
            className={`link ${own.jump}`}
            aria-label={`Go to ${stepsTitle(cipher, row.round)}${firstWrong ? ', the first that differs' : ''}`}
          >
            {stepName(cipher, row.round)}
            {firstWrong && <X />}
          </button>
        </th>
        {hasSecond && differingBits(row.after, second?.after)}
        {cellsOf('after', row, second, cipher)}
        {showsKey ? (
          cellsOf('key', row, second, cipher)
        ) : (
          <td colSpan={cipher.roundKeyWords.length} />
        )}
        {constantColumns.map(({ name, text }) => (
          <td key={name} className="muted">
            {constant !== undefined && text(constant)}
          </td>
        ))}
      </tr>
      <CipherLine {...{ row, cipher, hasSecond }} sides={showsKey ? ['after', 'key'] : ['after']} />
    </>
  );
});

/** The state before a round, and in a sponge the name of the permutation that begins with it. */
function InputLines(props: Pick<RowProps, 'row' | 'second' | 'cipher' | 'hasSecond'>): ReactNode {
  const { row, second, cipher, hasSecond } = props;
  const permutation = permutationAt(cipher, row.round);
  return (
    <>
      {permutation && (
        <tr className={own.permutation}>
          <th scope="rowgroup" colSpan={3}>
            {permutation.name}
          </th>
        </tr>
      )}
      <tr>
        <th scope="row">in</th>
        {hasSecond && differingBits(row.before, second?.before)}
        {cellsOf('before', row, second, cipher)}
      </tr>
      <CipherLine {...{ row, cipher, hasSecond }} sides={['before']} />
    </>
  );
}

const noColumns: CipherModel['constantColumns'] = [];

function Table({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, rounds, secondRounds, round, block, moment } = snapshot;
  const { cipher } = session.design;
  // A processor has no probe on its key schedule.
  const hasConstants = rounds.some(({ constant }) => constant !== undefined);
  const constantColumns = hasConstants ? session.model.constantColumns : noColumns;
  const { shows = () => true } = session.viewOf(snapshot.unit);
  const { hasSecond } = session;
  const keyless = rounds.some((row) => row.keyless);
  const wrong = firstWrongRound(rounds);
  const body = useCurrentRowInView(round);

  const startsRun = ({ round: step }: RoundRow, index: number): boolean =>
    index ? permutationAt(cipher, step)?.firstStep === step : shows('before', 0);

  const heads = (words: Word[], role: string): ReactNode =>
    words.map(({ name }) => (
      <th key={name} data-role={role}>
        {name}
      </th>
    ));

  return (
    <table className={`${styles.table} ${cipher.stateWords ? own.stacked : ''}`}>
      <caption>
        <span className={own.note}>
          Block {block + 1}: the state after each round
          {keyless
            ? '. No signal was recognised as the round key, so none is shown.'
            : `, and the round’s ${cipher.permutations ? 'constant' : 'key'}.`}{' '}
          {cipher.permutations &&
            'Data and key are added between permutations, so “in” includes them. '}
          {(session.design.ports.shares ?? 1) > 1 &&
            'These are the shares joined, which the hardware never holds. '}
          {moment.decrypt &&
            !keyless &&
            !cipher.permutations &&
            'Decryption takes the keys in reverse; each constant stays beside its key. '}
          {hasConstants && cipher.constantNote}
          {(session.message.program !== undefined || session.design.built) &&
            agreementNote(snapshot)}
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
          {heads(stateWordsOf(cipher), 'data')}
          {heads(cipher.roundKeyWords, 'key')}
          {constantColumns.map(({ name }) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {rounds.map((row, index) => (
          <Fragment key={row.round}>
            {startsRun(row, index) && (
              <InputLines {...{ row, cipher, hasSecond }} second={secondRounds?.[index]} />
            )}
            <Row
              row={row}
              firstWrong={row === wrong}
              showsKey={!keyless && hasKey(cipher, row.round) && shows('key', row.round)}
              hasSecond={hasSecond}
              second={secondRounds?.[index]}
              cipher={cipher}
              constantColumns={constantColumns}
              constant={rounds.at(moment.decrypt ? -1 - index : index)?.constant}
              current={row.round === round}
              samplesPerCycle={session.run.facts.samplesPerCycle}
            />
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export default function RoundsTable({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, rounds, block } = snapshot;
  if (session.design.cipher.permutations && !rounds.length) {
    return (
      <p className={styles.about}>
        Block {block + 1} ends the text, so it has no rounds of its own. Those of finalisation
        follow, and stand under the tag’s block.
      </p>
    );
  }
  if (session.run.facts.probes.length) return <Table snapshot={snapshot} />;
  return (
    <div className={styles.about}>
      <p>{noRoundsNote(session.design)}</p>
      <p className="muted">
        Registers and the waveforms show its state in every cycle, and Results sets each result
        against the model.
      </p>
    </div>
  );
}
