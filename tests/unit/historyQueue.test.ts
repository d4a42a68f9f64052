import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HistoryQueue } from '../../web/ui/address/historyQueue';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function tab(embedded = false) {
  const state = { entries: ['#/opened'], times: [], refusing: false };
  const queue = new HistoryQueue({
    isEmbedded: () => embedded,
    update(hash, how) {
      state.times.push(performance.now());
      if (state.refusing) return false;
      if (how === 'replace') state.entries.pop();
      return Boolean(state.entries.push(hash));
    },
  });
  return Object.assign(state, { queue });
}

const mostIn30s = (times) =>
  Math.max(...times.map((from) => times.filter((at) => at >= from && at <= from + 30_000).length));

test('a page and its frame stay under Safari’s limit together, and end on the last address', () => {
  const burst = fc.record({
    how: fc.constantFrom('push', 'replace'),
    hurried: fc.boolean(),
    count: fc.integer({ min: 1, max: 300 }),
    gapMs: fc.constantFrom(0, 33, 130, 490, 2000),
  });
  fc.assert(
    fc.property(fc.array(burst, { minLength: 1, maxLength: 6 }), (bursts) => {
      const tabs = [tab(), tab(true)];
      let last = 0;
      for (const { how, hurried, count, gapMs } of bursts) {
        for (let step = 0; step < count; step++) {
          last++;
          for (const { queue } of tabs) {
            queue.add(`#/${last}`, how);
            if (hurried) queue.hurry();
          }
          vi.advanceTimersByTime(gapMs);
        }
      }
      vi.runAllTimers();
      expect(mostIn30s(tabs[0].times) + mostIn30s(tabs[1].times)).toBeLessThan(100);
      for (const { entries } of tabs) expect(entries.at(-1)).toBe(`#/${last}`);
    }),
    { seed: 19, numRuns: 40 },
  );
});

test('a held key leaves room for the step after it, and keeps its own last value', () => {
  const { queue, entries } = tab();
  for (let value = 1; value <= 500; value++) queue.add(`#/${value}`, 'replace');
  queue.add('#/next', 'push');
  expect(entries).toEqual(['#/500', '#/next']);
});

test('what a browser refuses is tried again, in its order', () => {
  const browser = Object.assign(tab(), { refusing: true });
  browser.queue.add('#/amended', 'replace');
  browser.queue.add('#/new', 'push');
  browser.queue.add('#/new-amended', 'replace');
  vi.advanceTimersByTime(30_000);
  browser.refusing = false;
  vi.runAllTimers();
  expect(browser.entries).toEqual(['#/amended', '#/new-amended']);
  expect(mostIn30s(browser.times)).toBeLessThan(100);
});
