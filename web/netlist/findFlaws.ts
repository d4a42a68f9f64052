// A flaw counts only if it can reach an output. Loop variables, for one, often leave latches that cannot.
import { greatest, group } from 'd3-array';
import { at } from '../lib/arrays';
import { type Draft, reachedFrom, sourcesOf } from './draft';
import type { Flaw } from './flaw';
import { type Literal, nodeOf } from './graph';
import type { Suspicion } from './nets';
import type { Wire } from './wire';
import type { YosysModule } from './yosys';

/** Latches, and whatever is triggered by anything but the clock itself. */
function oddStorage({ logic, stored }: Draft, clock = -1): Suspicion[] {
  const enables = stored.filter(({ isLatch }) => isLatch).map(({ trigger }) => trigger);
  const latchesClocked = enables.length > 0 && logic.cone(enables)[clock];
  return stored.flatMap(({ value, trigger, isLatch, cell }) => {
    if (!isLatch && nodeOf(trigger) === clock) return [];
    return { kind: isLatch && !latchesClocked ? 'latch' : 'clock', variable: value, parts: [cell] };
  });
}

/** A register's own name is the best for its bits, and after it the name that is deepest inside. */
const merit = ({ kind, name }: Wire): number =>
  kind === 'wire' ? name.split('.').length : Infinity;

/** Gives the wire to name for each of these. */
function carriers(
  { stored, wires }: Draft,
  suspicions: Suspicion[],
): (each: Suspicion) => string | undefined {
  const shown = new Map(stored.map((bit) => [bit.value, bit.shown]));
  const literalOf = ({ variable }: Suspicion): Literal => shown.get(variable) ?? variable;
  const found = new Map(suspicions.map((each): [Literal, Wire[]] => [literalOf(each), []]));
  for (const wire of wires) for (const bit of wire.bits) found.get(bit)?.push(wire);
  return (each) => greatest(found.get(literalOf(each)) ?? [], merit)?.name;
}

/** One for each kind and signal. `clock` is the node of the clock. */
export function flawsOf({ netnames }: YosysModule, draft: Draft, clock?: number): Flaw[] {
  const suspicions = [...draft.suspicions, ...oddStorage(draft, clock)];
  if (!suspicions.length) return [];
  const live = reachedFrom(draft, Object.values(draft.outputs).flat());
  const held = suspicions.filter(({ variable }) => live[nodeOf(variable)]);
  const nameOf = carriers(draft, held);
  return [...group(held, (each) => `${each.kind} ${nameOf(each)}`).values()].map((some) => {
    const { kind, detail } = at(some, 0);
    const name = nameOf(at(some, 0));
    const parts = [...some.flatMap((each) => each.parts), netnames[name ?? ''] ?? {}];
    return {
      kind,
      signals: name ? [name] : [],
      sources: sourcesOf(parts),
      ...(detail && { detail }),
    };
  });
}
