import type { ReactNode } from 'react';
import { stepsTitle } from '../../../ciphers/cipher';
import { blockAt } from '../../../ciphers/message';
import {
  cyclesOf,
  firstWrongRound,
  meanCycles,
  unendedNote,
} from '../../../engine/runs/programRun';
import type { BlockResult } from '../../../engine/runs/seeded';
import { Provenance } from '../../../ui/controls/Provenance';
import { onDemand } from '../../../ui/onDemand';
import { spell } from '../form';
import type { Session } from '../session';
import { jumpTo, useSimulate } from '../store';
import { Agreement } from './Agreement';
import styles from './panes.module.css';

const ByteVerdict = onDemand(() => import('../bytes/ByteVerdict'));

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

type Figure = [name: string, cycles: number | undefined, meaning: string];

function figuresOf({ counts, run }: Session, result: BlockResult): Figure[] {
  const latency = 'From the first word of a block going in to the last word of its result';
  if (!counts) {
    const mean = run.facts.blocks > 1 ? meanCycles(run.facts) : undefined;
    return [
      ['This block', cyclesOf(result), latency],
      ['Mean of all', mean, 'Over the blocks of this run, without the gaps between them'],
    ];
  }
  return [
    ['Latency', counts.latency, latency],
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
  ];
}

function Result({ session, result }: { session: Session; result: BlockResult }): ReactNode {
  const { design, message, run } = session;
  const { block, output, expected } = result;
  const published = publishedOutput(session, block);
  const spelt = (value: bigint): string => spell(value, design.cipher, 'block', message.order);
  return (
    <>
      <p>
        <span className={`muted ${styles.whose}`}>
          {run.facts.blocks > 1 ? `Result ${block + 1}` : 'Result'}
        </span>
        <output className={styles.result} data-testid="result" aria-live="off">
          {spelt(output)}
        </output>
      </p>
      {output !== expected && (
        <p className="muted">
          <span className={styles.whose}>Model</span>
          <span className={styles.result}>{spelt(expected)}</span>
        </p>
      )}
      <p className="small">
        <Agreement holds={output === expected}>the model</Agreement>
        {published !== undefined && (
          <Agreement holds={output === published} title={design.cipher.vector?.source}>
            the designers’ vector
          </Agreement>
        )}
      </p>
      <p className="small" data-testid="cycles">
        {figuresOf(session, result).map(
          ([name, cycles, meaning]) =>
            cycles !== undefined && (
              <span key={name} title={meaning}>
                <span className="muted">{name}</span> {cycles.toLocaleString('en')}
              </span>
            ),
        )}
        <span className="muted">cycles</span>
        <Provenance
          origin="simulated"
          detail="Counted in the simulation of this core, here and now"
        />
      </p>
    </>
  );
}

/** The result of the block in focus with its checks and cycle counts, and where it goes wrong. */
export function Verdict(): ReactNode {
  const session = useSimulate((state) => state.snapshot?.session);
  const result = useSimulate((state) => state.snapshot?.results[0]);
  const wrong = useSimulate((state) => firstWrongRound(state.snapshot?.rounds ?? []));
  if (!session) return null;
  const { unended } = session.run.facts;
  return (
    <section className={styles.verdict} aria-label="Result">
      {session.bytes ? (
        <ByteVerdict session={session} bytes={session.bytes} />
      ) : (
        result && <Result session={session} result={result} />
      )}
      {unended && (
        <p className={styles.fault}>
          {!result && 'No result. '}
          {unendedNote(unended, session.design)}
        </p>
      )}
      {wrong && (
        <p className="small">
          <button
            className="link"
            onClick={() => jumpTo(wrong.cycle * session.run.facts.samplesPerCycle)}
          >
            Go to the first difference: {stepsTitle(session.design.cipher, wrong.round)}
          </button>
        </p>
      )}
    </section>
  );
}
