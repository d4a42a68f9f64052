import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyLink } from '../../../ui/copyLink';
import styles from './bytes.module.css';

/** An output in a list of them, with a button that copies it. */
export function Value({ name, text }: { name: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const label = `Copy the ${name.toLowerCase()}`;

  async function copy(): Promise<void> {
    if (await copyLink(text, `${label}:`)) setCopied(text);
    setTimeout(() => setCopied(undefined), 2000);
  }

  return (
    <div className={styles.value}>
      <span className="muted">{name}</span>
      <output aria-label={`${name} of the result`} aria-live="off" tabIndex={0} data-empty={!text}>
        {text || 'empty'}
      </output>
      {text && (
        <button className="icon quiet" aria-label={label} title={label} onClick={copy}>
          {copied === text ? <Check /> : <Copy />}
        </button>
      )}
    </div>
  );
}
