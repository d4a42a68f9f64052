import type { Design } from '../../../designs/design';
import type { Outcome } from '../../../engine/job';
import { range } from '../../../lib/arrays';
import type { Job } from '../crew/job';
import { cleanOutcome, drive } from './driven';
import type { Inputs } from './effects';
import type { FlipFlop } from './flipFlops';
import { Injector } from './injector';
import type { Outcomes } from './outcomes';
import { watchedIn } from './watched';

/** What there is to sweep. */
export interface Layout {
  flipFlops: Pick<FlipFlop, 'register' | 'bit'>[];
  clean: Outcome;
  hasAlarm: boolean;
  gates: number;
}

type Settings = Inputs & { design: Design };

const faultLayout: Job<Settings, void, Layout> = async ({ design, key, block }, load) => {
  const core = await load.gates(design);
  const { flipFlops, hasAlarm } = watchedIn(core);
  return () => ({
    flipFlops: flipFlops.map(({ register, bit }) => ({ register, bit })),
    clean: cleanOutcome(core, drive(core, key, [{ block }])[0]?.outcome),
    hasAlarm,
    gates: core.circuit.logic.size,
  });
};

/** An order has a flip-flop's number and a cycle for each fault. */
const faultBatch: Job<Settings, Int32Array, Outcomes> = async ({ design, ...inputs }, load) => {
  const injector = new Injector(await load.gates(design), inputs);
  return (order) =>
    injector.inject(
      range(order.length / 2).map((index) => ({
        flipFlop: order[2 * index] as number,
        cycle: order[2 * index + 1] as number,
      })),
    );
};

export const faultJobs = { faultLayout, faultBatch };
