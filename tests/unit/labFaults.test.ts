import { describe, expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { Random } from '../../web/features/lab/experiments/random';
import { faultRows, faultsHeader } from '../../web/features/lab/faults/csv';
import { alarmPort, effectOf } from '../../web/features/lab/faults/effects';
import { FaultRig } from '../../web/features/lab/faults/faultRig';
import { faultsIn, ordersOf, planFor } from '../../web/features/lab/faults/plan';
import { keptSweep, sweep, totalOf } from '../../web/features/lab/faults/sweep';
import { loadCore } from '../support/cores';
import { studied } from '../support/lab';

async function rowsOf(id, settings, workers = 1) {
  const { plan, parts } = await studied(keptSweep, id, { seed: 1, ...settings }, workers);
  return parts
    .flatMap((part) => faultRows(designById(id), plan, part))
    .map((row) => Object.fromEntries(faultsHeader.map((name, index) => [name, row[index]])));
}

describe('the sweep', () => {
  test.each([
    ['simon64_128-otfk', {}, 'hang harmless wrong'],
    ['simon32_64-serial4', {}, 'hang harmless wrong'],
    ['simon32_64-nkap', { from: 50, to: 53 }, 'hang harmless wrong'],
    ['aes128-axis', { from: 190 }, 'hang harmless mistimed wrong'],
    ['simon64_128-dom', { from: 80 }, 'hang harmless mistimed wrong'],
    ['simon64_128-duplicated', {}, 'detected harmless'],
    ['present80-softcore', { from: 9300, to: 9300 }, 'hang harmless mistimed wrong'],
  ])('agrees with the Verilated %s on a sample of each effect', async (id, settings, seen) => {
    const rig = new FaultRig(await loadCore(designById(id)), 1);
    const byEffect = Map.groupBy(await rowsOf(id, settings), ({ effect }) => effect);
    expect([...byEffect.keys()].sort().join(' ')).toBe(seen);
    const random = new Random(7);
    for (const rows of byEffect.values()) {
      for (let drawn = 0; drawn < Math.min(rows.length, 12); drawn++) {
        const row = rows[(random.word() >>> 0) % rows.length];
        const machine = rig.start().runTo(row.cycle);
        rig.flip(machine, row.register, row.bit);
        const [faulty] = machine.runTo(rig.patience).outcomes();
        const alarmed = !faulty && rig.core.signals.has(alarmPort) && machine.read(alarmPort) > 0;
        expect(
          [row.effect, row.faulty_ciphertext && BigInt(row.faulty_ciphertext)],
          JSON.stringify(row),
        ).toEqual([effectOf(rig.clean, faulty, alarmed), faulty?.result]);
      }
    }
  });

  test('tries each flip-flop in each cycle once, on any number of workers', async () => {
    const rows = await rowsOf('simon64_128-otfk', {});
    const places = new Set(rows.map(({ register, bit, cycle }) => `${register} ${bit} ${cycle}`));
    expect([rows.length, places.size]).toEqual([200 * 46, 200 * 46]);
    expect(await rowsOf('simon64_128-otfk', {}, 3)).toEqual(rows);
  });

  test('counts by register, and lets nothing out of the duplicated core', async () => {
    const { counts, registers, plan } = await studied(sweep, 'simon64_128-duplicated', { seed: 2 });
    expect([counts.wrong, totalOf(counts)]).toEqual([0, 401 * plan.cycles]);
    const alarm = registers.find(({ name }) => name === 'fault_q');
    expect([alarm.bits, alarm.counts.detected]).toEqual([1, plan.cycles]);
  });

  test('takes a sample of a long run, from all its stretches, unless the whole is asked for', () => {
    const flipFlops = Array.from({ length: 500 }, (_, bit) => ({ register: 'r', bit }));
    const layout = { flipFlops, clean: { lastOut: 9999 }, gates: 20_000 };
    const planOf = (extent) => planFor({}, layout, { seed: 1, extent });
    expect(faultsIn(planOf('whole'))).toBe(5_000_000);
    const plan = planOf('affordable');
    const cycles = [...ordersOf(plan)].flatMap((order) => [...order].filter((_, at) => at % 2));
    expect(cycles).toHaveLength(500 * plan.tries);
    expect(plan.tries).toBeLessThan(20);
    expect(new Set(cycles.map((cycle) => Math.floor(cycle / 100))).size).toBe(100);
  });

  test.each([
    [{ registers: ['x'] }, 'has no register "x". It has '],
    [{ from: 46 }, 'the result is out in cycle 45'],
    [{ from: 5, to: 4 }, 'lies after the last'],
  ])('refuses %j', (settings, message) =>
    expect(rowsOf('simon64_128-otfk', settings)).rejects.toThrow(message),
  );
});
