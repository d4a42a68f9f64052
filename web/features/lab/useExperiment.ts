import { mean } from 'd3-array';
import { useEffect, useMemo, useState } from 'react';
import { errorText } from '../../lib/errors';
import { designKey } from '../../designs/design';
import { designById } from '../../designs/registry';
import { runTask, type Task } from './experiments/client';
import type { Name, ResultOf } from './experiments/worker';

export interface Progress {
  status: 'running' | 'finished' | 'cancelled' | 'failed';
  done: number;
  error?: string;
  cancel: () => void;
  restart: () => void;
}

export interface Running<Result> extends Progress {
  /** For each task, what it has found so far. */
  results: (Result | undefined)[];
  /** The latest result of the first task's design, even if it is for earlier settings. */
  latest?: Result;
}

interface Lane<Result> {
  /** The start that this state belongs to. */
  start: object;
  design?: string;
  done: number;
  finished?: boolean;
  result?: Result;
  error?: string;
}

const keyOf = ({ id }: { id: string }): string => designKey(designById(id));

/** The same array for as long as its plain contents stay the same. */
export function useSteady<N extends Name>(tasks: Task<N>[]): Task<N>[] {
  const text = JSON.stringify(tasks);
  return useMemo(() => JSON.parse(text) as Task<N>[], [text]);
}

/** Runs the tasks in workers, and starts again whenever `tasks` is another array or a design is replaced. */
export function useExperiment<N extends Name>(name: N, tasks: Task<N>[]): Running<ResultOf<N>> {
  const [attempt, setAttempt] = useState(0);
  const designs = tasks.map(keyOf).join();
  const start = useMemo(() => ({ tasks, attempt, designs }), [tasks, attempt, designs]);
  const [cancelled, setCancelled] = useState<object>();
  const [lanes, setLanes] = useState<Record<number, Lane<ResultOf<N>>>>({});
  const stopped = cancelled === start;

  useEffect(() => {
    if (stopped) return;
    let wanted = true;
    start.tasks.forEach(async (task, index) => {
      let lane: Lane<ResultOf<N>> = { start, design: keyOf(task), done: 0 };
      const report = (news: Partial<typeof lane>): void => {
        const next = (lane = { ...lane, ...news });
        if (wanted) setLanes((all) => ({ ...all, [index]: next }));
      };
      try {
        for await (const step of runTask(document.baseURI, name, task, index)) {
          if (!wanted) return;
          report({ ...step, result: step.result ?? lane.result });
        }
      } catch (error) {
        report({ error: errorText(error) });
      }
    });
    return () => void (wanted = false);
  }, [name, start, stopped]);

  const current = tasks.map((_, index) =>
    lanes[index]?.start === start ? lanes[index] : undefined,
  );
  const error = current.find((lane) => lane?.error)?.error;
  const finished = current.every((lane) => lane?.finished);
  return {
    status: error ? 'failed' : finished ? 'finished' : stopped ? 'cancelled' : 'running',
    done: mean(current, (lane) => lane?.done ?? 0) ?? 0,
    error,
    results: current.map((lane) => lane?.result),
    latest: tasks[0] && lanes[0]?.design === keyOf(tasks[0]) ? lanes[0]?.result : undefined,
    cancel: () => setCancelled(start),
    restart: () => setAttempt(attempt + 1),
  };
}
