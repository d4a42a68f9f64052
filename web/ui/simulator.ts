import { SimulatorClient } from '../engine/worker/client';

let client: SimulatorClient | undefined;

/** The worker that all screens share. A dead one is replaced, so trying again can succeed. */
export function simulator(): SimulatorClient {
  if (!client?.alive) client = new SimulatorClient(document.baseURI);
  return client;
}

/** The worker keeps compiled cores, so a rebuilt one needs a new worker. */
export const restartSimulator = (): void => client?.end('The simulator was restarted.');
