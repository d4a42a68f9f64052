import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { withBlock } from '../form';
import { edit, useSimulate } from '../store';
import { HexField } from './HexField';

/** The fields of the first block and its key. */
export function FirstInputs({ blockLabel = 'Block' }: { blockLabel?: string }): ReactNode {
  const form = useSimulate((state) => state.form);
  const { cipher } = useSimulate((state) => state.design);
  const first = at(form.blocks, 0);
  const field = { cipher, order: form.order };
  return (
    <>
      <HexField
        {...field}
        label="Key"
        kind="key"
        text={first.key ?? ''}
        onChange={(key) => edit(withBlock(form, 0, { key }))}
      />
      <HexField
        {...field}
        label={blockLabel}
        kind="block"
        text={first.text}
        onChange={(text) => edit(withBlock(form, 0, { text }))}
      />
    </>
  );
}
