import { type CSSProperties, type ReactNode, useId } from 'react';
import { type ByteOrder, type Cipher, type Kind, wordOf } from '../../../ciphers/cipher';
import { toHex } from '../../../lib/bits';
import { PastedInput } from '../../../ui/controls/PastedInput';
import { readValue, spell } from '../form';
import styles from './inputs.module.css';

interface Props {
  label: string;
  /** For screen readers, where the visible label is not enough. */
  name?: string;
  kind: Kind;
  text: string;
  cipher: Cipher;
  order: ByteOrder;
  onChange: (text: string) => void;
}

/** A key or block as typed. Below it stands what was understood, word by word, or what is wrong. */
export function HexField({ label, name, kind, text, cipher, order, onChange }: Props): ReactNode {
  const id = useId();
  const reading = readValue(text, cipher, kind, order);
  const words = kind === 'key' ? cipher.keyWords : cipher.blockWords;
  const style = {
    '--length': spell(0n, cipher, kind, order).length,
    '--words': words.length,
  } as CSSProperties;

  return (
    <div className={styles.field} data-role={kind === 'key' ? 'key' : 'data'} style={style}>
      <label htmlFor={id}>{label}</label>
      <PastedInput
        id={id}
        value={text}
        aria-label={name}
        aria-invalid={!reading.ok}
        aria-describedby={`${id}-reading`}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-reading`} className={reading.ok ? styles.understood : styles.problem}>
        {reading.ok ? (
          <>
            {words.map((word) => (
              <span key={word.name} className="mono">
                <b>{word.name}</b> {toHex(wordOf(reading.value, word), word.bits)}{' '}
              </span>
            ))}
            {reading.note && <br />}
            {reading.note}{' '}
          </>
        ) : (
          <>
            It {reading.problem}.{' '}
            {reading.padded && (
              <button className="link" onClick={() => onChange(reading.padded ?? text)}>
                Put zeros in front
              </button>
            )}
          </>
        )}
        {reading.choices?.map(({ label, digits }) => (
          <button
            key={label}
            className="link"
            onClick={() => onChange(spell(BigInt(`0x${digits}`), cipher, kind, 'paper'))}
          >
            {label}
          </button>
        ))}
      </p>
    </div>
  );
}
