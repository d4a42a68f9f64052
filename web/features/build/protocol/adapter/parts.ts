import { adapterScope } from '../../../../designs/design';
import { at } from '../../../../lib/arrays';
import type { FlipFlop } from '../../../../netlist/circuit';
import { type Bits, Graph, type Literal, low, not } from '../../../../netlist/graph';
import type { Wire } from '../../../../netlist/wire';
import { constantBits, differ } from '../../../../netlist/words';

export interface Register {
  /** All zeros during a reset, so that nothing of the power-up state reaches the core. */
  bits: Bits;
  load: (next: Bits) => void;
}

export const bitsToCount = (states: number): number => Math.ceil(Math.log2(states));

/** What an adapter is built from. All of it is for teaching, so no figure counts it. */
export class Parts {
  readonly logic = new Graph();
  readonly flipFlops: FlipFlop[] = [];
  readonly wires: Wire[] = [];
  readonly inputs: Record<string, Bits> = {};
  readonly outputs: Record<string, Bits> = {};
  readonly clock = at(this.input('clk_i', 1), 0);
  readonly reset = at(this.input('rst_i', 1), 0);

  input(name: string, width: number): Bits {
    const bits = this.logic.variables(width);
    this.wire(name, bits, { port: 'input', kind: name === 'clk_i' ? 'clock' : 'wire' });
    return (this.inputs[name] = bits);
  }

  output(name: string, bits: Bits): void {
    this.wire(name, bits, { port: 'output', kind: 'wire' });
    this.outputs[name] = bits;
  }

  register(name: string, width: number): Register {
    const values = this.logic.variables(width);
    if (width) this.wire(name, values, { kind: 'register' });
    const flipFlops = values.map((value, bit): FlipFlop => ({
      ...{ value, next: low, edge: 'rising', initial: low },
      names: [{ wire: adapterScope + name, bit, width }],
    }));
    this.flipFlops.push(...flipFlops);
    const outOfReset = (bit: Literal): Literal => this.logic.and(bit, not(this.reset));
    return {
      bits: values.map(outOfReset),
      load: (next) =>
        flipFlops.forEach((flipFlop, bit) => (flipFlop.next = outOfReset(at(next, bit)))),
    };
  }

  all(...bits: Bits): Literal {
    return not(this.logic.any(bits.map(not)));
  }

  equals(bits: Bits, value: bigint | number): Literal {
    return not(differ(this.logic, bits, constantBits(BigInt(value), bits.length)));
  }

  private wire(name: string, bits: Bits, traits: Pick<Wire, 'kind' | 'port'>): void {
    this.wires.push({ name: adapterScope + name, bits, teaching: true, ...traits });
  }
}
