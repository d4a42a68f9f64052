// Makes one file. The page asks it to go on, a short while at a time, and cancels by ending it.
import { expose } from 'comlink';
import { strToU8, zipSync } from 'fflate';
import type { Message } from '../../../ciphers/message';
import { designName, type Design } from '../../../designs/design';
import type { Job } from '../../../engine/job';
import type { Core } from '../../../engine/machine';
import { wholeJobFor } from '../../../engine/runs/seeded';
import type { Work } from '../../../engine/work';
import { loadCore } from '../../../engine/worker/coreCache';
import type { Doubt } from '../../../results/built';
import { builtBundle } from '../rtl/built/bundle';
import { bundleFiles, type Hardware } from '../rtl/bundle';
import type { Files } from '../rtl/roms';
import {
  mostVectors,
  type SimulatedBlock,
  simulatedBlocks,
  vectorFiles,
  vectorProblem,
} from '../rtl/vectors';
import { tooLarge } from '../traces/limits';
import { tracePieces, type TraceRequest } from '../traces/trace';

export type Order = { siteUrl: string; design: Design; message: Message } & (
  | { kind: 'trace'; request: TraceRequest; mostBytes: number; second?: Message }
  | { kind: 'vectors' }
  | { kind: 'built'; doubt?: Doubt }
  | { kind: 'bundle'; hardware: Hardware }
);

/** So much text shows how fast the file grows. It is also handed to the browser in such lots. */
const lotBytes = 4e6;

function* traceFile(core: Core, order: Extract<Order, { kind: 'trace' }>): Work<Blob> {
  const { message, second, request, mostBytes } = order;
  const jobOf = (each: Message): Job => wholeJobFor(core.design, each);
  const pieces = tracePieces(core, jobOf(message), request, second && jobOf(second));
  const lots: Blob[] = [];
  let [pending, written] = ['', 0];
  for (const { text, cycle, held = 0 } of pieces) {
    pending += text;
    written += text.length;
    if (pending.length > lotBytes) {
      lots.push(new Blob([pending]));
      pending = '';
    }
    const bytes = written + held;
    const expected = (bytes * (request.to - request.from)) / (cycle - request.from);
    if (bytes > mostBytes || (bytes > lotBytes && expected > 1.25 * mostBytes))
      throw tooLarge(expected, mostBytes);
    yield cycle / request.to;
  }
  return new Blob([...lots, pending]);
}

function zipped(folder: string, files: Files): Blob {
  const entries = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>]);
}

function* fileFor(core: Core, order: Order): Work<Blob> {
  if (order.kind === 'trace') return yield* traceFile(core, order);
  const { message } = order;
  const name = designName(order.design);
  if (order.kind === 'built') return zipped(name, yield* builtBundle(core, message, order.doubt));
  const blocks: SimulatedBlock[] = [];
  for (const block of simulatedBlocks(core, message)) {
    yield blocks.push(block) / Math.min(mostVectors, message.blocks.length);
  }
  if (order.kind === 'bundle')
    return zipped(name, bundleFiles(core, order.hardware, blocks, message.program));
  const problem = vectorProblem(core, blocks);
  if (problem) throw new Error(problem);
  return zipped(`${name}-vectors`, vectorFiles(core, blocks));
}

const turnMs = 100;
let work: Work<Blob>;

const exporter = {
  async start(order: Order): Promise<void> {
    work = fileFor(await loadCore(order.siteUrl, order.design), order);
  },

  /** Gives how much is done, or at last the file. */
  advance(): number | Blob {
    const end = performance.now() + turnMs;
    for (;;) {
      const { done, value } = work.next();
      if (done || performance.now() > end) return value;
    }
  },
};

export type Exporter = typeof exporter;
expose(exporter);
