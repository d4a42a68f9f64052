import { type ReactNode, useState } from 'react';
import { isBlockMode } from '../../../ciphers/bytes/byteMessage';
import shared from '../Compare.module.css';
import type { ChoiceInForce } from '../conditions/inForce';
import { AmountField } from '../controls/AmountField';
import { Check } from '../controls/Check';
import { ClockControl } from '../controls/ClockControl';
import { PerKeyField } from '../controls/PerKeyField';
import { Select } from '../controls/Select';
import { type Limited, rankings } from '../entries/choice';
import { hasEnergy, ourPlatforms } from '../entries/platforms';
import { areaUnits } from '../entries/quantities';
import { floor } from '../entries/strength';
import { change, chooseTechnology, useView } from '../store';
import { blockBitsAmount, keyBitsAmount, limitAmounts } from '../view';
import styles from './choose.module.css';
import { rankingNames } from './reasons';

const sizeFields = [
  ['keyBits', 'Key bits, at least', keyBitsAmount],
  ['blockBits', 'Block bits, at least', blockBitsAmount],
] as const;

interface Props {
  inForce: ChoiceInForce;
  /** The outcome in a line. */
  answer: string;
}

export function BudgetPanel({ inForce, answer }: Props): ReactNode {
  const view = useView();
  const { least, special, keyElsewhere } = view;
  const { platform, unit, workload, duty, limits, best } = inForce;
  const labels: Record<Limited, string> = {
    area: `Area in ${areaUnits[unit].many}, at most`,
    time: 'Time for the message, at most',
    joules: 'Energy for the message, at most',
    throughput: 'Throughput, at least',
    latency: 'Latency of a block, at most',
  };
  const limitField = (one: Limited): ReactNode => (
    <AmountField
      key={one === 'area' ? unit : one}
      label={labels[one]}
      placeholder="any"
      amount={limitAmounts(unit)[one]}
      value={limits[one]}
      onChange={(value) =>
        change({ technology: platform.id, limits: { ...view.limits, [one]: value } }, one)
      }
    />
  );

  // A setting that is in force is never folded away unasked.
  const inUse =
    sizeFields.some(([size]) => least[size] !== floor[size]) ||
    Boolean(limits.latency ?? workload?.perKey) ||
    special ||
    keyElsewhere;
  const [open, setOpen] = useState(inUse);
  const [wasInUse, setWasInUse] = useState(inUse);
  if (inUse !== wasInUse) {
    setWasInUse(inUse);
    if (inUse) setOpen(true);
  }

  return (
    <section className={`${shared.panel} ${styles.form}`} aria-label="Budget">
      <header>
        <h2>Budget</h2>
        <Select
          label="Technology"
          hideLabel
          value={platform.id}
          options={ourPlatforms.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={chooseTechnology}
        />
      </header>
      <div className={styles.line}>
        <ClockControl {...inForce} />
      </div>
      {limitField('area')}
      {limitField('time')}
      {hasEnergy(platform) && limitField('joules')}
      {limitField('throughput')}
      <Select
        label="Best is"
        value={best}
        options={rankings
          .filter((one) => one !== 'joules' || hasEnergy(platform))
          .map((value) => ({ value, label: rankingNames[value] }))}
        onChange={(best) => change({ best })}
      />
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Keys, blocks and latency</summary>
        <div className={styles.more}>
          {sizeFields.map(([size, label, amount]) => (
            <AmountField
              key={size}
              label={label}
              amount={amount}
              value={least[size]}
              onChange={(bits) => change({ least: { ...least, [size]: bits } }, size)}
            />
          ))}
          {limitField('latency')}
          {isBlockMode(duty.mode) && <PerKeyField size={10} value={workload?.perKey} />}
          <div>
            <Check
              label="The chip already stores the key"
              checked={keyElsewhere}
              onChange={(keyElsewhere) => change({ keyElsewhere })}
            />
            <Check
              label="Allow a key fixed in ROM"
              checked={special}
              onChange={(special) => change({ special })}
            />
          </div>
        </div>
      </details>
      <p className={`${shared.stackedOnly} ${styles.answer}`}>{answer}</p>
    </section>
  );
}
