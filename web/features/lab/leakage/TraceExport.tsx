import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { designName } from '../../../designs/design';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { downloadCsv } from '../../../ui/downloadCsv';
import { tracesCsv } from '../csv';
import { inSteps } from '../crew/inSteps';
import { pageCrew } from '../crew/pageCrew';
import layout from '../sheet/layout.module.css';
import { withTyped } from '../sheet/withTyped';
import { viewNow } from '../useView';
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
  const mostTraces = Math.floor(mostValues / cycles / 100) * 100;
  const traces = Math.min(view.traces, mostTraces);
  const [state, setState] = useState<{ done?: number; error?: string; stop?: AbortController }>({});

  async function save(): Promise<void> {
    const stop = new AbortController();
    const { noise, seed, traces: asked } = viewNow(readLeakage);
    const settings = { traces: Math.min(asked, mostTraces), noise, seed };
    setState({ done: 0, stop });
    try {
      for await (const { done, result } of inSteps('rawTraces')(
        pageCrew,
        designById(id),
        settings,
      )) {
        if (stop.signal.aborted) return;
        setState(result ? {} : { done, stop });
        if (result)
          downloadCsv(
            `${designName(designById(id))}-traces.csv`,
            tracesCsv(designById(id).cipher, result),
          );
      }
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  }

  function cancel(): void {
    state.stop?.abort();
    setState({});
  }

  return (
    <div className={layout.row}>
      <button {...withTyped(state.stop ? cancel : save)}>
        <Download />
        {state.stop
          ? `Cancel saving (${Math.floor(100 * (state.done ?? 0))} %)`
          : `Save ${traces < view.traces ? 'the first ' : ''}${count(traces, 'trace')}`}
      </button>
      {state.error && <p role="alert">{state.error}</p>}
    </div>
  );
}
