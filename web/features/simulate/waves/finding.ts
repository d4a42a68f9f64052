// Moves of the cursor that have to ask the worker. They run one after another, so no key is lost.
import { create } from 'zustand';
import type { Goal, Search } from '../../../engine/runs/search';
import type { Session } from '../session';
import { cursorOf, failBeside, jumpTo, useSimulate } from '../store';
import { rowsFor, selectedRow } from './chosenLanes';

interface State {
  /** How far the search in progress has come. */
  fraction?: number;
  /** The outcome of the last search, if it is not plain from the cursor. */
  note?: string;
  /** Whether the tree of signals is open. */
  choosing: boolean;
}

export const useWaveTools = create<State>(() => ({ choosing: false }));

const { getState: get } = useSimulate;
let queue = Promise.resolve();
let stop = new AbortController();

export function cancelFinding(): void {
  stop.abort();
  stop = new AbortController();
}

// A late answer must not undo what the user has done since. Our own moves come after their search.
let ownMove = false;
useSimulate.subscribe((state, before) => {
  if (state.session !== before.session) useWaveTools.setState({ choosing: false });
  const keys = ['session', 'cycle', 'signal', 'lane'] as const;
  if (ownMove || keys.every((key) => state[key] === before[key])) return;
  cancelFinding();
  useWaveTools.setState({ note: undefined });
});

type Ask = (session: Session, from: number, signal: AbortSignal) => Promise<number | undefined>;

function moveBy(ask: Ask): void {
  const { signal } = stop;
  useSimulate.setState({ playing: false });
  queue = queue.then(async () => {
    const { session } = get();
    if (!session || signal.aborted) return;
    try {
      const sample = await ask(session, cursorOf(get(), session), signal);
      ownMove = true;
      if (sample !== undefined && !signal.aborted) jumpTo(sample);
    } catch (error) {
      if (!signal.aborted) failBeside(session, error as Error);
    }
    ownMove = false;
    useWaveTools.setState({ fraction: undefined });
  });
}

export function stepAmongSeeded(stride: 'round' | 'block', direction: 1 | -1): void {
  moveBy(async ({ run }, from, signal) => {
    const { samplesPerCycle } = run.facts;
    const cycle = await run.task('stopNear', [from / samplesPerCycle, stride, direction], {
      signal,
    });
    return cycle === undefined ? direction * Infinity : cycle * samplesPerCycle;
  });
}

/** Past the last such cycle it is the end of the run. */
export function stepToHigh(name: string, direction: 1 | -1): void {
  moveBy(async ({ run }, from, signal) => {
    const part = { signal: name, low: 0, bits: 1 };
    const search: Search = { part, goal: { kind: 'high' }, from, direction, xor: false };
    return (await run.task('find', [search], { signal })) ?? direction * Infinity;
  });
}

const misses = {
  change: 'does not change',
  difference: 'does not start to differ',
  high: 'is not high',
  ones: 'does not reach that count',
  value: 'does not take that value',
};

/** In the selected lane. */
export function findNext(goal: Goal, direction: 1 | -1): void {
  moveBy(async (session, from, signal) => {
    const row = selectedRow(rowsFor(session, get()), get());
    useWaveTools.setState({ note: row ? undefined : 'Select a signal first.' });
    if (!row) return undefined;
    const part = { signal: row.signal, low: row.low, bits: row.bits };
    const search = { part, goal, from, direction, xor: get().xor };
    const onProgress = (done: number): void =>
      useWaveTools.setState({ fraction: Math.floor(50 * done) / 50 });
    const found = await session.run.task('find', [search], { signal, onProgress });
    const note = `${row.label} ${misses[goal.kind]} ${direction > 0 ? 'after' : 'before'} this cycle.`;
    if (found === undefined) useWaveTools.setState({ note });
    return found;
  });
}
