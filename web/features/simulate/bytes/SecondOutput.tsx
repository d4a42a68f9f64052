import type { ReactNode } from 'react';
import { hexOfBytes, noBytes, numberOfBytes } from '../../../ciphers/bytes/byteString';
import { onesIn } from '../../../lib/bits';
import type { ByteResult } from '../session';
import { isSameOutput, madeName } from './calls';

/** How far the second run's tag, or else its text, is from the first's. */
export function SecondOutput({ bytes }: { bytes: ByteResult }): ReactNode {
  const { message, output, second } = bytes;
  if (!second) return null;
  const { authentic, tag, text } = second.output;
  const [own, other] = [output.tag ?? output.text ?? noBytes, tag ?? text ?? noBytes];
  return (
    <>
      {authentic === undefined ? (
        <>
          {tag ? 'Tag' : madeName(message)} {tag && <span className="mono">{hexOfBytes(tag)}</span>}{' '}
          differs in <strong>{onesIn(numberOfBytes(own) ^ numberOfBytes(other))}</strong> of{' '}
          {8 * own.length} bits
        </>
      ) : (
        <>
          The second run finds the tag <strong>{authentic ? 'right' : 'wrong'}</strong>
        </>
      )}
      {!isSameOutput(second.output, second.expected) && <strong>; the model disagrees</strong>}
    </>
  );
}
