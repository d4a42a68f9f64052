import { WorkerClient } from '../../../engine/worker/workerClient';
import { Crew, mostWorkers } from './crew';
import type { Desk } from './desk';

const clients: WorkerClient<Desk>[] = [];

/** A processor's first blocks take seconds on a slow machine, and several tasks may be waiting. */
const answerLimitMs = 60_000;

function clientAt(index: number): WorkerClient<Desk> {
  const client = clients[index];
  if (client?.alive) return client;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
    name: document.baseURI,
  });
  return (clients[index] = new WorkerClient(worker));
}

/** A worker for each processor. */
export const pageCrew = new Crew(Math.min(navigator.hardwareConcurrency, mostWorkers), (index) => {
  const client = clientAt(index);
  const { remote } = client;
  return {
    open: (...task) => client.guard(remote.open(...task), answerLimitMs),
    run: (...order) => client.guard(remote.run(...order), answerLimitMs),
    close: (task) => remote.close(task),
  };
});
