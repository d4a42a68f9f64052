import type { ReactNode } from 'react';
import shared from '../Compare.module.css';
import type { InForce } from '../conditions/inForce';
import { AmountField } from '../controls/AmountField';
import { Check } from '../controls/Check';
import { ClockControl } from '../controls/ClockControl';
import { Select } from '../controls/Select';
import { type Limited, limited, rankings } from '../entries/choice';
import { ourPlatforms } from '../entries/platforms';
import { areaUnits } from '../entries/quantities';
import { floor } from '../entries/strength';
import { change, chooseTechnology, useView } from '../store';
import { blockBitsAmount, keyBitsAmount, limitAmounts } from '../view';
import styles from './choose.module.css';

export const rankingNames = {
  throughput: 'highest throughput',
  area: 'least area',
  efficiency: 'most throughput per area',
  latency: 'shortest latency',
};

const sizeFields = [
  ['keyBits', 'Key bits, at least', keyBitsAmount],
  ['blockBits', 'Block bits, at least', blockBitsAmount],
] as const;

interface Props {
  inForce: InForce;
  /** The outcome in a line. */
  answer: string;
}

export function BudgetPanel({ inForce, answer }: Props): ReactNode {
  const { limits, least, filters, special, best } = useView();
  const { platform, unit, workload } = inForce;
  const labels: Record<Limited, string> = {
    area: `Area in ${areaUnits[unit].many}, at most`,
    throughput: 'Throughput, at least',
    latency: 'Latency of a block, at most',
    time: 'Time for the message, at most',
  };

  return (
    <section className={`${shared.panel} ${styles.budget}`} aria-label="Budget">
      <h2>Budget</h2>
      <Select
        label="Technology"
        value={platform.id}
        options={ourPlatforms.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={chooseTechnology}
      />
      <ClockControl {...inForce} />
      {limited
        .filter((one) => one !== 'time' || workload)
        .map((one) => (
          <AmountField
            key={one === 'area' ? unit : one}
            label={labels[one]}
            placeholder="any"
            amount={limitAmounts(unit)[one]}
            value={limits[one]}
            onChange={(value) =>
              change({ technology: platform.id, limits: { ...limits, [one]: value } }, one)
            }
          />
        ))}
      {sizeFields.map(([size, label, amount]) => (
        <AmountField
          key={size}
          label={label}
          amount={amount}
          value={least[size]}
          onChange={(bits) => change({ least: { ...least, [size]: bits } }, size)}
        />
      ))}
      {sizeFields.some(([size]) => least[size] < floor[size]) && (
        <p className={`small ${shared.bad}`}>
          This admits weak ciphers. A key needs {floor.keyBits} bits at the very least, and a block{' '}
          {floor.blockBits}.
        </p>
      )}
      <Select
        label="Best is"
        value={best}
        options={rankings.map((value) => ({ value, label: rankingNames[value] }))}
        onChange={(best) => change({ best })}
      />
      <div>
        <Check
          label="It must also decrypt"
          checked={filters.direction.join() === 'both'}
          onChange={(needed) =>
            change({ filters: { ...filters, direction: needed ? ['both'] : [] } })
          }
        />
        <Check
          label="Allow a key fixed in ROM"
          checked={special}
          onChange={(special) => change({ special })}
        />
      </div>
      <p className={`${shared.stackedOnly} ${styles.answer}`}>{answer}</p>
    </section>
  );
}
