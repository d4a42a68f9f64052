// A simulated core as a source of traces.
import { laneCount } from '../../../engine/gates/lanes';
import { at } from '../../../lib/arrays';
import type { Bench } from '../bench/bench';
import type { Batch, Source } from './source';

/** The first runs are read again and again in small steps, so a crew keeps this much of them. */
const keptBytes = 32 * 2 ** 20;
const keptBatches = 128;

export function benchSource(bench: Bench): Source {
  const { cycles, timing, setup } = bench;
  const run = timing.traced;
  const fitting = Math.min(keptBatches, keptBytes / (4 * laneCount * cycles));
  const keptUpTo = run * Math.ceil(fitting / run);
  const kept = new Map<number, Batch>();

  const live = (index: number): Batch => ({
    power: () => bench.power(index),
    plaintexts: (back) => bench.plaintexts(index, back),
    ciphertexts: (back) => bench.ciphertexts(index, back),
  });

  function keep(index: number): void {
    const batch = live(index);
    const power = batch.power().slice();
    const plain = [batch.plaintexts(0), batch.plaintexts(1)];
    const cipher = setup.texts ? [batch.ciphertexts(0), batch.ciphertexts(1)] : [];
    kept.set(index, {
      power: () => power,
      plaintexts: (back) => at(plain, back),
      ciphertexts: (back) => at(cipher, back),
    });
  }

  return {
    cycles,
    run,
    read(from, to, take) {
      for (; from < Math.min(to, keptUpTo); from++) {
        if (!kept.has(from))
          bench.watch(from, run * (Math.floor(from / run) + 1), { onBatch: keep });
        take(kept.get(from) as Batch, from);
      }
      if (from < to) bench.watch(from, to, { onBatch: (index) => take(live(index), index) });
    },
  };
}
