// Where to aim. As in a laboratory, the attacker first tries faults on a copy of the core under a key
// of their own, and notes the places whose faults give true clues.
import { keyFor } from '../../../designs/design';
import type { GateCore } from '../../../engine/gates/core';
import { at, range } from '../../../lib/arrays';
import { Random } from '../experiments/random';
import { Injector } from '../faults/injector';
import { effectAt, resultAt } from '../faults/outcomes';
import { type Hits, randomPlace, trialsInOrder, type Window } from './aim';
import { attackOn, judgeFor } from './attacks';

export function profiler(core: GateCore, seed: number): { window: Window; trial(n: number): Hits } {
  const { cipher, ports } = core.design;
  const own = new Random(~seed);
  const key = keyFor(core.design, own.bits(cipher.keyBits));
  const injector = new Injector(core, { key, block: own.bits(cipher.blockBits) });
  const { gains, reach } = attackOn(cipher);
  const judge = judgeFor(cipher, key);
  const { firstIn, lastOut, result } = injector.clean;
  const span = Math.ceil(((reach + 1) / cipher.rounds) * (lastOut - firstIn));
  const window = {
    from: Math.max(0, lastOut - span - ports.result.offsets.length),
    to: lastOut,
    flipFlops: injector.flipFlops.length,
  };

  function trial(number: number): Hits {
    const random = new Random(~seed - 1_000_000 * (number + 1));
    const places = range(trialsInOrder)
      .map(() => randomPlace(random, window))
      .sort((a, b) => a.cycle - b.cycle);
    const outcomes = injector.inject(places);
    const hits: Hits = gains.map(() => []);
    places.forEach((place, index) => {
      if (effectAt(outcomes, index) !== 'wrong') return;
      const verdicts = judge(result, resultAt(outcomes, index));
      if (!verdicts.every(({ areTrue }) => areTrue)) return;
      verdicts.forEach(({ clues }, depth) =>
        at(hits, depth).push(...clues.map(({ part }) => ({ ...place, part }))),
      );
    });
    return hits;
  }
  return { window, trial };
}
