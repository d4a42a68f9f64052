import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { parseAddress } from '../../../ui/address/address';
import { useHash } from '../../../ui/address/addressBar';
import { hasAttack } from '../cpa/attack/attacks';
import { labLink } from '../views';

interface Props {
  id: string;
  noise: number;
  isSingledOut: boolean;
  /** No hypothesis fits. */
  isStuck: boolean;
}

/** The next step after one part of the key. */
export function Onward({ id, noise, isSingledOut, isStuck }: Props): ReactNode {
  const address = parseAddress(useHash());
  const whole =
    hasAttack(designById(id).cipher) && labLink(address, 'cpa', `design=${id}&noise=${noise}`);
  if (isSingledOut) return whole && <a href={whole}>Go on to the whole key</a>;
  if (!isStuck) return null;
  return (
    <p>
      <a href={labLink(address, 'ttest', `design=${id}`)}>Run TVLA</a>, which needs no hypothesis
      {whole && (
        <>
          , or <a href={whole}>CPA for the whole key</a>, which tries more
        </>
      )}
      .
    </p>
  );
}
