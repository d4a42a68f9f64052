// From a flat Yosys netlist to a circuit: finds its clock and its flaws, and names its flip-flops.
import { greatest, rollups } from 'd3-array';
import type { Circuit, FlipFlop } from './circuit';
import { type Draft, draftOf, reachedFrom } from './draft';
import { flawsOf } from './findFlaws';
import { FlawError } from './flaw';
import { isConstant, type Literal, nodeOf } from './graph';
import type { StoredBit } from './storage';
import type { Wire } from './wire';
import type { YosysModule } from './yosys';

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
  const flaws = flawsOf(module, draft, clock?.node);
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

  const wires = draft.wires.map((wire): Wire => {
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
