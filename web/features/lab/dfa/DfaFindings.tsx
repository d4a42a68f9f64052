import { Check, ChevronLeft, ChevronRight, Minus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { clamp } from '../../../lib/maths';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import findingStyles from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import type { Shot } from './campaign';
import { Candidates } from './Candidates';
import { CandidatesPlot } from './CandidatesPlot';
import styles from './dfa.module.css';
import type { Analysis, Evidence } from './evidence';
import { FaultStep } from './FaultStep';

interface Props {
  evidence: Evidence;
  analysis: Analysis;
  running?: boolean;
  /** Where each fault was, if that is known. */
  shots?: Shot[];
  /** Why there is no key. */
  obstacle?: string;
  /** The fault that is shown, from 1, if the caller keeps it. */
  cursor?: { fault?: number; onChange: (fault: number) => void };
  /** A note under the plot. */
  children?: ReactNode;
}

function Verdict({ evidence, analysis, running, obstacle }: Props): ReactNode {
  const { key, findings } = analysis;
  const { keyBits } = evidence.cipher;
  const faults = count(findings.length, 'fault');
  const misleading = findings.filter(({ use }) => use === 'misleading').length;
  const bitsLeft = findings.at(-1)?.bitsLeft ?? keyBits;
  return (
    <div className={findingStyles.verdict} data-good={key !== undefined}>
      <h3>
        {key === undefined ? <Minus /> : <Check />}
        {key === undefined
          ? `No key ${running ? 'yet ' : ''}after ${faults}`
          : `The whole key after ${faults}`}
        <Provenance origin="simulated" />
      </h3>
      {key === undefined ? (
        <p>
          {bitsLeft > 0 && (
            <>
              {bitsLeft === keyBits && 'All '}
              <Candidates bits={bitsLeft} /> keys are left.{' '}
            </>
          )}
          {obstacle}
        </p>
      ) : (
        <p>
          <code className={styles.key}>{toHex(key, keyBits)}</code> encrypts the known plaintext to
          its ciphertext.
          {misleading > 0 &&
            ` The analysis had to outvote ${count(misleading, 'fault')} that only looked usable.`}
        </p>
      )}
    </div>
  );
}

/** The key, how the candidates shrank, and each fault in turn. */
export function DfaFindings(props: Props): ReactNode {
  const { evidence, analysis, shots, cursor, children } = props;
  const [own, setOwn] = useState<number>();
  const { fault, onChange } = cursor ?? { fault: own, onChange: setOwn };
  const { findings } = analysis;
  const last = findings.length;
  const shown = clamp(fault ?? last, 1, last);
  const step = (by: number): void => onChange(clamp(shown + by, 1, last));

  return (
    <div className={`${layout.columns} ${findingStyles.halves}`}>
      <section className={`${layout.panel} ${layout.stack}`} aria-label="Candidate keys">
        <Verdict {...props} />
        {last > 0 && (
          <CandidatesPlot
            keyBits={evidence.cipher.keyBits}
            findings={findings}
            shown={shown}
            onPick={onChange}
          />
        )}
        {children && <p className={styles.note}>{children}</p>}
      </section>
      {last > 0 && (
        <section className={`${layout.panel} ${layout.stack}`} aria-label="One fault">
          <div className={styles.stepper}>
            <h3>
              Fault {shown.toLocaleString('en')} of {last.toLocaleString('en')}
            </h3>
            <input
              type="range"
              aria-label="Fault"
              min={1}
              max={last}
              value={shown}
              onChange={(event) => onChange(event.target.valueAsNumber)}
            />
            <button
              className="icon"
              aria-label="Previous fault"
              aria-disabled={shown === 1}
              onClick={() => step(-1)}
            >
              <ChevronLeft />
            </button>
            <button
              className="icon"
              aria-label="Next fault"
              aria-disabled={shown === last}
              onClick={() => step(1)}
            >
              <ChevronRight />
            </button>
          </div>
          <FaultStep
            cipher={evidence.cipher}
            pair={at(evidence.faults, shown - 1)}
            shot={shots?.[shown - 1]}
            finding={at(findings, shown - 1)}
            before={findings[shown - 2]}
          />
          <p className={styles.note}>A dot is a bit that is still open. New bits are marked.</p>
        </section>
      )}
    </div>
  );
}
