// Yosys for the command line, the tests and the benchmark.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { gunzip } from 'node:zlib';
import { queuedYosys, type Thread } from './queue';
import type { Yosys } from './yosys';

/** Where a build has put the thread's script and the gzipped tool. */
export interface BuiltYosys {
  script: string | URL;
  tool: string;
}

async function compile(file?: string): Promise<WebAssembly.Module> {
  // A run calls few of the tool's functions. Checking all of them first takes five times as long.
  setFlagsFromString('--wasm-lazy-validation');
  // One buffer for all of it saves joining a thousand pieces.
  const bytes = file
    ? promisify(gunzip)(await readFile(file), { chunkSize: 2 ** 26 })
    : (await import('./slim')).slimYosys();
  return WebAssembly.compile(await bytes);
}

function startThread(script: string | URL): Thread {
  const worker = new Worker(script, { resourceLimits: { stackSizeMb: 8 } });
  const failure = once(worker, 'error').then(([error]) => Promise.reject(error));
  failure.catch(() => undefined);
  // While it works, the job's timer keeps Node alive.
  worker.unref();
  return {
    async run(order) {
      worker.postMessage(order);
      const [result] = await Promise.race([once(worker, 'message'), failure]);
      worker.unref();
      return result;
    },
    stop: () => void worker.terminate(),
  };
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Each call gives another thread, and all share the compiled tool. In a clone it needs no build. */
export const nodeYosys = (built?: BuiltYosys): Yosys =>
  queuedYosys(
    () => (compiled ??= compile(built?.tool)),
    () =>
      startThread(built?.script ?? new URL(/* @vite-ignore */ 'nodeThread.ts', import.meta.url)),
  );
