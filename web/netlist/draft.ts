// The first half of lowering: all nets get literals, and nothing is yet judged or left out.
import { group } from 'd3-array';
import { at, range } from '../lib/arrays';
import { cellRules, type CellView, outputPins } from './cells';
import type { PortValues } from './circuit';
import { FlawError } from './flaw';
import { type Bits, copyOf, type Graph, type Literal, nodeOf } from './graph';
import { untie } from './knots';
import { addMemory, isMemoryPort, mostMemoryBits } from './memories';
import { Nets, type Part, type Suspicion } from './nets';
import { addStorage, isStorage, type Store, type StoredBit } from './storage';
import type { Wire } from './wire';
import {
  type Attributes,
  digitsOf,
  isSet,
  type Net,
  netsOf,
  type YosysCell,
  type YosysModule,
} from './yosys';

export interface Draft {
  logic: Graph;
  inputs: PortValues;
  outputs: PortValues;
  roms: string[];
  stored: StoredBit[];
  unknowns: Bits;
  suspicions: Suspicion[];
  wires: Wire[];
}

export const sourcesOf = (parts: { attributes?: Attributes }[]): string[] => [
  ...new Set(parts.flatMap(({ attributes }) => attributes?.src ?? [])),
];

function addLogic(nets: Nets, cells: YosysCell[]): void {
  const adders = new Map<Part | undefined, YosysCell>();
  const viewOf = (cell: YosysCell): CellView => ({
    graph: nets.logic,
    input: (pin) => (cell.connections[pin] ?? []).map(nets.read),
    width: netsOf(cell, ...outputPins(cell.type)).length,
    signed: (pin) => isSet(cell, `${pin}_SIGNED`),
    unknown: nets.unknown,
    adderAt(pin) {
      const given = netsOf(cell, pin);
      const adder = adders.get(nets.driverOf(given[0] ?? 'x'));
      return adder && String(netsOf(adder, 'Y')) === String(given) ? viewOf(adder) : undefined;
    },
  });

  for (const cell of cells) {
    const { type, connections, port_directions, attributes } = cell;
    const rule = cellRules[type];
    const pins = Object.keys(connections);
    const driven = rule
      ? outputPins(type)
      : pins.filter((pin) => port_directions?.[pin] !== 'input');
    const outputs = netsOf(cell, ...driven);
    const part: Part = {
      inputs: netsOf(cell, ...pins.filter((pin) => !driven.includes(pin))),
      outputs,
      lower: () => rule?.(viewOf(cell)) ?? outputs.map(() => nets.suspect('cell', [cell], type)),
      attributes,
    };
    nets.add(part);
    if (type === '$add') adders.set(part, cell);
  }
}

function initialValues({ netnames }: YosysModule): Map<Net, Literal> {
  const initials = new Map<Net, Literal>();
  for (const { bits, attributes } of Object.values(netnames)) {
    digitsOf(attributes?.init).forEach((digit, bit) => {
      if (digit === '0' || digit === '1') initials.set(bits[bit] ?? 'x', Number(digit));
    });
  }
  return initials;
}

function traitsOf(name: string, attributes: Attributes = {}): Omit<Wire, 'bits' | 'kind'> {
  const states = Object.entries(attributes).flatMap(([key, state]): [number, string][] =>
    key.startsWith('enum_value_')
      ? [[parseInt(key.slice(11), 2), state.replace(/^\\/, '').trim()]]
      : [],
  );
  const { direction, teaching } = attributes;
  return {
    name,
    ...((direction === 'input' || direction === 'output') && { port: direction }),
    ...(teaching && { teaching: true }),
    ...(states.length && { states: Object.fromEntries(states) }),
  };
}

function lowerAll(module: YosysModule, nets: Nets): Draft {
  const { ports, netnames, memories = {} } = module;
  const { logic, read } = nets;
  const inputs: PortValues = {};
  for (const [name, { direction, bits }] of Object.entries(ports)) {
    if (direction === 'output') continue;
    const attributes = netnames[name]?.attributes;
    // An input that is a constant has been assigned one.
    if (direction === 'inout' || bits.some((net) => typeof net !== 'number')) {
      const kind = direction === 'inout' ? 'inout' : 'drivers';
      throw new FlawError({ kind, signals: [name], sources: sourcesOf([{ attributes }]) });
    }
    const variables = (inputs[name] = logic.variables(bits.length));
    nets.add({ inputs: [], outputs: bits, lower: () => variables, attributes });
  }

  const cells = Object.values(module.cells);
  const initials = initialValues(module);
  const stores: Store[] = cells.filter(isStorage).map((cell) => addStorage(nets, cell, initials));
  const portsByMemory = group(cells.filter(isMemoryPort), ({ parameters }) =>
    parameters.MEMID?.replace(/^\\/, ''),
  );
  const room = { bits: mostMemoryBits };
  const arrays = Object.entries(memories).map(([name, facts]) => ({
    ...{ name, facts },
    ...addMemory(nets, [name, facts], portsByMemory.get(name) ?? [], room),
  }));
  addLogic(
    nets,
    cells.filter((cell) => !isStorage(cell) && !isMemoryPort(cell)),
  );
  nets.lower();

  const wires = Object.entries(netnames)
    .filter(([, { hide_name, bits }]) => !hide_name && bits.length)
    .map(([name, { bits, attributes }]): Wire => ({
      ...traitsOf(name, {
        ...attributes,
        ...(ports[name] && { direction: ports[name].direction }),
      }),
      kind: attributes?.register ? 'register' : 'wire',
      bits: bits.map(read),
    }));
  const roms: string[] = [];
  for (const { name, facts, kind, bits, store } of arrays) {
    stores.push(store);
    if (kind === 'blank') {
      inputs[name] = bits();
      roms.push(name);
    }
    if (name.includes('$')) continue;
    const { width, size, start_offset: first = 0, attributes } = facts;
    const traits = traitsOf(name, attributes);
    for (const word of range(size)) {
      wires.push({
        ...traits,
        name: `${name}[${first + word}]`,
        kind: kind === 'ram' ? 'memory' : 'rom',
        bits: bits().slice(word * width, (word + 1) * width),
      });
    }
  }
  const outputs = Object.entries(ports)
    .filter(([, { direction }]) => direction === 'output')
    .map(([name, { bits }]): [string, Bits] => [name, bits.map(read)]);
  const stored = stores.flatMap((store) => store());
  const { unknowns, suspicions } = nets;
  return {
    logic,
    inputs,
    outputs: Object.fromEntries(outputs),
    roms,
    stored,
    unknowns,
    suspicions,
    wires,
  };
}

function loopError(module: YosysModule, nets: Nets, loop: number[]): FlawError {
  const nodes = new Set(loop);
  const inLoop = (net: Net): boolean =>
    typeof net === 'number' && nodes.has(nodeOf(nets.read(net)));
  const wires = Object.entries(module.netnames).filter(([, { bits }]) => bits.some(inLoop));
  const drivers = wires.flatMap(([, { bits }]) => nets.driverOf(at(bits.filter(inLoop), 0)) ?? []);
  const named = wires.filter(([, { hide_name }]) => !hide_name);
  return new FlawError({
    kind: 'loop',
    signals: named.map(([name]) => name),
    sources: sourcesOf([...drivers, ...named.map(([, wire]) => wire)]),
  });
}

export function draftOf(module: YosysModule): Draft {
  const nets = new Nets();
  const draft = lowerAll(module, nets);
  if (!nets.standIns.size) return draft;

  const meant = new Map([...nets.standIns].map(([node, net]) => [node, nets.read(net)]));
  const untied = untie(draft.logic, meant);
  if ('loop' in untied) throw loopError(module, nets, untied.loop);
  const copy = (literal: Literal): Literal => copyOf(untied.copies, literal);
  const copyPorts = (ports: PortValues): PortValues =>
    Object.fromEntries(Object.entries(ports).map(([name, bits]) => [name, bits.map(copy)]));
  return {
    logic: untied.logic,
    inputs: copyPorts(draft.inputs),
    outputs: copyPorts(draft.outputs),
    roms: draft.roms,
    stored: draft.stored.map((bit) => ({
      ...bit,
      ...{ value: copy(bit.value), shown: copy(bit.shown) },
      ...{ next: copy(bit.next), trigger: copy(bit.trigger) },
    })),
    unknowns: draft.unknowns.map(copy),
    suspicions: draft.suspicions.map((each) => ({ ...each, variable: copy(each.variable) })),
    wires: draft.wires.map((wire) => ({ ...wire, bits: wire.bits.map(copy) })),
  };
}

/** Flags the nodes that these literals can ever depend on, through any number of cycles. */
export function reachedFrom({ logic, stored }: Draft, roots: Bits): Uint8Array {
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
