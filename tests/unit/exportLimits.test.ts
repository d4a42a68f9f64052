import { expect, test, vi } from 'vitest';
import { designById } from '../../web/designs/registry';
import { checkSize } from '../../web/features/exports/traces/limits';
import { tracePieces } from '../../web/features/exports/traces/trace';
import { loadCore } from '../support/cores';

const core = await loadCore(designById('simon64_128-prek'));
const signals = [...core.signals.keys()];
const jobOf = (blocks) => ({ blocks, seed: 1, cues: [{ block: 0, key: 1n, decrypt: false }] });
const pieces = (format, blocks) => [
  ...tracePieces(core, jobOf(blocks), { format, signals, from: 0, to: Infinity }),
];
const textOf = (all) => all.map(({ text }) => text).join('');

test('WaveDrom refuses too long a run before it records a sample', () => {
  const start = vi.spyOn(core, 'start');
  expect(() => pieces('wavedrom', 10_000)).toThrow(/limited to 10,000,000 values/);
  expect(start.mock.calls.map(([build]) => build)).toEqual(['bulk']);
  start.mockRestore();
});

test('WaveDrom tells how much it holds back, so that a file’s limit can apply early', () => {
  const all = pieces('wavedrom', 100);
  const held = all.findLast((piece) => piece.held).held;
  expect(JSON.parse(textOf(all)).signal.at(-1).wave).toHaveLength(all.at(-1).cycle);
  expect(held).toBeLessThan(textOf(all).length);
  expect(held).toBeGreaterThan(0.8 * textOf(all).length);
});

test('the size of a CSV is known beforehand, to a percent', () => {
  const all = pieces('csv', 30);
  const { length } = textOf(all);
  const check = (most) => () =>
    checkSize('csv', [...core.signals.values()], all.at(-1).cycle, most);
  expect(check(1.01 * length)).not.toThrow();
  expect(check(0.99 * length)).toThrow(/would have about/);
});
