import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { designName } from '../../../designs/design';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { downloadCsv } from '../../../ui/downloadCsv';
import { seededKey } from '../bench/seededKey';
import { SaveTraces } from '../capture/SaveTraces';
import { useErrand } from '../capture/useErrand';
import { pageCrew } from '../crew/pageCrew';
import { tracesCsv } from '../csv';
import layout from '../sheet/layout.module.css';
import { withTyped } from '../sheet/withTyped';
import { viewNow } from '../useView';
import { rawTraces } from './study';
import { type LeakageView, readLeakage } from './view';

/** About 6 MB of text. */
const mostValues = 1_000_000;

interface Props {
  id: string;
  view: LeakageView;
  cycles: number;
}

/** Saves the traces themselves. They are made again from the seed, since none is kept. */
export function TraceExport({ id, view, cycles }: Props): ReactNode {
  const design = designById(id);
  const errand = useErrand();
  const mostRows = Math.floor(mostValues / cycles / 100) * 100;
  const rows = Math.min(view.traces, mostRows);
  const { noise, seed, traces } = view;

  function save(): void {
    const now = viewNow(readLeakage);
    const settings = { traces: Math.min(now.traces, mostRows), noise: now.noise, seed: now.seed };
    errand.start(rawTraces(pageCrew, design, settings), (result) =>
      downloadCsv(`${designName(design)}-traces.csv`, tracesCsv(design.cipher, result)),
    );
  }

  return (
    <div className={layout.stack}>
      <SaveTraces
        {...{ id, traces, cycles }}
        setup={{ key: seededKey(design, seed), seed, noise, mostCycles: cycles }}
      />
      <div className={layout.row}>
        <button {...withTyped(errand.done === undefined ? save : errand.cancel)}>
          <Download />
          {errand.done === undefined
            ? `Save ${rows < traces ? 'the first ' : ''}${count(rows, 'trace')} as CSV`
            : `Cancel saving (${Math.floor(100 * errand.done)} %)`}
        </button>
        {errand.error && <p role="alert">{errand.error}</p>}
      </div>
    </div>
  );
}
