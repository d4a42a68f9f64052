// Yosys for the page, which downloads and compiles it once for all its threads.
import { damaged, missingCode, noAnswer } from '../../lib/site/download';
import { canRunYosys } from './binary';
import { queuedYosys, type Thread } from './queue';
import { shippedYosys } from './shipped';
import type { Yosys } from './yosys';

const tooOld =
  'This browser is too old to run Yosys, which reads your Verilog. Use Chrome or Edge 137, Firefox 131, Safari 18.4, or a later one.';

/** A slow download may take as long as it likes, but not a silent one. */
const silenceMs = 20_000;

const watchers = new Set<(share: number) => void>();

async function download(cache: RequestCache): Promise<ArrayBuffer> {
  const { path, bytes } = shippedYosys();
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), silenceMs);
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), silenceMs);
      done += piece.length;
      watchers.forEach((watcher) => watcher(Math.min(1, done / bytes)));
      next.enqueue(piece);
    },
  });
  const unreachable = (): never => {
    throw new Error(`Yosys could not be loaded: ${noAnswer}.`);
  };
  try {
    const { ok, body } = await fetch(path, { cache, signal: stop.signal }).catch(unreachable);
    if (!ok || !body) throw new Error(`Yosys could not be loaded: ${damaged}.`);
    return await new Response(body.pipeThrough(counter)).arrayBuffer().catch(unreachable);
  } finally {
    clearTimeout(timer);
  }
}

const newWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** A worker that answers each message with one of its own. */
function asking<Question, Answer>(worker: Worker): (question: Question) => Promise<Answer> {
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? missingCode));
  });
  failure.catch(() => undefined);
  return (question) => {
    worker.postMessage(question);
    const answer = new Promise<Answer>(
      (resolve) => (worker.onmessage = ({ data }) => resolve(data)),
    );
    return Promise.race([answer, failure]);
  };
}

async function compile(cache: RequestCache): Promise<WebAssembly.Module> {
  if (!canRunYosys()) throw new Error(tooOld);
  const worker = newWorker();
  try {
    const unpack = asking<ArrayBuffer, WebAssembly.Module | string>(worker);
    const gzipped = await download(cache);
    if (gzipped.byteLength !== shippedYosys().bytes) {
      throw new Error(`Yosys could not be loaded: ${damaged}.`);
    }
    const tool = await unpack(gzipped);
    if (typeof tool === 'string') throw new Error(`Yosys could not be started: ${tool}`);
    return tool;
  } finally {
    worker.terminate();
  }
}

let compiled: Promise<WebAssembly.Module> | undefined;
/** The file is named after its contents. Only after a failure may the browser's copy be at fault. */
let cache: RequestCache = 'force-cache';

const tool = (): Promise<WebAssembly.Module> =>
  (compiled ??= compile(cache).catch((error: unknown) => {
    [compiled, cache] = [undefined, 'reload'];
    throw error;
  }));

/** Reports the share that has arrived, from 0 to 1. After a failure, the next call tries again. */
export async function loadYosys(onProgress: (share: number) => void): Promise<void> {
  watchers.add(onProgress);
  await tool().finally(() => watchers.delete(onProgress));
}

function startThread(end?: AbortSignal): Thread {
  const worker = newWorker();
  end?.addEventListener('abort', () => worker.terminate());
  return { run: asking(worker), stop: () => worker.terminate() };
}

/** Each call gives another thread, which starts with its first job. `end` ends it for good. */
export function browserYosys(end?: AbortSignal): Yosys {
  const yosys = queuedYosys(tool, () => startThread(end));
  return (job) => yosys({ ...job, signal: end?.aborted ? end : (job.signal ?? end) });
}
