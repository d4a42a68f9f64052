import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { blockAt } from '../../../ciphers/message';
import { Provenance } from '../../../ui/Provenance';
import { spell } from '../form';
import type { Session } from '../session';
import { useSimulate } from '../store';
import styles from './panes.module.css';

export function Agreement({
  holds,
  title,
  children,
}: {
  holds: boolean;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.agreement} data-holds={holds} title={title}>
      {holds ? <Check /> : <X />}
      {holds ? 'matches' : 'differs from'} {children}
    </span>
  );
}

/** What the designers published for this block, if it is their vector. */
function publishedOutput({ design, message }: Session, block: number): bigint | undefined {
  const { vector } = design.cipher;
  const { key, value } = blockAt(message, design.cipher, block);
  if (!vector || message.mode !== 'ecb' || key !== vector.key) return undefined;
  const [input, output] = message.decrypt
    ? [vector.ciphertext, vector.plaintext]
    : [vector.plaintext, vector.ciphertext];
  return value === input ? output : undefined;
}

/** The result of the block in focus with its checks, and the design's cycle counts. */
export function Verdict(): ReactNode {
  const session = useSimulate((state) => state.snapshot?.session);
  const result = useSimulate((state) => state.snapshot?.results[0]);
  if (!session || !result) return null;
  const { design, message, counts, run } = session;
  const { block, output, expected } = result;
  const published = publishedOutput(session, block);
  const figures = [
    [
      'Latency',
      counts.latency,
      'From the first word of a block going in to the last word of its result',
    ],
    [
      'Per block',
      counts.perBlock,
      'Mean spacing of results in a long stream of independent blocks',
    ],
    [
      'Key set-up',
      counts.keySetup,
      'What a change of key adds, with any wait for blocks in flight',
    ],
  ] as const;

  return (
    <section className={styles.verdict} aria-label="Result">
      <p>
        <span className="muted">{run.facts.blocks > 1 ? `Result ${block + 1}` : 'Result'}</span>
        <output className={styles.result} data-testid="result" aria-live="off">
          {spell(output, design.cipher, 'block', message.order)}
        </output>
      </p>
      <p className="small">
        <Agreement holds={output === expected}>the model</Agreement>
        {published !== undefined && (
          <Agreement holds={output === published} title={design.cipher.vector?.source}>
            the designers’ vector
          </Agreement>
        )}
      </p>
      <p className="small" data-testid="cycles">
        {figures.map(([name, cycles, meaning]) => (
          <span key={name} title={meaning}>
            <span className="muted">{name}</span> {cycles.toLocaleString('en')}
          </span>
        ))}
        <span className="muted">cycles</span>
        <Provenance
          origin="simulated"
          detail="Counted in the simulation of this core, here and now"
        />
      </p>
    </section>
  );
}
