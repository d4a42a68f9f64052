// What users keep in the browser. Nothing is lost in silence, and nothing unreadable is overwritten.
import { create, type UseBoundStore, type StoreApi } from 'zustand';

export interface Stored<T> {
  value: T;
  /** Why `value` lasts only as long as this tab, if it does. The screen must show it. */
  problem?: string;
}

export interface Keeper<T> {
  useStored: UseBoundStore<StoreApi<Stored<T>>>;
  update: (change: (value: T) => T) => void;
}

const blocked = 'This browser blocks storage, so this lasts only until the tab is closed.';
const full =
  'The browser’s storage is full, so the last changes last only until the tab is closed.';
const unreadable =
  'What is stored in this browser is damaged or from a newer release. It is left as it is, so changes last only until the tab is closed.';

/** `parse` takes the JSON of any released version of the format, and throws on anything else. */
export function keeper<T>(key: string, empty: T, parse: (json: unknown) => T): Keeper<T> {
  function read(): Stored<T> {
    let problem = blocked;
    try {
      const text = localStorage.getItem(key);
      problem = unreadable;
      return { value: text === null ? empty : parse(JSON.parse(text)) };
    } catch {
      return { value: empty, problem };
    }
  }

  const useStored = create(read);
  /** Changes that could not be stored. They go on top of whatever other tabs store meanwhile. */
  let unsaved: ((value: T) => T)[] = [];
  let overtaken = false;

  function latest(stored: Stored<T>): T {
    const held = useStored.getState().value;
    if (stored.problem || (unsaved.length && !overtaken)) return held;
    return unsaved.reduce((value, change) => change(value), stored.value);
  }

  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    overtaken = true;
    if (!unsaved.length) useStored.setState(read(), true);
  });

  function update(change: (value: T) => T): void {
    const stored = read();
    const value = change(latest(stored));
    let { problem } = stored;
    try {
      if (!problem) localStorage.setItem(key, JSON.stringify(value));
    } catch {
      problem = full;
    }
    unsaved = problem ? [...unsaved, change] : [];
    overtaken = false;
    useStored.setState({ value, problem });
  }

  return { useStored, update };
}
