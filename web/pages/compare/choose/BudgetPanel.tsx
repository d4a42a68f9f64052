import type { ReactNode } from 'react';
import { type Limited, limited, rankings } from '../../../catalog/compare/choice';
import { ourPlatforms, type Platform } from '../../../catalog/compare/platforms';
import { areaUnits } from '../../../catalog/compare/quantities';
import shared from '../Compare.module.css';
import { AmountField } from '../controls/AmountField';
import { Check } from '../controls/Check';
import { ClockControl } from '../controls/ClockControl';
import { Select } from '../controls/Select';
import { change, chooseTechnology, useView } from '../store';
import { keyBitsAmount, limitAmounts } from '../view';
import styles from './choose.module.css';

export const rankingNames = {
  throughput: 'highest throughput',
  area: 'least area',
  efficiency: 'most throughput per area',
  latency: 'shortest latency',
};

interface Props {
  platform: Platform;
  /** The outcome in a line. */
  answer: string;
}

export function BudgetPanel({ platform, answer }: Props): ReactNode {
  const { limits, keyBits, filters, special, best, message } = useView();
  const [unit] = platform.units;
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
      <ClockControl platform={platform} />
      {limited
        .filter((one) => one !== 'time' || message || limits.time)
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
      <AmountField
        label="Key bits, at least"
        placeholder="any"
        amount={keyBitsAmount}
        value={keyBits}
        onChange={(keyBits) => change({ keyBits }, 'keybits')}
      />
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
          label="Allow components and fixed keys"
          checked={special}
          onChange={(special) => change({ special })}
        />
      </div>
      <p className={`${shared.stackedOnly} ${styles.answer}`}>{answer}</p>
    </section>
  );
}
