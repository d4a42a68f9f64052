import type { ReactNode } from 'react';
import { HexField } from '../inputs/HexField';
import { edit, useSimulate } from '../store';
import { ByteField } from './ByteField';
import type { ByteForm } from './byteForm';

/** Takes the place of the block's field. CMAC has no nonce. */
export default function NonceField({ bytes }: { bytes: ByteForm }): ReactNode {
  const { cipher } = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  if (bytes.mode === 'cmac') return null;
  return bytes.mode === 'ctr' ? (
    <HexField
      label="Counter"
      kind="block"
      text={form.iv}
      cipher={cipher}
      order={form.order}
      onChange={(iv) => edit({ ...form, iv })}
    />
  ) : (
    <ByteField
      label="Nonce"
      size={cipher.aead ? cipher.blockBits / 8 : undefined}
      digits={cipher.blockBits / 4}
      value={{ typed: bytes.nonce }}
      onChange={({ typed }) => edit({ ...form, bytes: { ...bytes, nonce: typed } })}
    />
  );
}
