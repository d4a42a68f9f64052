// Makes one file. The page asks it to go on, a short while at a time, and cancels by ending it.
import { expose } from 'comlink';
import { strToU8, zipSync } from 'fflate';
import type { Message } from '../../../ciphers/message';
import { bundleFiles } from '../../../exports/bundle';
import type { Files } from '../../../exports/roms';
import type { SourceFile } from '../../../exports/sources';
import { tracePieces, type TraceRequest } from '../../../exports/trace';
import {
  agreeWithModel,
  mostVectors,
  type SimulatedBlock,
  simulatedBlocks,
  vectorFiles,
} from '../../../exports/vectors';
import type { Core } from '../../../sim/core';
import { loadCore } from '../../../sim/coreCache';
import { wholeJobFor } from '../../../sim/seeded';
import type { Work } from '../../../sim/work';

export type Order = { siteUrl: string; id: string; message: Message } & (
  | { kind: 'trace'; request: TraceRequest; mostBytes: number }
  | { kind: 'vectors' }
  | { kind: 'bundle'; sources: SourceFile[] }
);

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

/** So much text shows how fast the file grows. It is also handed to the browser in such lots. */
const lotBytes = 4e6;

function* traceFile(core: Core, order: Extract<Order, { kind: 'trace' }>): Work<Blob> {
  const { message, request, mostBytes } = order;
  const lots: Blob[] = [];
  let [pending, bytes] = ['', 0];
  for (const { text, cycle } of tracePieces(core, wholeJobFor(core.design, message), request)) {
    pending += text;
    bytes += text.length;
    if (pending.length > lotBytes) {
      lots.push(new Blob([pending]));
      pending = '';
    }
    const expected = (bytes * (request.to - request.from)) / (cycle - request.from);
    if (bytes > mostBytes || (lots.length && expected > 1.25 * mostBytes)) {
      throw new Error(
        `The file would have about ${megabytes(expected)}, and the limit is ${megabytes(mostBytes)}. ` +
          'Choose fewer signals or cycles.',
      );
    }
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
  const { message, id } = order;
  const blocks: SimulatedBlock[] = [];
  for (const block of simulatedBlocks(core, message)) {
    yield blocks.push(block) / Math.min(mostVectors, message.blocks.length);
  }
  if (order.kind === 'bundle')
    return zipped(id, bundleFiles(core, order.sources, blocks, message.program));
  if (!agreeWithModel(core, blocks)) throw new Error('This run differs from the model.');
  return zipped(`${id}-vectors`, vectorFiles(core, blocks));
}

const turnMs = 100;
let work: Work<Blob>;

const exporter = {
  async start(order: Order): Promise<void> {
    work = fileFor(await loadCore(order.siteUrl, order.id), order);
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
