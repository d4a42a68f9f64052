import type { ReactNode } from 'react';
import { modeTitles } from '../../../ciphers/bytes/byteMessage';
import { Choice } from '../../../ui/controls/Choice';
import shared from '../Compare.module.css';
import { shortMessage } from '../conditions/inForce';
import { AmountField } from '../controls/AmountField';
import { LengthFields } from '../controls/LengthFields';
import { Select } from '../controls/Select';
import type { Duty } from '../system/parts';
import { change, useView } from '../store';
import { messagesAmount } from '../view';
import { jobIds, type JobId, jobModes, jobOf, usualJob, type WorkMode } from '../workload/modes';
import { longest, type Workload } from '../workload/workload';
import styles from './choose.module.css';

const jobNames: Record<JobId, string> = {
  secret: 'Keep secret',
  authenticate: 'Authenticate',
  both: 'Both',
};

const directions = [
  { value: 'send', label: 'Send' },
  { value: 'receive', label: 'Receive' },
  { value: 'both', label: 'Both ways' },
] as const;

const modeNotes: Record<WorkMode, string> = {
  ctr: 'Block ciphers run CTR, which needs no core that decrypts, and does not notice a changed message. Ascon runs its own mode.',
  cmac: 'Block ciphers run CMAC, which needs no core that decrypts. Ascon runs its own mode.',
  'ctr-cmac':
    'Block ciphers run CTR + CMAC, which needs no core that decrypts. Ascon runs its own mode.',
  ecb: 'ECB shows which blocks are equal. To receive, it needs a core that decrypts.',
  cbc: 'CBC takes one block at a time. To receive, it needs a core that decrypts.',
};

interface Props {
  duty: Duty;
  workload?: Workload;
}

/** No row comes, goes or grows, so a click always lands where it was aimed. */
export function JobPanel({ duty: { mode, sends, receives }, workload }: Props): ReactNode {
  const { filters } = useView();
  const shown = workload ?? { ...shortMessage, messages: undefined };
  const job = jobOf(mode);

  function setLength(changes: Partial<Workload>, control?: string): void {
    const { length, unit } = { ...shown, ...changes };
    change({ mode, message: { length: Math.min(length, longest[unit]), unit } }, control);
  }

  function setMessages(messages?: number): void {
    const { length, unit } = shown;
    if (messages)
      change({ mode, messages, message: { length, unit }, perKey: undefined }, 'messages');
  }

  return (
    <section className={`${shared.panel} ${styles.form}`} aria-label="Job">
      <header>
        <h2>Job</h2>
        <Choice
          label="Job"
          value={job}
          options={jobIds.map((value) => ({ value, label: jobNames[value] }))}
          onChange={(chosen) => chosen && change({ mode: jobModes[chosen] })}
        />
      </header>
      <div className={styles.line}>
        <LengthFields workload={workload} unit={shown.unit} onChange={setLength} />
      </div>
      <AmountField
        label="Messages for each key"
        size={13}
        placeholder={workload ? undefined : 'one'}
        amount={messagesAmount}
        value={shown.messages}
        onChange={setMessages}
      />
      <div className={styles.line}>
        <span className="muted" aria-hidden>
          Directions
        </span>
        <Choice
          label="Directions"
          value={sends && receives ? 'both' : sends ? 'send' : 'receive'}
          options={[...directions]}
          onChange={(way) =>
            change({
              decrypt: way === 'receive',
              filters: { ...filters, direction: way === 'both' ? ['both'] : [] },
            })
          }
        />
      </div>
      <Select
        label="Mode"
        value={job ? 'job' : mode}
        options={[
          { value: 'job', label: 'To suit the job' },
          ...(['ecb', 'cbc'] as const).map((value) => ({
            value,
            label: `It must be ${modeTitles[value]}`,
          })),
        ]}
        onChange={(chosen) => change({ mode: chosen === 'job' ? jobModes[usualJob] : chosen })}
      />
      <div className={`small muted ${styles.notes}`}>
        {Object.entries(modeNotes).map(([each, note]) => (
          <p key={each} data-shown={each === mode}>
            {note}
          </p>
        ))}
      </div>
    </section>
  );
}
