import { releaseProxy } from 'comlink';
import { designById } from '../../../designs/registry';
import { WorkerClient } from '../../../engine/worker/workerClient';
import type { Report } from './experiment';
import type { LabWorker, Name, ResultOf, SettingsOf } from './worker';

export interface Task<N extends Name> {
  id: string;
  settings: SettingsOf<N>;
}

/** Tasks take the workers in turn, so that those of one view run side by side. */
const workerCount = 3;
const clients: WorkerClient<LabWorker>[] = [];

function clientFor(lane: number): WorkerClient<LabWorker> {
  const client = clients[lane % workerCount];
  if (client?.alive) return client;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return (clients[lane % workerCount] = new WorkerClient(worker));
}

/** Runs a task in a worker, for as long as the caller takes its steps. */
export async function* runTask<N extends Name>(
  siteUrl: string,
  name: N,
  { id, settings }: Task<N>,
  lane: number,
): AsyncGenerator<Report<ResultOf<N>>> {
  const client = clientFor(lane);
  const experiment = await client.guard(
    client.remote.open(siteUrl, designById(id), name, settings),
  );
  try {
    for (let finished = false; !finished;) {
      const step = await client.guard(experiment.advance());
      finished = step.finished;
      yield step as Report<ResultOf<N>>;
    }
  } finally {
    experiment[releaseProxy]();
  }
}
