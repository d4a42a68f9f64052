import type { ReactNode } from 'react';
import { rounded } from '../../../lib/maths';

/** A number of keys from its logarithm: in full while it is small. */
export function Candidates({ bits }: { bits: number }): ReactNode {
  if (bits < 13) return Math.round(2 ** bits).toLocaleString('en');
  return (
    <>
      2<span className="visually-hidden"> to the power </span>
      <sup>{rounded(bits, 1)}</sup>
    </>
  );
}
