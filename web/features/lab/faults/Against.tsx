import type { ReactNode } from 'react';
import { toHex } from '../../../lib/bits';

/** A value in hex, with the digits that differ from `clean` marked. */
export function Against({
  value,
  clean,
  bits,
}: {
  value: bigint;
  clean: bigint;
  bits: number;
}): ReactNode {
  const right = toHex(clean, bits);
  return (
    <code>
      {[...toHex(value, bits)].map((digit, place) =>
        digit === right[place] ? digit : <mark key={place}>{digit}</mark>,
      )}
    </code>
  );
}
