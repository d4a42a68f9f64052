// A process that grades. The work is on another thread, so this one is always free to end it.
import { Worker } from 'node:worker_threads';
import { errorText } from '../../lib/errors';
import { type FromGrader, graderMegabytes, megabytesInUse } from './messages';

const watchMs = 100;
const tooLarge = `It was stopped, as it needs more than ${graderMegabytes / 1000} GB of memory.`;

/** An ordinary exit would wait for the threads. */
const die = (): void => void process.kill(process.pid, 'SIGKILL');

const send = (message: FromGrader, then = (): void => {}): void =>
  void process.send?.(message, undefined, undefined, then);

const fail = (reason: string): void => send({ kind: 'failed', reason }, die);

// However the command ends, even by SIGKILL, this process goes with it.
process.on('disconnect', die);
if (!process.connected) die();

/** The build puts it beside this file. */
const script = new URL(/* @vite-ignore */ 'graderThread.js', import.meta.url);
const thread = new Worker(script, {
  resourceLimits: { maxOldGenerationSizeMb: graderMegabytes },
});
process.on('message', (message) => thread.postMessage(message));
thread.on('message', (message: FromGrader) => send(message));
thread.on('error', (error: NodeJS.ErrnoException) =>
  fail(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : errorText(error)),
);
setInterval(() => {
  const { user, system } = process.cpuUsage();
  if (megabytesInUse() > graderMegabytes) fail(tooLarge);
  else send({ kind: 'pulse', cpuSeconds: (user + system) / 1e6 });
}, watchMs);
