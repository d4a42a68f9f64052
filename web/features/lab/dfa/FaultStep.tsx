import { Fragment, type ReactNode } from 'react';
import { type Cipher, stepsTitle } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { bitOf, toHex } from '../../../lib/bits';
import { Against } from '../faults/Against';
import findings from '../sheet/findings.module.css';
import type { Shot } from './campaign';
import { Candidates } from './Candidates';
import styles from './dfa.module.css';
import type { FaultyPair, Finding, RoundKey } from './evidence';

const groupBits = 8;

/** The bits that `before` did not have are marked. */
function KnownBits({
  bits,
  now,
  before,
}: {
  bits: number;
  now: RoundKey;
  before?: RoundKey;
}): ReactNode {
  const fresh = before ? now.known & (~before.known | (before.value ^ now.value)) : now.known;
  const digit = (bit: number): ReactNode => {
    if (!bitOf(now.known, bit)) return '·';
    const value = bitOf(now.value, bit);
    return bitOf(fresh, bit) ? <mark key={bit}>{value}</mark> : value;
  };
  return (
    <code className={styles.bits}>
      {range(bits / groupBits).map((group) => (
        <span key={group}>
          {range(groupBits).map((place) => digit(bits - 1 - groupBits * group - place))}
        </span>
      ))}
    </code>
  );
}

function roundKeyName(cipher: Cipher, depth: number): string {
  const title = stepsTitle(cipher, (cipher.stepNames?.length ?? cipher.rounds) - 1 - depth);
  return title.startsWith('round') ? `Key of ${title}` : 'Final key';
}

interface Props {
  cipher: Cipher;
  pair: FaultyPair;
  shot?: Shot;
  finding: Finding;
  before?: Finding;
}

function Remark({ cipher, pair, shot, finding, before }: Props): ReactNode {
  const { use, bitsLeft, searched } = finding;
  const had = before?.bitsLeft ?? cipher.keyBits;
  if (use === 'silent') {
    if (pair.faulty !== undefined) return 'The ciphertext is still right, so it says nothing.';
    return shot?.effect === 'detected'
      ? 'The core detected it, and withheld the result.'
      : 'No result came.';
  }
  if (searched) {
    return (
      <>
        It leaves <Candidates bits={searched} /> keys, and one of them fits the known pair.
      </>
    );
  }
  if (searched === 0) return 'It leaves one key, which fits the known pair.';
  if (use === 'misleading') return 'It looked usable, but contradicts the key that was found.';
  if (bitsLeft > had) return 'It contradicts an earlier fault, so some keys are back.';
  if (bitsLeft < had) {
    return (
      <>
        It cuts the candidates from <Candidates bits={had} /> to <Candidates bits={bitsLeft} />.
      </>
    );
  }
  return use === 'unusable'
    ? 'Its difference has no pattern that the analysis can read.'
    : 'It says nothing new of the round key that is sought now.';
}

/** One fault, and what is known after it. */
export function FaultStep(props: Props): ReactNode {
  const { cipher, pair, shot, finding, before } = props;
  const { right, faulty } = pair;
  const bits = cipher.blockBits;
  const roundKeyBits = cipher.roundKeyWords.reduce((all, word) => all + word.bits, 0);
  return (
    <>
      <dl className={findings.values}>
        {shot && (
          <>
            <dt>Place</dt>
            <dd>
              Bit {shot.bit} of <code>{shot.register}</code>, in cycle {shot.cycle}
            </dd>
          </>
        )}
        <dt>Right</dt>
        <dd className="mono">{toHex(right, bits)}</dd>
        <dt>Faulty</dt>
        <dd>
          {faulty === undefined ? 'none' : <Against value={faulty} clean={right} bits={bits} />}
        </dd>
        <dt>Difference</dt>
        <dd>
          {faulty === undefined ? (
            'none'
          ) : (
            <Against value={faulty ^ right} clean={0n} bits={bits} />
          )}
        </dd>
      </dl>
      <p className={styles.remark} aria-live="polite">
        <Remark {...props} />
      </p>
      <dl className={styles.roundKeys} aria-label="The key bits that are now known">
        {range(finding.roundKeys.length).map((depth) => (
          <Fragment key={depth}>
            <dt>{roundKeyName(cipher, depth)}</dt>
            <dd>
              <KnownBits
                bits={roundKeyBits}
                now={at(finding.roundKeys, depth)}
                before={before?.roundKeys[depth]}
              />
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
