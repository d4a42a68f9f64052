import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Message } from '../../../ciphers/message';
import { isOwn } from '../../../engine/signals';
import type { Watch } from '../../../engine/work';
import { count } from '../../../lib/text';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import { TryAgain } from '../../../ui/controls/TryAgain';
import type { PictureFormat } from '../../../ui/picture';
import { type TraceFormat, xorNote } from '../traces/format';
import styles from './exports.module.css';
import { mostBytes, saveBundle, type Saver, saveTrace, saveVectors, type Subject } from './files';
import { type Saving, useSaving } from './useSaving';

const traceFormats: Record<TraceFormat, string> = { vcd: 'VCD', csv: 'CSV', wavedrom: 'WaveDrom' };
const pictureFormats: PictureFormat[] = ['svg', 'png'];

function Status({ saving }: { saving: Saving }): ReactNode {
  return (
    <footer className={styles.status}>
      <p role="status" data-failed={saving.state === 'failed'}>
        {saving.state === 'idle' && saving.note}
        {saving.state === 'working' && 'Working…'}
        {saving.state === 'failed' && `Not saved. ${saving.message}`}
      </p>
      {saving.state === 'working' && (
        <>
          <progress value={saving.done} aria-label="Progress of the export" />
          <button onClick={saving.cancel}>Cancel</button>
        </>
      )}
      {saving.state === 'failed' && <TryAgain message={saving.message} onRetry={saving.retry} />}
    </footer>
  );
}

/** A run, and what the screen shows of it. */
export interface Shown extends Subject {
  /** Those in the waveforms, and the cycles in view: `from` up to, but not including, `to`. */
  signals: () => string[];
  cycles: () => [from: number, to: number];
  /** Both resolve to what they saved, in words. */
  saveDiagram: (format: PictureFormat) => Promise<string>;
  saveWaves: (format: PictureFormat, watch: Watch) => Promise<string>;
}

function blocksText({ blocks }: Message): string {
  if (blocks[0]?.role) return `the ${blocks.length} calls that the mode makes of the cipher`;
  return blocks.length > 1 ? `your ${blocks.length} blocks` : 'your block';
}

function Exports({ shown }: { shown: Shown }): ReactNode {
  const { design, message, run } = shown;
  const [saving, start] = useSaving();
  const xor = shown.xorWith && <strong>{xorNote}</strong>;
  const [which, setWhich] = useState<'shown' | 'all'>('shown');
  const [when, setWhen] = useState<'run' | 'view'>('run');

  const signals =
    which === 'all'
      ? [...run.facts.signals.values()].filter(isOwn).map(({ name }) => name)
      : shown.signals();
  const [from, to] = when === 'run' ? [0, run.facts.cycles] : shown.cycles();
  const { aead } = design.cipher;
  const blocks = aead ? 'your message' : blocksText(message);

  const button = (label: string, name: string, saver: Saver): ReactNode => (
    <button key={label} aria-label={name} onClick={() => start(saver)}>
      <Download />
      {label}
    </button>
  );
  const pictures = (
    what: string,
    save: (format: PictureFormat, watch: Watch) => Promise<string>,
  ): ReactNode =>
    pictureFormats.map((format) => {
      const label = format.toUpperCase();
      return button(label, `${what} as ${label}`, (watch) => save(format, watch));
    });
  const row = (title: string, text: ReactNode, buttons: ReactNode): ReactNode => (
    <section>
      <div>
        <h3>{title}</h3>
        {text}
      </div>
      <div className={styles.buttons}>{buttons}</div>
    </section>
  );

  return (
    <>
      <div className={styles.rows}>
        {row(
          'Trace',
          <>
            <div className={styles.choices}>
              <Choice
                label="Signals"
                value={which}
                options={[
                  { value: 'shown', label: 'In the waveforms' },
                  { value: 'all', label: 'All signals' },
                ]}
                onChange={setWhich}
              />
              <Choice
                label="Cycles"
                value={when}
                options={[
                  { value: 'run', label: 'Whole run' },
                  { value: 'view', label: 'In view' },
                ]}
                onChange={setWhen}
              />
            </div>
            <p>
              {count(signals.length, 'signal')}, cycles {from.toLocaleString('en')} to{' '}
              {(to - 1).toLocaleString('en')}. A file can have up to {mostBytes / 1e6} MB. {xor}
            </p>
          </>,
          (Object.keys(traceFormats) as TraceFormat[]).map((format) =>
            button(traceFormats[format], `Trace as ${traceFormats[format]}`, (watch) =>
              saveTrace(shown, { format, signals, from, to }, watch),
            ),
          ),
        )}
        {row(
          'Diagram',
          <p>As it is in this cycle, on white, with its caption.</p>,
          pictures('Diagram', shown.saveDiagram),
        )}
        {row(
          'Waveforms',
          <p>The signals and cycles in view. {xor}</p>,
          pictures('Waveforms', shown.saveWaves),
        )}
        {row(
          'Round vectors',
          <p>
            {run.facts.probes.length
              ? `The ${aead ? 'constant' : 'key'} and the state of each round`
              : 'Nothing in this core shows its rounds, so these are only the key, the input and the result'}{' '}
            of {blocks}, as files for <code>$readmemh</code>.
          </p>,
          button('ZIP', 'Round vectors as ZIP', (watch) => saveVectors(shown, watch)),
        )}
        {row(
          'RTL and test bench',
          design.built ? (
            <p>
              Your files, and a test bench that replays {blocks} and some more on the ports of{' '}
              <code>{design.top}</code>. It checks each result against the model, and prints PASS or
              FAIL.{run.facts.unended && ' A core that gives no result gets no bench.'}
            </p>
          ) : (
            <p>
              The SystemVerilog of <code>{design.id}</code>
              {aead ? ' with no shell' : ' behind safe ports'}, its data sheet, and a test bench
              that checks {blocks} and some more{aead && ', both ways and with wrong tags'}. It runs
              as it is under Icarus Verilog and Verilator, and prints PASS or FAIL.
            </p>
          ),
          button('ZIP', 'RTL and test bench as ZIP', (watch) => saveBundle(shown, watch)),
        )}
      </div>
      <Status saving={saving} />
    </>
  );
}

export function ExportDialog({
  shown,
  onClose,
}: {
  shown?: Shown;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Export" width="46rem" onClose={onClose}>
      {shown ? (
        <Exports shown={shown} />
      ) : (
        <p className={styles.status}>There is nothing to export until the inputs have run.</p>
      )}
    </Dialog>
  );
}
