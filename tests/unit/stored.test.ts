import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Tabs as Chromium has them: each writes to its own copy, and hears of all writes later, in order. */
async function openTabs(count) {
  const writes = [];
  const tabs = [];
  for (let index = 0; index < count; index++) {
    const [copy, persist] = [{ text: null, heard: 0, written: 0 }, vi.fn(async () => true)];
    const localStorage = {
      getItem: () => copy.text,
      setItem(_, text) {
        if (tab.full) throw new Error('Full');
        Object.assign(copy, { text, written: writes.push(text) });
      },
    };
    const enter = () => {
      vi.stubGlobal('localStorage', localStorage);
      vi.stubGlobal('navigator', { storage: { persist } });
    };
    let listener;
    vi.stubGlobal('addEventListener', (_, added) => (listener = added));
    vi.resetModules();
    const { keeper } = await import('../../web/lib/stored');
    enter();
    const { update, useStored } = keeper('key', { items: [] }, ({ items }) => ({ items }));
    const tab = {
      persist,
      full: false,
      state: useStored.getState,
      change(edit) {
        enter();
        update(({ items }) => ({ items: edit(items) }));
      },
      add: (item) => tab.change((items) => [...items, item]),
      hear() {
        if (copy.heard === writes.length) return false;
        if (++copy.heard > copy.written) copy.text = writes[copy.heard - 1];
        enter();
        listener({ key: 'key' });
        return true;
      },
    };
    tabs.push(tab);
  }
  function settle() {
    while (tabs.filter((tab) => tab.hear()).length) expect(writes.length).toBeLessThan(1000);
    return JSON.parse(writes.at(-1)).items;
  }
  return { tabs, settle };
}

test('however the writes of three tabs cross, each change is stored exactly once', async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { maxLength: 30 });
  const property = fc.asyncProperty(steps, async (turns) => {
    const { tabs, settle } = await openTabs(3);
    const added = [];
    for (const [index, adds] of [[0, true], ...turns]) {
      if (adds) tabs[index].add(added.push(added.length + 1));
      else tabs[index].hear();
    }
    const stored = settle();
    expect(stored.toSorted((a, b) => a - b)).toEqual(added);
    for (const tab of tabs) expect(tab.state().value.items).toEqual(stored);
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test('what another tab removes stays removed, even as this one adds', async () => {
  const { tabs, settle } = await openTabs(2);
  tabs[0].add('old');
  settle();
  tabs[1].change((items) => items.filter((item) => item !== 'old'));
  tabs[0].add('new');
  expect(settle()).toEqual(['new']);
});

test('a change that did not fit stays on screen, and is stored when there is room', async () => {
  const { tabs, settle } = await openTabs(2);
  tabs[0].full = true;
  tabs[0].add('unsaved');
  vi.runAllTimers();
  tabs[1].add('elsewhere');
  expect(settle()).toEqual(['elsewhere']);
  expect(tabs[0].state()).toEqual({
    value: { items: ['elsewhere', 'unsaved'] },
    problem: expect.stringContaining('full'),
  });
  tabs[0].full = false;
  tabs[0].add('later');
  expect(settle()).toEqual(['elsewhere', 'unsaved', 'later']);
  expect(tabs[0].state().problem).toBeUndefined();
});

test('persistent storage is asked for once, when something is first stored', async () => {
  const [tab] = (await openTabs(1)).tabs;
  expect(tab.persist).not.toHaveBeenCalled();
  [1, 2].forEach(tab.add);
  expect(tab.persist).toHaveBeenCalledOnce();
});
