// From a flat Yosys netlist to a circuit: finds its clock and its flaws, and names its flip-flops.
import { greatest, group, rollups } from 'd3-array';
import type { Circuit, FlipFlop } from './circuit';
import { type Draft, draftOf, sourcesOf } from './draft';
import { type Flaw, FlawError } from './flaw';
import { type Bits, isConstant, type Literal, nodeOf } from './graph';
import type { Suspicion } from './nets';
import type { StoredBit } from './storage';
import type { Wire } from './wire';
import type { YosysModule } from './yosys';

/** Flags the nodes that these literals can ever depend on, through any number of cycles. */
function reachedFrom({ logic, stored }: Draft, roots: Bits): Uint8Array {
  const byNode = new Map(stored.map((bit) => [nodeOf(bit.value), bit]));
  const reached = new Uint8Array(logic.size);
  const stack = [...roots];
  for (let literal; (literal = stack.pop()) !== undefined;) {
    const node = nodeOf(literal);
    if (reached[node]) continue;
    reached[node] = 1;
    const bit = logic.kind(node) ? undefined : byNode.get(node);
    if (bit) stack.push(bit.next, bit.trigger);
    else stack.push(logic.left(node), logic.right(node));
  }
  return reached;
}

/** The one-bit input that triggers the most flip-flops. */
function clockOf({ inputs, stored }: Draft): { name: string; node: number } | undefined {
  const counts = new Map(
    rollups(
      stored.filter(({ isLatch }) => !isLatch),
      ({ length }) => length,
      ({ trigger }) => nodeOf(trigger),
    ),
  );
  const candidates = Object.entries(inputs)
    .filter(([, { length }]) => length === 1)
    .map(([name, [literal = 0]]) => ({ name, node: nodeOf(literal) }));
  return greatest(candidates, ({ node }) => counts.get(node));
}

/** Latches, and whatever is triggered by anything but the clock itself. */
function oddStorage({ logic, stored }: Draft, clock = -1): Suspicion[] {
  const enables = stored.filter(({ isLatch }) => isLatch).map(({ trigger }) => trigger);
  const latchesClocked = enables.length > 0 && logic.cone(enables)[clock];
  return stored.flatMap(({ value, trigger, isLatch, cell }) => {
    if (!isLatch && nodeOf(trigger) === clock) return [];
    return { kind: isLatch && !latchesClocked ? 'latch' : 'clock', variable: value, parts: [cell] };
  });
}

/** Only what can reach an output counts. Loop variables, for one, often leave latches that cannot. */
function flawsOf(draft: Draft, suspicions: Suspicion[]): Flaw[] {
  if (!suspicions.length) return [];
  const live = reachedFrom(draft, Object.values(draft.outputs).flat());
  const held = suspicions.filter(({ variable }) => live[nodeOf(variable)]);
  const storedBits = new Map(draft.stored.map((bit) => [bit.value, bit]));
  const carriers = new Map(
    held.map(({ variable }) => [
      storedBits.get(variable)?.shown ?? variable,
      undefined as Draft['wires'][number] | undefined,
    ]),
  );
  // The register's own name is best, and after it the one that is deepest inside.
  const rank = ({ kind, name }: Wire): number =>
    kind === 'wire' ? name.split('.').length : Infinity;
  for (const wire of draft.wires) {
    for (const bit of wire.bits) {
      const other = carriers.get(bit);
      if (carriers.has(bit) && (!other || rank(wire) > rank(other))) carriers.set(bit, wire);
    }
  }
  const wireOf = ({ variable }: Suspicion): Draft['wires'][number] | undefined =>
    carriers.get(storedBits.get(variable)?.shown ?? variable);

  return [...group(held, (each) => `${each.kind} ${wireOf(each)?.name}`).values()].flatMap(
    (some) => {
      const [first] = some;
      if (!first) return [];
      const wire = wireOf(first);
      const sources = sourcesOf([
        ...some.flatMap(({ parts }) => parts),
        { attributes: wire?.source ? { src: wire.source } : {} },
      ]);
      return {
        kind: first.kind,
        signals: wire ? [wire.name] : [],
        sources,
        ...(first.detail && { detail: first.detail }),
      };
    },
  );
}

const flipFlopOf = ({ value, next, trigger, isLatch, initial }: StoredBit): FlipFlop => ({
  ...{ value, next, names: [] },
  edge: !isLatch && trigger & 1 ? 'falling' : 'rising',
  ...(initial !== undefined && { initial }),
});

/** Throws a FlawError if it cannot be run. */
export function circuitOf(module: YosysModule): Circuit {
  const draft = draftOf(module);
  const { logic, inputs, outputs, roms } = draft;
  const clock = clockOf(draft);
  const flaws = flawsOf(draft, [...draft.suspicions, ...oddStorage(draft, clock?.node)]);
  const fatal = flaws.find(({ kind }) => kind !== 'latch' && kind !== 'undriven');
  if (fatal) throw new FlawError(fatal);

  // The front ends leave flip-flops behind that have no name and that nothing reads.
  const seen = reachedFrom(
    draft,
    [...Object.values(outputs), ...draft.wires.map(({ bits }) => bits)].flat(),
  );
  const kept = draft.stored.filter(({ value }) => seen[nodeOf(value)]);
  const flipFlops = kept.map(flipFlopOf);
  const byShown = new Map<Literal, FlipFlop | undefined>(
    kept.map(({ shown }, index) => [shown, isConstant(shown) ? undefined : flipFlops[index]]),
  );

  const wires = draft.wires.map(({ source: _, ...wire }): Wire => {
    const { name, bits, kind } = wire;
    const isStore = kind === 'register' || kind === 'memory';
    bits.forEach((literal, bit) =>
      byShown
        .get(literal)
        ?.names[isStore ? 'unshift' : 'push']({ wire: name, bit, width: bits.length }),
    );
    if (bits.length === 1 && bits[0] === 2 * (clock?.node ?? -1)) return { ...wire, kind: 'clock' };
    const stored = isStore ? bits.map((literal) => byShown.get(literal)?.value ?? literal) : [];
    return stored.some((literal, bit) => literal !== bits[bit]) ? { ...wire, stored } : wire;
  });

  return {
    ...{ logic, inputs, outputs, roms, flipFlops, wires, flaws },
    unknowns: draft.unknowns,
    clock: clock?.name,
    edges: flipFlops.some(({ edge }) => edge === 'falling') ? ['falling', 'rising'] : ['rising'],
  };
}
