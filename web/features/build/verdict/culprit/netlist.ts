// A core's word-level cells and named wires, with their values in a recorded attempt.
import { gateCore } from '../../../../engine/gates/core';
import { at } from '../../../../lib/arrays';
import { isConstant, type Literal, low, high } from '../../../../netlist/graph';
import { isMemoryPort } from '../../../../netlist/memories';
import { isStorage } from '../../../../netlist/storage';
import { type Net, netsOf, type YosysCell } from '../../../../netlist/yosys';
import type { Attempt } from '../attempts';
import type { Bench } from '../bench';
import { literalsOfNets } from '../innerNets';
import { Recording } from '../recording';

export interface NamedNets {
  name: string;
  nets: Net[];
  /** A register, or an input of the top: no statement wires it from another signal. */
  isSource: boolean;
}

const outputPin = (cell: YosysCell): string =>
  isStorage(cell) ? 'Q' : cell.type.startsWith('$memrd') ? 'DATA' : 'Y';

export const outputOf = (cell: YosysCell): Net[] => cell.connections[outputPin(cell)] ?? [];

export const isChoice = ({ type }: YosysCell): boolean => /^\$(p|b|bw)?mux$/.test(type);

const everything = '$nets';

export class Netlist {
  readonly cells: YosysCell[];
  readonly wires: NamedNets[];
  readonly recording: Recording;
  private readonly literals: Map<Net, Literal>;
  private readonly places: Map<Net, number>;
  private readonly drivers = new Map<Net, YosysCell>();
  private readonly carriers = new Map<Net, NamedNets[]>();

  constructor(
    readonly bench: Bench,
    attempt: Attempt,
  ) {
    const { rtl, design, core } = bench;
    const { circuit } = core;
    this.cells = Object.values(rtl.words.cells);
    for (const cell of this.cells) for (const net of outputOf(cell)) this.drivers.set(net, cell);
    this.wires = circuit.wires.flatMap(({ name, kind, teaching }) => {
      const nets = rtl.words.netnames[name]?.bits;
      const isSource = kind === 'register' || Object.hasOwn(rtl.circuit.inputs, name);
      return nets && !teaching ? { name, nets, isSource } : [];
    });
    for (const wire of this.wires) {
      for (const net of new Set(wire.nets)) {
        if (typeof net === 'number' && !this.carriers.get(net)?.push(wire))
          this.carriers.set(net, [wire]);
      }
    }

    this.literals = literalsOfNets(rtl.words, circuit).set('1', high);
    this.places = new Map([...this.literals.keys()].map((net, place) => [net, place]));
    const all = {
      name: everything,
      kind: 'wire' as const,
      teaching: true,
      bits: [...this.literals.values()],
    };
    this.recording = new Recording(
      gateCore(design, { ...circuit, wires: [all] }, core.fillRoms),
      attempt,
    );
  }

  driverOf(net: Net): YosysCell | undefined {
    return this.drivers.get(net);
  }

  carriersOf(net: Net): NamedNets[] {
    return this.carriers.get(net) ?? [];
  }

  /** Whether it is of an output that is itself declared as a register. */
  isPortRegister(net: Net): boolean {
    const { outputs } = this.bench.rtl.circuit;
    return this.carriersOf(net).some(
      ({ name, isSource }) => isSource && Object.hasOwn(outputs, name),
    );
  }

  literalOf(net: Net): Literal {
    return this.literals.get(net) ?? low;
  }

  /** Whether it can ever change. */
  readonly isLive = (net: Net): boolean => !isConstant(this.literalOf(net));

  bitOf(net: Net, cycle: number): number {
    const place = this.places.get(net);
    return place === undefined ? 0 : this.recording.bitOf(everything, place, Math.max(0, cycle));
  }

  valueOf(nets: Net[], cycle: number): bigint {
    return BigInt(
      `0b0${nets
        .map((net) => this.bitOf(net, cycle))
        .reverse()
        .join('')}`,
    );
  }

  /** Whether a named wire of this width has the value. */
  shows(value: bigint, bits: number, cycle: number): boolean {
    return this.wires.some(
      ({ nets }) => nets.length === bits && this.valueOf(nets, cycle) === value,
    );
  }

  /** The nets that a multiplexer passes on in a cycle. */
  chosenBy(cell: YosysCell, cycle: number): Net[] {
    const { length } = outputOf(cell);
    const selects = netsOf(cell, 'S');
    const word = (pin: string, index: number): Net[] =>
      netsOf(cell, pin).slice(index * length, (index + 1) * length);
    if (cell.type === '$bwmux')
      return selects.map((net, bit) =>
        at(cell.connections[this.bitOf(net, cycle) ? 'B' : 'A'] ?? [], bit),
      );
    if (cell.type === '$bmux') return word('A', Number(this.valueOf(selects, cycle)));
    const index = selects.findIndex((net) => this.bitOf(net, cycle));
    return index < 0 ? word('A', 0) : word('B', index);
  }

  /** The last write to the word that a read port gives in a cycle. */
  writeBefore(read: YosysCell, cycle: number): { cell: YosysCell; cycle: number } | undefined {
    const address = this.valueOf(netsOf(read, 'ADDR'), cycle);
    const ports = this.cells.filter(
      (cell) => cell.type.startsWith('$memwr') && cell.parameters.MEMID === read.parameters.MEMID,
    );
    for (let before = cycle - 1; ports.length && before >= 0; before--) {
      const cell = ports.findLast(
        (port) =>
          this.bitOf(at(netsOf(port, 'EN'), 0), before) &&
          this.valueOf(netsOf(port, 'ADDR'), before) === address,
      );
      if (cell) return { cell, cycle: before };
    }
    return undefined;
  }

  /** The port that wrote a value into a memory at the edge before a cycle. */
  writeOf(value: bigint, cycle: number): YosysCell | undefined {
    return this.cells.find(
      (cell) =>
        cell.type.startsWith('$memwr') &&
        this.bitOf(at(netsOf(cell, 'EN'), 0), cycle - 1) &&
        this.valueOf(netsOf(cell, 'DATA'), cycle - 1) === value,
    );
  }

  /** All that a cell reads, but for a clock. */
  inputsOf(cell: YosysCell): Net[][] {
    if (isMemoryPort(cell)) return [netsOf(cell, 'ADDR')];
    return Object.entries(cell.connections).flatMap(([pin, nets]) =>
      pin === outputPin(cell) || pin === 'CLK' ? [] : [nets],
    );
  }

  /** The cells that give some nets their values within a cycle. */
  coneOf(nets: Net[], cycle: number): Set<YosysCell> {
    const cone = new Set(nets.flatMap((net) => this.driverOf(net) ?? []));
    for (const cell of cone) {
      if (isStorage(cell)) continue;
      const inputs = isChoice(cell)
        ? [this.chosenBy(cell, cycle), netsOf(cell, 'S')]
        : this.inputsOf(cell);
      for (const net of inputs.flat()) cone.add(this.driverOf(net) ?? cell);
    }
    return cone;
  }
}
