import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { clockAmount } from '../amounts';
import { formatHertz } from '../entries/units';
import { pinTitle } from '../looks';
import type { PinnedPace } from '../pinned';
import { change, useView } from '../store';
import { AmountField } from './AmountField';

/** Shows a pinned design's clock, and takes another in its place. */
export function PinnedClock({
  design,
  untyped,
}: { design: Design } & Pick<PinnedPace, 'untyped'>): ReactNode {
  const { pins, typedClocks } = useView();
  const { [design.id]: typed, ...others } = typedClocks;
  return (
    <AmountField
      label={`Clock of ${pinTitle(design, pins)}`}
      hideLabel
      size={9}
      amount={clockAmount}
      placeholder={untyped ? formatHertz(untyped.hertz) : 'no clock'}
      value={typed}
      onChange={(hertz) =>
        change({ typedClocks: hertz ? { ...others, [design.id]: hertz } : others }, design.id)
      }
    />
  );
}
