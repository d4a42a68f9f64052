import { CircleCheck, CircleX, Info } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { toHex } from '../../../lib/bits';
import findings from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { termsOf } from '../terms';
import styles from './challenge.module.css';
import type { Challenge } from './format';
import { judgeKey } from './judgeKey';
import { KeyField } from './KeyField';

const icons = { right: <CircleCheck />, wrong: <CircleX />, close: <Info />, unreadable: <Info /> };

export function Answer({ challenge: { cipher, known } }: { challenge: Challenge }): ReactNode {
  const [text, setText] = useState('');
  const id = useId();
  const { input, output } = termsOf(cipher);
  const judgement = useMemo(
    () => (text.trim() ? judgeKey(text, cipher, known) : undefined),
    [text, cipher, known],
  );
  return (
    <section className={`${layout.panel} ${styles.answer}`} aria-label="Your answer">
      <KeyField
        label="Your key"
        value={text}
        placeholder={`${cipher.keyBits / 4} hex digits`}
        aria-describedby={id}
        onChange={setText}
      />
      <dl className={findings.values}>
        <dt>Known {input}</dt>
        <dd className="mono">{toHex(known.plaintext, cipher.blockBits)}</dd>
        <dt>Its {output}</dt>
        <dd className="mono">{toHex(known.ciphertext, cipher.blockBits)}</dd>
      </dl>
      <p id={id} role="status" className={styles.verdict} data-verdict={judgement?.verdict}>
        {judgement && icons[judgement.verdict]}
        {judgement?.text}
      </p>
    </section>
  );
}
