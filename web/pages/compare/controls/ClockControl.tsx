import { type ReactNode, useState } from 'react';
import {
  type Platform,
  rfidHertz,
  smallAsicHertz,
  timedPlatforms,
} from '../../../catalog/compare/platforms';
import { formatHertz } from '../../../catalog/compare/units';
import { clockAmount } from '../amounts';
import { change, useView } from '../store';
import { AmountField } from './AmountField';
import { Select } from './Select';

const usual = [smallAsicHertz, rfidHertz];

/** Each design's own clock, or a common one. */
export function ClockControl({ platform }: { platform: Platform }): ReactNode {
  const { clock } = useView();
  const [typing, setTyping] = useState(false);
  const { sharedHertz } = platform;
  const timed = timedPlatforms.includes(platform);
  const hertz = typeof clock === 'number' ? clock : sharedHertz;
  const typed = hertz !== undefined && (typing || !usual.includes(hertz));
  const own = timed && clock === 'settled' ? 'settled' : 'own';

  function choose(value: string): void {
    setTyping(value === 'typed');
    if (value === 'own' || value === 'settled') change({ clock: value });
    else change({ clock: value === 'typed' ? (hertz ?? 100e6) : Number(value) });
  }

  return (
    <>
      <Select
        label="Clock"
        value={typed ? 'typed' : String(hertz ?? own)}
        options={[
          ...(sharedHertz ? [] : [{ value: 'own', label: 'Each its own' }]),
          ...(timed ? [{ value: 'settled', label: 'Own, key settled' }] : []),
          ...usual.map((each) => ({ value: String(each), label: formatHertz(each) })),
          { value: 'typed', label: 'Typed…' },
        ]}
        onChange={choose}
      />
      {typed && (
        <AmountField
          label="Common clock"
          hideLabel
          amount={clockAmount}
          value={hertz}
          onChange={(value) => {
            setTyping(true);
            change({ clock: value }, 'clock');
          }}
        />
      )}
    </>
  );
}
