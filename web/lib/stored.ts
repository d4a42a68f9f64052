// What users keep in the browser. Nothing is lost in silence, and nothing unreadable is overwritten.
import { create, type UseBoundStore, type StoreApi } from 'zustand';

export interface Stored<T> {
  value: T;
  /** Why `value` lasts only as long as this tab, if it does. The screen must show it. */
  problem?: string;
}

export interface Keeper<T> {
  useStored: UseBoundStore<StoreApi<Stored<T>>>;
  /** `change` may be called again, on what another tab stored at the same moment. It must not throw. */
  update: (change: (value: T) => T) => void;
  /** Up to date even in a tab that slept through another's changes. */
  current: () => T;
}

const blocked = 'This browser blocks storage, so this lasts only until the tab is closed.';
const full =
  'The browser’s storage is full, so the last changes last only until the tab is closed.';
const unreadable =
  'What is stored in this browser is damaged or from a newer release. It is left as it is, so changes last only until the tab is closed.';

/**
 * Each tab has a copy of `localStorage` that lags behind the others', so of two writes at once the
 * later undoes the earlier, even under a Web Lock. A stored object therefore says, for each tab, the
 * time of its last change that it holds. A tab that finds changes of its own missing makes them again.
 */
type Writers = Record<string, number>;

const tab = Math.random().toString(36).slice(2);

/** How long a stored change is watched over, and how long its tab stays among the writers. */
const [watchMs, listedMs] = [60_000, 86_400_000];

interface Found<T> extends Stored<T> {
  text?: string | null;
  writers?: Writers;
}

let askedToPersist = false;

/** Otherwise a browser may delete it all to make room, or after days without a visit. */
export function askToPersist(): void {
  // Plain http has no `navigator.storage`.
  if (!askedToPersist) navigator.storage?.persist().catch(() => {});
  askedToPersist = true;
}

/**
 * `parse` takes the JSON of any released version of the format, and throws on anything else.
 * An object is the user's work. Anything else is a setting, of which the last one written counts.
 */
export function keeper<T>(key: string, empty: T, parse: (json: unknown) => T): Keeper<T> {
  function read(last?: Found<T>): Found<T> {
    let text;
    try {
      text = localStorage.getItem(key);
      if (text === last?.text) return last;
      if (text === null) return { text, value: empty };
      const json = JSON.parse(text);
      return { text, value: parse(json), writers: json?.writers };
    } catch {
      return { text, value: empty, problem: text === undefined ? blocked : unreadable };
    }
  }

  let found = read();
  const useStored = create<Stored<T>>(() => ({ value: found.value, problem: found.problem }));
  let changes: { time: number; change: (value: T) => T }[] = [];
  let [changedAt, storedAt] = [0, 0];

  /** Storage that names no writers was cleared, or written by an earlier release: that stands. */
  const missing = (): typeof changes =>
    changes.filter(({ time }) => time > (found.writers ? (found.writers[tab] ?? 0) : storedAt));

  /** What is stored, with this tab's changes that it lacks. */
  function current(): T {
    const last = found;
    found = read(last);
    if (found.text !== last.text) {
      const value = missing().reduce((held, { change }) => change(held), found.value);
      if (missing().length) store(value);
      else useStored.setState({ value, problem: found.problem });
    }
    return useStored.getState().value;
  }

  function write(value: T): void {
    const others = Object.entries(found.writers ?? {}).filter(
      ([, time]) => time > changedAt - listedMs,
    );
    const isWork = typeof value === 'object';
    const writers = isWork ? { ...Object.fromEntries(others), [tab]: changedAt } : undefined;
    const text = JSON.stringify(isWork ? { ...value, writers } : value);
    localStorage.setItem(key, text);
    found = { text, value, writers };
    storedAt = changedAt;
    if (isWork) askToPersist();
  }

  function store(value: T): void {
    let { problem } = found;
    try {
      if (!problem) write(value);
    } catch {
      problem = full;
    }
    useStored.setState({ value, problem });
  }

  function update(change: (value: T) => T): void {
    const value = change(current());
    changedAt = Math.max(Date.now(), changedAt + 1);
    changes.push({ time: changedAt, change });
    store(value);
    setTimeout(forgetUpTo, watchMs, storedAt);
  }

  function forgetUpTo(last: number): void {
    current();
    changes = changes.filter(({ time }) => time > Math.min(last, storedAt));
  }

  addEventListener('storage', (event) => (event.key ?? key) === key && current());

  return { useStored, update, current };
}

/**
 * For what outlives a reload but not the tab, such as pasted text that may hold a key. It is only a
 * copy: what cannot be read is dropped, and what cannot be stored stays until the page is left.
 */
export function tabKeeper<T>(key: string, empty: T, parse: (json: unknown) => T): Keeper<T> {
  let value = empty;
  try {
    value = parse(JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  const useStored = create<Stored<T>>(() => ({ value }));

  function update(change: (value: T) => T): void {
    value = change(value);
    try {
      // If the new value does not fit, the old one must not come back in its place.
      sessionStorage.removeItem(key);
      if (value !== empty) sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full.
    }
    useStored.setState({ value });
  }

  return { useStored, update, current: () => value };
}

/** The browser then asks before it closes a tab that holds the only copy of something. */
export function askBeforeLosing<T>(
  { useStored }: Keeper<T>,
  holdsAny: (value: T) => boolean,
): void {
  addEventListener('beforeunload', (event) => {
    const { problem, value } = useStored.getState();
    if (problem && holdsAny(value)) event.preventDefault();
  });
}
