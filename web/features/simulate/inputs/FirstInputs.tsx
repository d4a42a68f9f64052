import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { onDemand } from '../../../ui/onDemand';
import { withBlock } from '../form';
import { edit, useSimulate } from '../store';
import { HexField } from './HexField';

const NonceField = onDemand(() => import('../bytes/NonceField'));

/** The fields of the key, and of the first block or the message's nonce. */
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
      {form.bytes ? (
        <NonceField bytes={form.bytes} />
      ) : (
        <HexField
          {...field}
          label={cipher.aead ? blockLabel.replace('Block', 'Nonce') : blockLabel}
          kind="block"
          text={first.text}
          onChange={(text) => edit(withBlock(form, 0, { text }))}
        />
      )}
    </>
  );
}
