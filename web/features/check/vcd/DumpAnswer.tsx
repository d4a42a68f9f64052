import { proxy } from 'comlink';
import { type ReactNode, useEffect, useState } from 'react';
import { type Cipher, cipherTitle } from '../../../ciphers/cipher';
import { WorkerClient } from '../../../engine/worker/workerClient';
import type { Loaded } from '../../../lib/site/loading';
import { Failure } from '../../../ui/controls/Failure';
import { Progress } from '../../../ui/waves/Progress';
import { type Actions, Findings } from '../Findings';
import { headlineWithCipher } from '../verdict';
import styles from './dump.module.css';
import { DumpWaveforms } from './DumpWaveforms';
import type { DumpReport } from './report';
import type { DumpChecker, PageKey } from './worker';

/** The user can cancel, so this only ends a worker that has died without a word. */
const limitMs = 600_000;

/** So that the dialog, opened again, need not read a file again. */
const reports = new WeakMap<Blob, DumpReport>();

interface Props extends Pick<Actions, 'switchTo'> {
  file: Blob;
  /** It counts as it is when the file is given. */
  pageKey: PageKey;
  onCancel: () => void;
}

export default function DumpAnswer({
  file,
  pageKey: current,
  switchTo,
  onCancel,
}: Props): ReactNode {
  const [pageKey, setPageKey] = useState(current);
  const [attempt, setAttempt] = useState(0);
  const [fraction, setFraction] = useState(0);
  const [loaded, setLoaded] = useState<Loaded<DumpReport> & { of?: Blob }>({});
  const [value, error] = [reports.get(file), loaded.of === file && loaded.error];

  useEffect(() => {
    if (reports.has(file)) return;
    let wanted = true;
    const client = new WorkerClient<DumpChecker>(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    );
    const end = (): void => client.end('The check was closed.');
    client
      .guard(client.remote.check(file, pageKey, proxy(setFraction)), limitMs)
      .then(
        (report) => {
          reports.set(file, report);
          setLoaded({ value: report });
        },
        ({ message }: Error) => wanted && setLoaded({ error: message, of: file }),
      )
      // Its memory goes with it.
      .finally(() => {
        // What the user said was of this file alone.
        if (wanted && pageKey.sworn) setPageKey({ ...pageKey, sworn: undefined });
        end();
        setFraction(0);
      });
    return () => {
      wanted = false;
      end();
    };
  }, [file, pageKey, attempt]);

  if (error) {
    const retry = (): void => {
      setLoaded({});
      setAttempt(attempt + 1);
    };
    return <Failure title="The dump could not be checked" message={error} onRetry={retry} />;
  }
  if (!value) {
    const label = fraction < 1 ? 'Reading the dump' : 'Following the cipher through it';
    return <Progress label={label} fraction={0.8 * fraction} onAction={onCancel} />;
  }
  function swear(sworn: Cipher): void {
    reports.delete(file);
    setPageKey({ ...current, sworn });
  }
  const open = value.run && switchTo?.(value.cipher, value.run);
  return (
    <>
      <Findings verdict={{ ...value, headline: headlineWithCipher(value) }}>
        {value.waves && (
          <DumpWaveforms key={value.headline} waves={value.waves} cipher={value.cipher} />
        )}
      </Findings>
      {value.guessed && (
        <div className={styles.choices} role="group" aria-label="It is meant to be">
          It is meant to be
          {(value.suits?.length ? value.suits : [current.cipher]).map((cipher) => (
            <button key={cipherTitle(cipher)} onClick={() => swear(cipher)}>
              {cipherTitle(cipher)}
            </button>
          ))}
        </div>
      )}
      {open && (
        <p>
          <button onClick={open}>Switch to {cipherTitle(value.cipher)} with these inputs</button>
        </p>
      )}
    </>
  );
}
