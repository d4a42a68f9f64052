import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  type BitOrigin,
  type BitPlace,
  type Cipher,
  hasKey,
  type RoundValues,
  stateWordsOf,
  stepsTitle,
  type Word,
  wordOf,
} from '../../../ciphers/cipher';
import { firstWrongRound } from '../../../engine/runs/programRun';
import type { RoundRow } from '../../../engine/runs/rounds';
import { at } from '../../../lib/arrays';
import { bitOf, toHex } from '../../../lib/bits';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import { BitGrid, hexWidth } from './BitGrid';
import styles from './bits.module.css';

type GridProps = ComponentProps<typeof BitGrid>;

/** The last round of the block in focus that ended before the cursor. */
export function earlierRound({ rounds, round, moment, session }: Snapshot): RoundRow | undefined {
  const cycle = Math.floor(moment.frame.sample / session.run.facts.samplesPerCycle);
  return rounds.findLast((row) => row.cycle < cycle && row.round < (round ?? Infinity));
}

export const wordsOn = (cipher: Cipher, side: keyof RoundValues): Word[] =>
  side === 'key' ? cipher.roundKeyWords : stateWordsOf(cipher);

const nameOf = (side: keyof RoundValues, word: string): string =>
  side === 'after' ? `new ${word}` : word;

const isPlace = (term: BitOrigin['formula'][number]): term is BitPlace =>
  typeof term === 'object' && 'side' in term;

/**
 * The formula twice: with the bits' names, and with their values in this round. It is the cipher's,
 * so it takes the cipher's values, and a program that has other ones is set against it.
 */
function Formula({
  cipher,
  row,
  target,
  origin,
  departs,
}: {
  cipher: Cipher;
  row: RoundRow;
  target: BitPlace;
  origin: BitOrigin;
  departs: boolean;
}): ReactNode {
  const label = ({ side, word, bit }: BitPlace): string => `${nameOf(side, word)}[${bit}]`;
  const value = ({ side, word, bit }: BitPlace, round = row.expected ?? row): number =>
    bitOf(
      round[side],
      (wordsOn(cipher, side).find(({ name }) => name === word)?.offset ?? 0) + bit,
    );
  const names = origin.formula.map((term) =>
    typeof term === 'string' ? term : isPlace(term) ? label(term) : term.label,
  );
  const values = origin.formula.map((term) =>
    typeof term === 'string' ? term : isPlace(term) ? value(term) : term.value,
  );
  return (
    <p className={styles.formula} data-testid="bit-formula">
      {label(target)} = {names.join('')}{' '}
      <span>
        = {values.join('')} = {value(target)}
        {departs && ' in the cipher;'}
      </span>
      {departs && ' '}
      {departs && (
        <span data-wrong={value(target, row) !== value(target)}>
          this run gave {value(target, row)}
        </span>
      )}
    </p>
  );
}

function holdsSwapped({ session, moment, unit }: Snapshot, { before }: RoundRow): boolean {
  if (!moment.decrypt) return false;
  const [x, y] = session.design.cipher.blockWords.map((word) => wordOf(before, word));
  const register = session.viewOf(unit).registers.find(({ label }) => label === 'x');
  return register !== undefined && x !== y && moment.frame.value(register.signal) === y;
}

/** One round bit by bit. Choosing a bit of its result marks the bits that it came from. */
export function BitTrace({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const traced = useSimulate((state) => state.traced);
  const { rounds, round, moment, session } = snapshot;
  const { cipher } = session.design;
  const [inProgress, ended] = [rounds.find((each) => each.round === round), earlierRound(snapshot)];
  const row = (traced?.earlier ? (ended ?? inProgress) : (inProgress ?? ended)) ?? rounds[0];
  if (!row) return null;

  const exists = stateWordsOf(cipher).some(
    ({ name, bits }) => name === traced?.word && traced.bit < bits,
  );
  const target: BitPlace | undefined =
    traced && exists ? { side: 'after', word: traced.word, bit: traced.bit } : undefined;
  const origin = target && session.model.originOf(target, row.expected ?? row, moment.decrypt);
  const direct = [...(target ? [target] : []), ...(origin?.formula.filter(isPlace) ?? [])];
  const sides = (['before', 'key', 'after'] as const).filter(
    (side) => side !== 'key' || hasKey(cipher, row.round),
  );
  const { shows: inView = () => true } = session.viewOf(snapshot.unit);
  const shows: typeof inView = (side, step) =>
    !(side === 'key' && row.keyless) && inView(side, step);
  const right = row.expected ?? row;
  const departs = sides.some((side) => shows(side, row.round) && row[side] !== right[side]);
  const timing = row === inProgress ? 'in progress' : row === ended ? 'just ended' : 'to come';

  /** The new bits come last, which in a low pane is out of view. */
  function traceOne({ currentTarget }: MouseEvent): void {
    const pane = currentTarget.closest('[role=tabpanel]');
    const word = at(stateWordsOf(cipher), 0).name;
    flushSync(() => useSimulate.setState({ traced: { word, bit: 0, earlier: false } }));
    pane?.scrollTo(0, pane.scrollHeight);
    pane?.querySelector<SVGElement>('[data-word] [role=slider]')?.focus({ preventScroll: true });
  }

  return (
    <section className={styles.trace}>
      <h3>
        <b>
          {stepsTitle(cipher, row.round)}, {timing}
          {row === firstWrongRound(rounds) && ': the first that differs'}
        </b>
        {origin ? (
          <span>Click any new bit.</span>
        ) : (
          <button className="link" onClick={traceOne}>
            See where a bit comes from
          </button>
        )}
      </h3>
      {row === inProgress && holdsSwapped(snapshot, row) && (
        <p className="muted">To decrypt, the core keeps the cipher’s y in its register x.</p>
      )}
      <div className={styles.words}>
        {sides.flatMap((side) =>
          wordsOn(cipher, side).flatMap<ReactNode>((word) => {
            const name = nameOf(side, word.name);
            const maskOf = (places: BitPlace[]): bigint =>
              places.reduce(
                (mask, place) =>
                  place.side === side && place.word === word.name
                    ? mask | (1n << BigInt(place.bit))
                    : mask,
                0n,
              );
            const choose = (bit: number): void =>
              useSimulate.setState({
                traced: { word: word.name, bit, earlier: Boolean(traced?.earlier) },
              });
            const line = (label: string, value: bigint, bits: Partial<GridProps>): ReactNode => (
              <div key={label} data-role={side === 'key' ? 'key' : 'data'} data-word={label}>
                <span className={styles.name}>{label}</span>
                <span className={styles.hex} style={hexWidth(word.bits)}>
                  {toHex(value, word.bits)}
                </span>
                <BitGrid
                  label={label}
                  value={value}
                  bits={word.bits}
                  chosen={target?.word === word.name ? target.bit : undefined}
                  onChoose={side === 'after' ? choose : undefined}
                  {...bits}
                />
              </div>
            );
            const [given, expected] = [wordOf(row[side], word), wordOf(right[side], word)];
            const sources = { marked: maskOf(direct), hinted: maskOf(origin?.indirect ?? []) };
            const ofCipher = (): ReactNode => line(`cipher’s ${name}`, expected, sources);
            if (!shows(side, row.round)) return ofCipher();
            if (given === expected) return line(name, given, sources);
            return [
              line(name, given, {
                differing: given ^ expected,
                marked: maskOf(target ? [target] : []),
              }),
              ofCipher(),
            ];
          }),
        )}
      </div>
      {origin && (
        <Formula cipher={cipher} row={row} target={target} origin={origin} departs={departs} />
      )}
    </section>
  );
}
