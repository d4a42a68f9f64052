import { type ReactNode, useState } from 'react';
import { clockAmount } from '../amounts';
import type { InForce } from '../conditions/inForce';
import { rfidHertz, smallAsicHertz, timedPlatforms } from '../entries/platforms';
import { formatHertz } from '../entries/units';
import { change } from '../store';
import { AmountField } from './AmountField';
import { Select } from './Select';

const usual = [smallAsicHertz, rfidHertz];

/** Each design's own clock, or a common one. */
export function ClockControl({ platform, clock, clockFixed }: InForce): ReactNode {
  const [typing, setTyping] = useState(false);
  const hertz = typeof clock === 'number' ? clock : undefined;
  const typed = hertz !== undefined && !clockFixed && (typing || !usual.includes(hertz));
  const options = [
    ...(platform.sharedHertz ? [] : [{ value: 'own', label: 'Each its own' }]),
    ...(timedPlatforms.includes(platform) ? [{ value: 'settled', label: 'Own, key settled' }] : []),
    ...usual.map((each) => ({ value: String(each), label: formatHertz(each) })),
    { value: 'typed', label: 'Typed…' },
  ];

  function choose(value: string): void {
    setTyping(value === 'typed');
    if (value === 'own' || value === 'settled') change({ clock: value });
    else change({ clock: value === 'typed' ? (hertz ?? 100e6) : Number(value) });
  }

  return (
    <>
      <Select
        label="Clock"
        value={typed ? 'typed' : String(clock)}
        options={options.filter(({ value }) => !clockFixed || value === String(clock))}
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
