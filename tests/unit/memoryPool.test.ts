import { afterEach, expect, test, vi } from 'vitest';
import { designById } from '../../web/designs/registry';
import { record } from '../../web/engine/machine';
import { select } from '../../web/engine/samples';
import { range } from '../../web/lib/arrays';
import { loadCore } from '../support/cores';

const ids = ['simon64_128-otfk', 'aes128-axis', 'simon128_256-kap', 'simon64_128-prek'];
const cores = await Promise.all(ids.map((id) => loadCore(designById(id))));
const jobOf = (seed, blocks = 20) => ({
  blocks,
  seed,
  cues: [{ block: 0, key: BigInt(seed), decrypt: false }],
});

afterEach(() => vi.restoreAllMocks());

test('a thousand machines need only a few memories', () => {
  const { Memory } = WebAssembly;
  const made = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (size) {
    return new Memory(size);
  });
  const machines = range(1000).map((seed) => cores[seed % 2].start('bulk', jobOf(seed, 1)));
  expect(machines.every((machine) => machine.runTo().finished)).toBe(true);
  expect(made.mock.calls.length).toBeLessThan(6);
});

test('machines that take turns give what each gives alone', () => {
  const start = (seed) => cores[seed % cores.length].start('trace', jobOf(seed));
  const alone = range(12).map((seed) => start(seed).runTo().outcomes());
  const machines = range(12).map(start);
  for (let cycle = 0; machines.some(({ finished }) => !finished); cycle += 17) {
    for (const machine of machines) machine.runTo(cycle);
  }
  expect(machines.map((machine) => machine.outcomes())).toEqual(alone);
});

test('a machine finds nothing of those that had its memory before', () => {
  const [core] = cores;
  const everything = select([...core.signals.values()]);
  const powerUp = () => new Int32Array(record(core.start('trace', jobOf(1)), everything, 3).buffer);
  const first = powerUp();
  for (const seed of range(12)) cores[seed % cores.length].start('trace', jobOf(seed)).runTo(100);
  for (const each of range(6).map(powerUp)) expect(each).toEqual(first);
  expect(core.start('trace', jobOf(1)).read('x_q')).toBe(0n);
});

test('a machine with a large job keeps its memory while others come and go', () => {
  const large = cores[0].start('bulk', jobOf(3, 800_000)).runTo(1000);
  const outcomes = large.outcomes();
  for (const seed of range(12)) cores[1].start('bulk', jobOf(seed)).runTo();
  expect(large.runTo(2000).outcomes().slice(0, outcomes.length)).toEqual(outcomes);
  expect(large.progress.received).toBeGreaterThan(outcomes.length);
});
