// A worker of the command's crew.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { localDesk } from './localDesk';

if (parentPort) expose(localDesk(), nodeEndpoint(parentPort));
