import type { ReactNode } from 'react';
import { change } from '../store';
import { perKeyAmount } from '../view';
import { AmountField } from './AmountField';

export const PerKeyField = (props: { value: number | undefined; size: number }): ReactNode => (
  <AmountField
    {...props}
    label="Blocks per key"
    placeholder="all"
    amount={perKeyAmount}
    onChange={(perKey) => change({ perKey }, 'perkey')}
  />
);
