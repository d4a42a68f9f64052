// A grader as a process of its own, so that no crash and no lack of memory can reach the command.
import { fork } from 'node:child_process';
import type { Grader, Marked, ReadFile } from '../../features/assignments/grading/grader';
import type { KnownCore } from '../../features/assignments/sameness/same';
import { errorText } from '../../lib/errors';
import { type FromGrader, graderMegabytes, type ToGrader } from './messages';

interface Task {
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
  read?: ReadFile;
  onProgress?: (marked: Marked) => void;
}

export async function startGrader(): Promise<Grader> {
  const child = fork(new URL(/* @vite-ignore */ 'graderProcess.js', import.meta.url), {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let task: Task | undefined;
  let isSpent = false;
  let cpuSeconds = 0;

  function fail(reason: string): void {
    isSpent = true;
    task?.reject(new Error(reason));
  }

  // A process that cannot be reached has ended, which its exit tells.
  const send = (message: ToGrader): void => void child.send(message, () => {});
  const end = (): void => void child.kill('SIGKILL');

  child.on('error', (error) => fail(errorText(error)));
  child.on('close', () => fail('The process that graded it crashed, or ran out of memory.'));
  child.on('message', (message: FromGrader) => {
    if (message.kind === 'failed') fail(message.reason);
    else if (message.kind === 'pulse') cpuSeconds = message.cpuSeconds;
    else if (message.kind === 'progress') task?.onProgress?.(message.marked);
    else if (message.kind === 'done') {
      // What one submission leaves behind must not count against the next.
      isSpent ||= message.megabytes > graderMegabytes / 2;
      task?.resolve(message.result);
    } else {
      const { ticket, index } = message;
      void task?.read?.(index).then(
        (bytes) => send({ kind: 'file', ticket, bytes }),
        (error: unknown) => send({ kind: 'file', ticket, problem: errorText(error) }),
      );
    }
  });

  const ask = <Result>(message?: ToGrader, more?: Partial<Task>): Promise<Result> =>
    new Promise<unknown>((resolve, reject) => {
      task = { ...more, resolve, reject };
      if (message) send(message);
    }) as Promise<Result>;

  await ask().catch((error: unknown) => {
    end();
    throw new Error(`No process for grading could be started. ${errorText(error)}`);
  });
  return {
    mark: (order, read, onProgress) => ask<Marked>({ kind: 'mark', order }, { read, onProgress }),
    knownCores: (assignment, handedIn) => ask<KnownCore[]>({ kind: 'known', assignment, handedIn }),
    end,
    cpuSeconds: () => cpuSeconds,
    isSpent: () => isSpent,
  };
}
