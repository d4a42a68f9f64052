// Registers whose old contents spoil a block: those of the power-up, or those that the block before left.
import { sort } from 'd3-array';
import { gateCore, powerUpBits, unnamedState } from '../../../engine/gates/core';
import { laneCount } from '../../../engine/gates/lanes';
import { isRegister } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import { type Attempt, jobOf, lastOffer } from './attempts';
import type { Bench } from './bench';
import { Recording } from './recording';

type State = Map<string, bigint>;

/** As few of the suspects as make a failure together. `firstFailing` tries many choices at once. */
function fewest(suspects: string[], firstFailing: (choices: string[][]) => number): string[] {
  const needed: string[] = [];
  for (let rest = suspects; ;) {
    const length = firstFailing(
      range(rest.length + 1).map((count) => [...needed, ...rest.slice(0, count)]),
    );
    if (length <= 0) return needed;
    needed.push(at(rest, length - 1));
    rest = rest.slice(0, length - 1);
  }
}

export interface PowerUpFault {
  /** The narrowest first, since that is the likeliest to be control. */
  registers: string[];
  /** With no more in its power-up state than it needs to fail. */
  attempt: Attempt;
}

/** Nothing, if the attempt fails whatever the registers hold. `bad` is a state in which it does. */
export function powerUpFault(bench: Bench, attempt: Attempt, bad: State): PowerUpFault | undefined {
  const { core } = bench;
  const passes = ({ wrong }: { wrong: number[] }): boolean => !wrong.length;
  let good: State = new Map();
  if (!bench.run([attempt]).every(passes)) {
    const seed = bench.seed + 1;
    const lane = bench
      .run(
        range(laneCount).map(() => attempt),
        seed,
      )
      .findIndex(passes);
    if (lane < 0) return undefined;
    good = core.powerUpOf(seed, lane);
  }
  const widths = powerUpBits(core.circuit);
  const suspects = sort(
    [...bad.keys()].filter((name) => bad.get(name) !== (good.get(name) ?? 0n)),
    (name) => (name === unnamedState ? Infinity : widths.get(name)?.length),
  );
  const withBad = (names: string[]): Attempt => ({
    ...attempt,
    powerUp: new Map([...good, ...names.map((name) => [name, bad.get(name) ?? 0n] as const)]),
  });
  const registers = fewest(suspects, (choices) =>
    bench.firstFailing(choices.map(withBad)),
  ).reverse();
  return registers.length ? { registers, attempt: withBad(registers) } : undefined;
}

/** The registers that need the initial values which the source gives them. */
export function reliedOnInitials(bench: Bench, attempts: Attempt[]): string[] {
  const { circuit, fillRoms } = bench.core;
  const own = new Set(
    [...powerUpBits(circuit)].flatMap(([name, bits]) => (name === unnamedState ? [] : bits)),
  );
  if (!circuit.flipFlops.some(({ value, initial }) => own.has(value) && initial !== undefined))
    return [];
  const flipFlops = circuit.flipFlops.map((each) =>
    own.has(each.value) ? { ...each, initial: undefined } : each,
  );
  const core = gateCore(bench.design, { ...circuit, flipFlops }, fillRoms);
  const results = bench.run(attempts, bench.seed, core);
  const lane = results.findIndex(({ wrong }) => wrong.length);
  if (lane < 0) return [];
  const [good, bad] = [bench.core, core].map((each) => each.powerUpOf(bench.seed, lane)) as [
    State,
    State,
  ];
  const attemptWith = (names: string[]): Attempt => ({
    ...at(attempts, lane),
    powerUp: new Map([...good, ...names.map((name) => [name, bad.get(name) ?? 0n] as const)]),
  });
  const suspects = [...bad.keys()].filter((name) => bad.get(name) !== good.get(name));
  return fewest(suspects, (choices) => bench.firstFailing(choices.map(attemptWith))).reverse();
}

const mostTried = 64;

/** A register that, if it is put back as it is for a first block, makes the last block of an attempt right. */
export function staleRegister(
  bench: Bench,
  late: Recording,
): { name: string; cycle: number } | undefined {
  const { core, design } = bench;
  const offer = lastOffer(late.attempt);
  const fresh = new Recording(core, { offers: [{ ...offer, gap: 0 }] });
  const blocks = late.attempt.offers.length;
  const registers = sort([...core.signals.values()].filter(isRegister), ({ bits }) => bits);
  const machine = core.start('trace', jobOf(design, late.attempt));
  // Just as the block goes in, and then once it is loaded.
  for (const delay of [0, 1]) {
    const [cycle, then] = [late.from + delay, fresh.from + delay];
    const checkpoint = machine.runTo(cycle).checkpoint();
    const stale = registers.filter(({ name }) => late.read(name, cycle) !== fresh.read(name, then));
    const found = stale.slice(0, mostTried).find(({ name }) => {
      machine.write([[name, fresh.read(name, then)]]);
      const result = machine.runTo().outcomes()[blocks - 1]?.result;
      machine.restore(checkpoint);
      return result === offer.expected;
    });
    if (found) return { name: found.name, cycle };
  }
  return undefined;
}
