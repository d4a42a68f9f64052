// The working thread of a grading process. It gets every file from the command, and opens none.
import { parentPort } from 'node:worker_threads';
import type { ReadFile } from '../../features/assignments/grading/grader';
import { markWork } from '../../features/assignments/grading/markWork';
import { errorText, InputError } from '../../lib/errors';
import { installedYosys } from '../workbench/installedYosys';
import { type FromGrader, megabytesInUse, type ToGrader } from './messages';

const send = (message: FromGrader): void => parentPort?.postMessage(message);

const answer = (work: Promise<(FromGrader & { kind: 'done' })['result']>): Promise<void> =>
  work.then(
    (result) => send({ kind: 'done', result, megabytes: megabytesInUse() }),
    (error: unknown) => send({ kind: 'failed', reason: errorText(error) }),
  );

const awaited = new Map<number, (file: ToGrader & { kind: 'file' }) => void>();
let tickets = 0;

const read: ReadFile = (index) =>
  new Promise((resolve, reject) => {
    const ticket = tickets++;
    awaited.set(ticket, ({ bytes, problem }) => {
      awaited.delete(ticket);
      if (bytes) resolve(bytes);
      else reject(new InputError(problem));
    });
    send({ kind: 'read', ticket, index });
  });

const yosys = installedYosys();

parentPort?.on('message', (message: ToGrader) => {
  if (message.kind === 'file') return awaited.get(message.ticket)?.(message);
  void answer(
    message.kind === 'mark'
      ? markWork(yosys, message.order, read, (marked) => send({ kind: 'progress', marked }))
      : import('../../features/assignments/sameness/known').then(({ knownCores }) =>
          knownCores(yosys, message.assignment, message.handedIn),
        ),
  );
});

// Loading Yosys counts against nobody's time, and its failure is nobody's mistake.
void answer(yosys({ script: '', files: {}, seconds: 120 }).then(() => undefined));
