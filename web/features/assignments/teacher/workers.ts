// The page's side of the grading workers.
import { proxy } from 'comlink';
import { WorkerClient } from '../../../engine/worker/workerClient';
import { browserYosys } from '../../../synthesis/tool/browser';
import { type Grader, synthesisFactor } from '../grading/grader';
import type { Graded } from '../grading/results';
import type { ReportOptions } from '../reports/report';
import type { GradingApi } from './worker';

/** For work that no submission can prolong. */
const ownWorkMs = 300_000;
const mostWorkers = 4;
/** For each worker with its Yosys. Honest work takes a fraction of it. */
const gigabytesEach = 2;

/** A browser that does not tell its memory is taken to have 8 GB. */
export function workerCount(): number {
  const { hardwareConcurrency, deviceMemory = 8 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  const fitting = Math.floor(deviceMemory / gigabytesEach);
  return Math.max(1, Math.min(hardwareConcurrency || 1, fitting, mostWorkers));
}

const newClient = (): WorkerClient<GradingApi> =>
  new WorkerClient(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** A worker, and a thread of Yosys that only it uses. */
export async function startGrader(): Promise<Grader> {
  const client = newClient();
  const { remote } = client;
  await client.guard(remote.ready(), ownWorkMs);
  const ended = new AbortController();
  const yosys = proxy(browserYosys(ended.signal));
  return {
    mark(order, read, onProgress) {
      // `gradeClass` keeps the time, and its limits come before this one.
      const limitMs = 1000 * order.seconds * (2 + synthesisFactor);
      return client.guard(remote.mark(yosys, order, proxy(read), proxy(onProgress)), limitMs);
    },
    knownCores: (assignment, handedIn) =>
      client.guard(remote.knownCores(yosys, assignment, handedIn), ownWorkMs),
    end() {
      client.end('It was stopped.');
      ended.abort();
    },
  };
}

/** Each page of a contest has a chart of the whole class, which would hold up this page. */
export function pagesZip(graded: Graded, options: ReportOptions): Promise<Uint8Array<ArrayBuffer>> {
  const client = newClient();
  return client
    .guard(client.remote.pagesZip(graded, options), ownWorkMs)
    .finally(() => client.end('It is done.'));
}
