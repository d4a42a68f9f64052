// What each button of the export dialog saves.
import { flushSync } from 'react-dom';
import { cipherTitle } from '../../../ciphers/cipher';
import { designTitle } from '../../../designs/design';
import { signalNamed } from '../../../engine/signals';
import type { Watch } from '../../../engine/work';
import { WorkerClient } from '../../../engine/worker/workerClient';
import { fetchText } from '../../../lib/site/loading';
import { download } from '../../../ui/download';
import { downloadPicture, type PictureFormat } from '../../../ui/picture';
import { modeDiagramOf } from '../../simulate/panes/ModeStrip';
import type { Session, Snapshot } from '../../simulate/session';
import { useSimulate } from '../../simulate/store';
import { showsXor } from '../../simulate/waves/chosenLanes';
import { checkSize } from '../traces/limits';
import type { TraceRequest } from '../traces/trace';
import type { Exporter, Order } from './worker';

/** A browser holds the whole file before it saves it. */
export const mostBytes = 200e6;

const endings = { vcd: 'vcd', csv: 'csv', wavedrom: 'wavedrom.json' };

/** Resolves to the name of the file. */
export type Saver = (watch: Watch) => Promise<string>;

async function saveFromWorker(
  name: string,
  order: Order,
  { signal, onProgress }: Watch,
): Promise<string> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const client = new WorkerClient<Exporter>(worker);
  const end = (): void => client.end('The export was cancelled.');
  signal?.addEventListener('abort', end);
  try {
    await client.guard(client.remote.start(order));
    for (;;) {
      const answer = await client.guard<number | Blob>(client.remote.advance());
      if (typeof answer === 'number') onProgress?.(answer);
      else {
        download(name, answer, 'application/octet-stream');
        return name;
      }
    }
  } finally {
    end();
  }
}

const inputsOf = ({ design, message }: Session): Pick<Order, 'siteUrl' | 'design' | 'message'> => ({
  siteUrl: document.baseURI,
  design,
  message,
});

/** As the waveforms show it: of one run, or the XOR of two. */
export async function saveTrace(
  session: Session,
  request: TraceRequest,
  watch: Watch,
): Promise<string> {
  const { format, from, to } = request;
  const { signals, samplesPerCycle } = session.run.facts;
  const chosen = request.signals.map((name) => signalNamed(signals, name));
  checkSize(format, chosen, (to - from) * samplesPerCycle, mostBytes);
  const state = useSimulate.getState();
  const second = showsXor(session, state) ? state.reading.second : undefined;
  return saveFromWorker(
    `${session.design.id}${second ? '-xor' : ''}.${endings[format]}`,
    { ...inputsOf(session), kind: 'trace', request, mostBytes, second },
    watch,
  );
}

export const saveVectors = (session: Session, watch: Watch): Promise<string> =>
  saveFromWorker(
    `${session.design.id}-vectors.zip`,
    { ...inputsOf(session), kind: 'vectors' },
    watch,
  );

export async function saveBundle(session: Session, watch: Watch): Promise<string> {
  const { design } = session;
  const hardware = await (await import('../rtl/hardware')).loadHardware(design, fetchText);
  return saveFromWorker(
    `${design.id}.zip`,
    { ...inputsOf(session), kind: 'bundle', hardware },
    watch,
  );
}

export async function saveDiagram(snapshot: Snapshot, format: PictureFormat): Promise<string> {
  const { session, moment, unit } = snapshot;
  const { design, run } = session;
  if (design.programmable) flushSync(() => useSimulate.setState({ side: 'processor' }));
  const svg = document.querySelector<SVGSVGElement>('[aria-label=Diagram] svg[role=group]');
  if (!svg) throw new Error('The diagram is not on screen.');
  const cycle = moment.frame.sample / run.facts.samplesPerCycle;
  const name = `${design.id}-cycle${cycle}`;
  await downloadPicture(name, svg, format, [
    `${cipherTitle(design.cipher)}, ${designTitle(design)}. Cycle ${cycle}, simulated in RoundScope.`,
    session.viewOf(unit).narrate(moment),
    modeDiagramOf(snapshot)?.title ?? '',
  ]);
  return `${name}.${format}`;
}
