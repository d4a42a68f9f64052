import type { ReactNode } from 'react';
import { hasAd, hasTag, modeProblem, modeTitles } from '../../../ciphers/bytes/byteMessage';
import { Choice } from '../../../ui/controls/Choice';
import { type Form, stallChoices } from '../form';
import { edit, useSimulate } from '../store';
import { ByteField } from './ByteField';
import { type ByteForm, type MessageMode, messageModes } from './byteForm';
import styles from './bytes.module.css';
import { turned, withFlippedTag } from './changes';
import { takesCiphertext } from './reading';

/** A ciphertext and a tag mean nothing in another mode, so that starts from the plaintext again. */
function chooseMode(bytes: ByteForm, mode: MessageMode): void {
  const { form, design, session } = useSimulate.getState();
  const plain = form.decrypt && session ? turned(form, bytes, design.cipher, session.bytes) : form;
  edit({ ...plain, bytes: { ...(plain.bytes ?? bytes), mode } });
}

/** The inputs of a message of bytes, apart from the key and the nonce. */
export default function MessageBar({ bytes }: { bytes: ByteForm }): ReactNode {
  const { cipher, ports } = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  const { mode } = bytes;
  const change = (update: Partial<ByteForm>): void =>
    edit({ ...form, bytes: { ...bytes, ...update } });
  const isCiphertext = takesCiphertext({ mode, decrypt: form.decrypt });
  const flipped = withFlippedTag(bytes);
  const offered = messageModes.filter((each) => (each === 'aead') === Boolean(cipher.aead));

  return (
    <section className={styles.bar} aria-label="Message of bytes">
      {(offered.length > 1 || !offered.includes(mode)) && (
        <Choice
          label="Mode"
          value={mode}
          options={offered.map((value) => ({
            value,
            label: modeTitles[value],
            unavailable: modeProblem(cipher, value),
          }))}
          onChange={(chosen) => chooseMode(bytes, chosen)}
        />
      )}
      {hasAd(mode) && (
        <ByteField
          switchable
          label="Associated data"
          value={bytes.ad}
          onChange={(ad) => change({ ad })}
        />
      )}
      <ByteField
        grows
        label={isCiphertext ? 'Ciphertext' : 'Message'}
        switchable={!isCiphertext || bytes.text.isText}
        value={bytes.text}
        onChange={(text) => change({ text })}
      />
      {form.decrypt && hasTag(mode) && (
        <ByteField
          label="Tag"
          size={cipher.blockBits / 8}
          digits={cipher.blockBits / 4}
          value={{ typed: bytes.tag }}
          onChange={({ typed }) => change({ tag: typed })}
        >
          {flipped && (
            <button className="link" onClick={() => change(flipped)}>
              Flip its last bit
            </button>
          )}
        </ByteField>
      )}
      {ports.stalls && (
        <select
          aria-label="Stalls"
          title="How often the sender pauses, and the receiver is not ready"
          value={form.stalls}
          onChange={(event) => edit({ ...form, stalls: event.target.value as Form['stalls'] })}
        >
          {stallChoices.map((value) => (
            <option key={value} value={value}>
              {value === '0' ? 'No stalls' : `${value} % stalls`}
            </option>
          ))}
        </select>
      )}
    </section>
  );
}
