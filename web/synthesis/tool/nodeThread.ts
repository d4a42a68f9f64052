// Node runs this file as it is, or as a second entry of the command's bundle.
import { parentPort } from 'node:worker_threads';
import { type Order, runOrder } from './run.ts';

parentPort?.on('message', (order: Order) => {
  void runOrder(order).then((result) => parentPort?.postMessage(result));
});
