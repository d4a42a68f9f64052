// The files of the fault experiments. Each row names the settings that made it.
import type { Design } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import type { Cell } from '../../../lib/csv';
import { header, hex } from '../csv';
import type { Damage } from './damage';
import { effectAt, resultAt } from './outcomes';
import type { Plan } from './plan';
import type { Part } from './sweep';

export const faultsHeader = header(
  'design seed register bit cycle effect wrong_result_bits plaintext right_ciphertext faulty_ciphertext',
);

export function faultRows({ id, cipher }: Design, plan: Plan, { order, outcomes }: Part): Cell[][] {
  const right = plan.clean.result;
  const texts = [hex(plan.block, cipher.blockBits), hex(right, cipher.blockBits)];
  return range(order.length / 2).map((index) => {
    const { register, bit } = at(plan.flipFlops, at(order, 2 * index));
    const faulty = outcomes.gaveResult[index] ? resultAt(outcomes, index) : undefined;
    return [
      ...[id, plan.seed, register, bit, order[2 * index + 1], effectAt(outcomes, index)],
      faulty === undefined ? faulty : onesIn(faulty ^ right),
      ...texts,
      faulty === undefined ? faulty : hex(faulty, cipher.blockBits),
    ];
  });
}

/** Only the cycles in which a register's count of wrong bits changes. */
export const damageCsv = (design: string, seed: number, { fault, spread }: Damage): Cell[][] => [
  header('design seed fault_register fault_bit fault_cycle register from_cycle wrong_bits'),
  ...spread.flatMap(({ name, wrongBits }) =>
    [...wrongBits].flatMap((wrong, cycle) =>
      wrong === (wrongBits[cycle - 1] ?? 0)
        ? []
        : [[design, seed, fault.register, fault.bit, fault.cycle, name, cycle, wrong]],
    ),
  ),
];
