import { max, mean } from 'd3-array';
import { useEffect, useMemo, useState } from 'react';
import { errorText } from '../../lib/errors';
import { designKey } from '../../designs/design';
import { designById } from '../../designs/registry';
import type { Study } from './crew/crew';
import { pageCrew } from './crew/pageCrew';
import { leftInWords, timeLeft } from './crew/timeLeft';

export interface Task<Settings> {
  id: string;
  settings: Settings;
}

export interface Progress {
  status: 'running' | 'finished' | 'cancelled' | 'failed';
  done: number;
  /** In words, once a run has proved long. */
  left?: string;
  error?: string;
  cancel: () => void;
  restart: () => void;
}

export interface Running<Result> extends Progress {
  /** For each task, what it has found so far. */
  results: (Result | undefined)[];
  /** For each task, the latest result of its design, even if that is for earlier settings. */
  latest: (Result | undefined)[];
}

interface Lane<Result> {
  /** The start that this state belongs to. */
  start: object;
  design?: string;
  /** The result, or else that of an earlier start on the same design. */
  kept?: Result;
  done: number;
  secondsLeft?: number;
  finished?: boolean;
  result?: Result;
  error?: string;
}

/** Drawing more often would take a processor from the workers. */
const redrawMs = 100;

const keyOf = ({ id }: { id: string }): string => designKey(designById(id));

/** The same array for as long as its plain contents stay the same. */
export function useSteady<Settings>(tasks: Task<Settings>[]): Task<Settings>[] {
  const text = JSON.stringify(tasks, (_, value: unknown) =>
    typeof value === 'bigint' ? { bigint: String(value) } : value,
  );
  return useMemo(
    () =>
      JSON.parse(text, (_, value: { bigint?: string } | null) =>
        value?.bigint ? BigInt(value.bigint) : value,
      ) as Task<Settings>[],
    [text],
  );
}

/** Runs the tasks in workers, and starts again whenever `tasks` is another array or a design is replaced. */
export function useStudy<Settings, Result>(
  study: Study<Settings, Result>,
  tasks: Task<Settings>[],
): Running<Result> {
  const [attempt, setAttempt] = useState(0);
  const designs = tasks.map(keyOf).join();
  const start = useMemo(() => ({ tasks, attempt, designs }), [tasks, attempt, designs]);
  const [cancelled, setCancelled] = useState<object>();
  const [lanes, setLanes] = useState<Record<number, Lane<Result>>>({});
  const stopped = cancelled === start;

  useEffect(() => {
    if (stopped) return;
    let wanted = true;
    start.tasks.forEach(async (task, index) => {
      let lane: Lane<Result> = { start, design: keyOf(task), done: 0 };
      const report = (news: Partial<typeof lane>): void => {
        const next = (lane = { ...lane, ...news });
        if (!wanted) return;
        setLanes((all) => {
          const isStillApt = all[index]?.design === next.design && !next.error;
          const earlier = isStillApt ? all[index]?.kept : undefined;
          return { ...all, [index]: { ...next, kept: next.result ?? earlier } };
        });
      };
      try {
        const estimate = timeLeft();
        let shownAt = -Infinity;
        for await (const { done, result } of study(pageCrew, designById(task.id), task.settings)) {
          if (!wanted) return;
          lane = { ...lane, done, secondsLeft: estimate(done), result: result ?? lane.result };
          if (performance.now() - shownAt < redrawMs) continue;
          shownAt = performance.now();
          report({});
        }
        report({ done: 1, finished: true });
      } catch (error) {
        report({ error: errorText(error) });
      }
    });
    return () => void (wanted = false);
  }, [study, start, stopped]);

  const current = tasks.map((_, index) =>
    lanes[index]?.start === start ? lanes[index] : undefined,
  );
  const error = current.find((lane) => lane?.error)?.error;
  const finished = current.every((lane) => lane?.finished);
  return {
    status: error ? 'failed' : finished ? 'finished' : stopped ? 'cancelled' : 'running',
    done: mean(current, (lane) => lane?.done ?? 0) ?? 0,
    left: leftInWords(max(current, (lane) => (lane?.finished ? undefined : lane?.secondsLeft))),
    error,
    results: current.map((lane) => lane?.result),
    latest: tasks.map((task, index) =>
      lanes[index]?.design === keyOf(task) ? lanes[index].kept : undefined,
    ),
    cancel: () => setCancelled(start),
    restart: () => setAttempt(attempt + 1),
  };
}
