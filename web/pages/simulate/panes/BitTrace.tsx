import type { ReactNode } from 'react';
import { bitOf, toHex } from '../../../ciphers/bits';
import {
  type BitOrigin,
  type BitPlace,
  type Cipher,
  type RoundValues,
  stepsTitle,
  type Word,
  wordOf,
} from '../../../ciphers/cipher';
import { hasKey } from '../../../ciphers/layeredCipher';
import type { RoundRow } from '../../../sim/run';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import { BitGrid, hexWidth } from './BitGrid';
import styles from './bits.module.css';

/** The last round of the block in focus that ended before the cursor. */
export function earlierRound({ rounds, round, moment, session }: Snapshot): RoundRow | undefined {
  const cycle = Math.floor(moment.frame.sample / session.run.facts.samplesPerCycle);
  return rounds.findLast((row) => row.cycle < cycle && row.round < (round ?? Infinity));
}

const wordsOn = (cipher: Cipher, side: keyof RoundValues): Word[] =>
  side === 'key' ? cipher.roundKeyWords : cipher.blockWords;

const nameOf = (side: keyof RoundValues, word: string): string =>
  side === 'after' ? `new ${word}` : word;

const isPlace = (term: BitOrigin['formula'][number]): term is BitPlace =>
  typeof term === 'object' && 'side' in term;

/** The formula twice: with the bits' names, and with their values in this round. */
function Formula({
  cipher,
  row,
  target,
  origin,
}: {
  cipher: Cipher;
  row: RoundRow;
  target: BitPlace;
  origin: BitOrigin;
}): ReactNode {
  const label = ({ side, word, bit }: BitPlace): string => `${nameOf(side, word)}[${bit}]`;
  const value = ({ side, word, bit }: BitPlace): number =>
    bitOf(row[side], (wordsOn(cipher, side).find(({ name }) => name === word)?.offset ?? 0) + bit);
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
      </span>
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
  const [inProgress, ended] = [rounds[round ?? -1], earlierRound(snapshot)];
  const row = (traced?.earlier ? (ended ?? inProgress) : (inProgress ?? ended)) ?? rounds[0];
  if (!row) return null;

  const exists = cipher.blockWords.some(
    ({ name, bits }) => name === traced?.word && traced.bit < bits,
  );
  const target: BitPlace | undefined =
    traced && exists ? { side: 'after', word: traced.word, bit: traced.bit } : undefined;
  const origin = target && cipher.originOf(target, row, moment.decrypt);
  const direct = [...(target ? [target] : []), ...(origin?.formula.filter(isPlace) ?? [])];
  const sides = (['before', 'key', 'after'] as const).filter(
    (side) => side !== 'key' || hasKey(cipher, row.round),
  );
  const timing = row === inProgress ? 'in progress' : row === ended ? 'just ended' : 'to come';

  return (
    <section className={styles.trace}>
      <h3>
        <b>
          {stepsTitle(cipher, row.round)}, {timing}
        </b>
        {!origin && <span>Click a new bit to see where it comes from.</span>}
      </h3>
      {row === inProgress && holdsSwapped(snapshot, row) && (
        <p className="muted">To decrypt, the core keeps the cipher’s y in its register x.</p>
      )}
      <div className={styles.words}>
        {sides.flatMap((side) =>
          wordsOn(cipher, side).map((word) => {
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
            return (
              <div key={name} data-role={side === 'key' ? 'key' : 'data'} data-word={name}>
                <span className={styles.name}>{name}</span>
                <span className={styles.hex} style={hexWidth(word.bits)}>
                  {toHex(wordOf(row[side], word), word.bits)}
                </span>
                <BitGrid
                  label={name}
                  value={wordOf(row[side], word)}
                  bits={word.bits}
                  marked={maskOf(direct)}
                  hinted={maskOf(origin?.indirect ?? [])}
                  chosen={target?.word === word.name ? target.bit : undefined}
                  onChoose={side === 'after' ? choose : undefined}
                />
              </div>
            );
          }),
        )}
      </div>
      {origin && <Formula cipher={cipher} row={row} target={target} origin={origin} />}
    </section>
  );
}
