import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { designName } from '../../../designs/design';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { useWhenReady } from '../../../ui/address/useWhenReady';
import { download } from '../../../ui/download';
import { pageCrew } from '../crew/pageCrew';
import layout from '../sheet/layout.module.css';
import { withTyped } from '../sheet/withTyped';
import { type CaptureSettings, captureFiles, totalBytes } from './capture';
import styles from './capture.module.css';
import { sizeInWords } from './sizeInWords';
import { useErrand } from './useErrand';
import { zippedCapture } from './zipped';

const mostBytes = 250e6;

interface Props extends CaptureSettings {
  id: string;
  /** Of a trace. */
  cycles: number;
  /** False while the number of traces is still being worked out. */
  isReady?: boolean;
}

/**
 * Saves the files of `roundscope capture`. The traces are made again from the seed, since none is kept.
 * Keep it on the page while an experiment starts again, or a save would end with it.
 */
export function SaveTraces({
  id,
  setup,
  traces: wanted,
  cycles,
  isReady = true,
}: Props): ReactNode {
  const errand = useErrand();
  const design = designById(id);
  const sizeOf = (traces: number): number =>
    totalBytes(captureFiles(design, { setup, traces }, cycles));
  const fitting = mostBytes / (sizeOf(2) - sizeOf(1));
  const step = 10 ** Math.max(0, Math.floor(Math.log10(fitting)) - 1);
  const traces = wanted <= fitting ? wanted : Math.floor(fitting / step) * step;
  const isCut = traces < wanted;

  function save(): void {
    errand.start(zippedCapture(pageCrew, design, { setup, traces }), (zip) =>
      download(`${designName(design)}-traces.zip`, zip, 'application/zip'),
    );
  }
  // A setting that takes effect with the click reaches the props only in the next render.
  const saveAfterChange = useWhenReady(isReady, save);

  return (
    <div className={layout.row}>
      {errand.done === undefined ? (
        <button {...withTyped((changed) => (changed ? saveAfterChange() : save()))}>
          <Download />
          Save {isCut && 'the first '}
          {count(traces, 'trace')}
        </button>
      ) : (
        <button onClick={errand.cancel}>Cancel saving ({Math.floor(100 * errand.done)} %)</button>
      )}
      <p className={styles.aside}>
        NumPy files in a ZIP of {sizeInWords(sizeOf(traces))}.
        {isCut && (
          <>
            {' '}
            The page saves up to {sizeInWords(mostBytes)}; <code>roundscope capture</code> saves
            more.
          </>
        )}
      </p>
      {errand.error && <p role="alert">{errand.error}</p>}
    </div>
  );
}
