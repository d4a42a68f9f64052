// Live workloads, as the page sees them.
import { sum } from 'd3-array';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { type Design, designKey } from '../../designs/design';
import { WorkloadPool } from './workload/pool';
import type { Task } from './workload/runner';
import { describeWorkload } from './workload/workload';

export interface Runs {
  status: 'running' | 'cancelled' | 'done';
  /** By `designKey`, as `Advance` has them. */
  finishes: ReadonlyMap<string, number[]>;
  /** How many of the designs have a result, and the share of all the work, from 0 to 1. */
  done: number;
  total: number;
  share: number;
  errors: string[];
}

const idle: Runs = {
  status: 'running',
  finishes: new Map(),
  done: 0,
  total: 0,
  share: 0,
  errors: [],
};
const useStore = create<{ key: string; runs: Runs }>(() => ({ key: '', runs: idle }));

/** Often enough to see the points move, and seldom enough to leave the processors to the workers. */
const reportMs = 200;
const tasksKept = 12;

const pool = new WorkloadPool(document.baseURI);
const known = new Map<string, Map<string, number[]>>();
let stop: (status: Runs['status']) => void = () => undefined;
let latest: (() => void) | undefined;

const keyOf = (task?: Task): string =>
  task ? `${describeWorkload(task.workload)} ${Boolean(task.eachBlock)}` : '';

/** Runs those of the designs that have not done this task before. */
function start(designs: Design[], task: Task): void {
  const key = keyOf(task);
  const finishes = known.get(key) ?? new Map<string, number[]>();
  known.set(key, finishes);
  for (const old of [...known.keys()].slice(0, -tasksKept)) known.delete(old);

  const hasRun = (design: Design): boolean => finishes.has(designKey(design));
  const shares = new Map<Design, number>();
  const errors: string[] = [];
  const report = (status: Runs['status']): void => {
    const done = designs.filter(hasRun).length;
    const share = sum(designs, (one) => (hasRun(one) ? 1 : shares.get(one))) / designs.length;
    const before = useStore.getState();
    const same = before.key === key && before.runs.finishes.size === finishes.size;
    const results = same ? before.runs.finishes : new Map(finishes);
    const runs = {
      status,
      finishes: results,
      done,
      total: designs.length,
      share,
      errors: [...errors],
    };
    useStore.setState({ key, runs });
  };

  const timer = setInterval(() => report('running'), reportMs);
  const end: typeof stop = (status) => {
    if (stop !== end) return;
    stop = () => undefined;
    clearInterval(timer);
    pool.cancel();
    report(status);
  };
  stop = end;
  latest = () => start(designs, task);
  report('running');
  const missing = designs.filter((design) => !hasRun(design));
  void pool
    .run(missing, task, (design, news) => {
      if ('error' in news) errors.push(news.error);
      else if (news.finishes) finishes.set(designKey(design), news.finishes);
      else shares.set(design, news.share);
    })
    .then(() => end('done'));
}

export const cancelRuns = (): void => stop('cancelled');

export function resumeRuns(): void {
  cancelRuns();
  latest?.();
}

/** Keeps these designs running this task. Only one component at a time may use it. */
export function useRuns(designs: Design[], task?: Task): Runs | undefined {
  const key = designs.length ? keyOf(task) : '';
  const ids = designs.map(designKey).join();
  const begin = useEffectEvent(() => task && key && start(designs, task));
  useEffect(() => {
    begin();
    return cancelRuns;
  }, [key, ids]);
  return useStore((state) => (key ? (state.key === key ? state.runs : idle) : undefined));
}
