import { at } from '../../../../lib/arrays';
import type { Circuit, PortValues } from '../../../../netlist/circuit';
import { type Bits, copyGates, copyOf, nodeOf } from '../../../../netlist/graph';
import type { Parts } from './parts';

/** A core as it is copied into its adapter's graph. */
export class Inside {
  private readonly variables: Int32Array;

  constructor(
    private readonly parts: Parts,
    private readonly core: Circuit,
  ) {
    const { logic, inputs, flipFlops, unknowns, roms, clock } = core;
    this.variables = new Int32Array(logic.size);
    const free = [
      ...flipFlops.map(({ value }) => value),
      ...unknowns,
      ...roms.flatMap((rom) => inputs[rom] ?? []),
    ];
    for (const bit of free) this.variables[nodeOf(bit)] = parts.logic.variable();
    for (const bit of inputs[clock ?? ''] ?? []) this.variables[nodeOf(bit)] = parts.clock;
  }

  /** What the core's literals become under these inputs. With `wanted`, only those are built. */
  under(inputs: PortValues, wanted?: Bits): (bits: Bits) => Bits {
    const { core, parts } = this;
    const copies = this.variables.slice();
    for (const [name, bits] of Object.entries(inputs)) {
      core.inputs[name]?.forEach((bit, index) => (copies[nodeOf(bit)] = at(bits, index)));
    }
    copyGates(core.logic, parts.logic, copies, wanted && core.logic.cone(wanted));
    return (bits) => bits.map((bit) => copyOf(copies, bit));
  }

  /** Core and adapter as one. */
  whole(copy: (bits: Bits) => Bits): Circuit {
    const { core, parts } = this;
    const roms = Object.fromEntries(core.roms.map((rom) => [rom, copy(core.inputs[rom] ?? [])]));
    const flipFlops = core.flipFlops.map((flipFlop) => {
      const bits = copy([flipFlop.value, flipFlop.next]);
      return { ...flipFlop, value: at(bits, 0), next: at(bits, 1) };
    });
    return {
      ...core,
      logic: parts.logic,
      inputs: { ...parts.inputs, ...roms },
      outputs: parts.outputs,
      flipFlops: [...flipFlops, ...parts.flipFlops],
      unknowns: copy(core.unknowns),
      edges: core.edges.includes('falling') ? ['falling', 'rising'] : ['rising'],
      clock: 'clk_i',
      wires: [
        ...core.wires.map((wire) => ({
          ...wire,
          bits: copy(wire.bits),
          ...(wire.stored && { stored: copy(wire.stored) }),
        })),
        ...parts.wires,
      ],
    };
  }
}
