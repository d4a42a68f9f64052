// What each button of the export dialog saves.
import type { Message } from '../../../ciphers/message';
import { designName, type Design } from '../../../designs/design';
import { signalNamed } from '../../../engine/signals';
import type { Watch } from '../../../engine/work';
import type { RemoteRun } from '../../../engine/worker/remoteRun';
import { WorkerClient } from '../../../engine/worker/workerClient';
import { fetchText } from '../../../lib/site/loading';
import { doubtAbout } from '../../../results/built';
import { download } from '../../../ui/download';
import { checkSize } from '../traces/limits';
import type { TraceRequest } from '../traces/trace';
import type { Exporter, Order } from './worker';

/** A browser holds the whole file before it saves it. */
export const mostBytes = 200e6;

const endings = { vcd: 'vcd', csv: 'csv', wavedrom: 'wavedrom.json' };

/** The run to export. */
export interface Subject {
  design: Design;
  message: Message;
  run: RemoteRun;
  /** Traces hold the XOR with a run of this input, if there is one. */
  xorWith?: Message;
}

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

const inputsOf = ({ design, message }: Subject): Pick<Order, 'siteUrl' | 'design' | 'message'> => ({
  siteUrl: document.baseURI,
  design,
  message,
});

/** As the waveforms show it: of one run, or the XOR of two. */
export async function saveTrace(
  subject: Subject,
  request: TraceRequest,
  watch: Watch,
): Promise<string> {
  const { format, from, to } = request;
  const { signals, samplesPerCycle } = subject.run.facts;
  const chosen = request.signals.map((name) => signalNamed(signals, name));
  checkSize(format, chosen, (to - from) * samplesPerCycle, mostBytes);
  const second = subject.xorWith;
  return saveFromWorker(
    `${designName(subject.design)}${second ? '-xor' : ''}.${endings[format]}`,
    { ...inputsOf(subject), kind: 'trace', request, mostBytes, second },
    watch,
  );
}

export const saveVectors = (subject: Subject, watch: Watch): Promise<string> =>
  saveFromWorker(
    `${designName(subject.design)}-vectors.zip`,
    { ...inputsOf(subject), kind: 'vectors' },
    watch,
  );

export async function saveBundle(subject: Subject, watch: Watch): Promise<string> {
  const { design } = subject;
  if (design.built)
    return saveFromWorker(
      `${designName(design)}.zip`,
      { ...inputsOf(subject), kind: 'built', doubt: doubtAbout(design) },
      watch,
    );
  const hardware = await (await import('../rtl/hardware')).loadHardware(design, fetchText);
  return saveFromWorker(
    `${design.id}.zip`,
    { ...inputsOf(subject), kind: 'bundle', hardware },
    watch,
  );
}
