import type { ReactNode } from 'react';
import { change } from '../store';
import { lengthAmounts } from '../view';
import { type LengthUnit, lengthUnits, type Workload } from '../workload/workload';
import { AmountField } from './AmountField';
import { Select } from './Select';

interface Props {
  /** Absent in a steady stream, which has no length. */
  workload?: Workload;
  unit: LengthUnit;
  onChange: (changes: Partial<Workload>, control?: string) => void;
}

export const LengthFields = ({ workload, unit, onChange }: Props): ReactNode => (
  <>
    <AmountField
      label="Length"
      size={7}
      placeholder={workload ? undefined : 'endless'}
      amount={lengthAmounts[unit]}
      value={workload?.length}
      onChange={(length) =>
        length ? onChange({ length }, 'length') : change({ message: undefined }, 'length')
      }
    />
    <Select
      label="Unit of length"
      hideLabel
      value={unit}
      options={lengthUnits.map((value) => ({ value, label: value }))}
      onChange={(unit) => onChange({ unit })}
    />
  </>
);
