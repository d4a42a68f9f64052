// Registers and memories, with their resets and enables folded into them.
import { groups } from 'd3-array';
import { high } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import { type Block, narrow, netsAt, word } from './block';
import { type Cell, familyName, isFixed, pinOf } from './cells';
import { straightTo, type Way } from './choices';
import { termOf } from './conditions';
import type { Muxes } from './muxes';
import type { Scope } from './scope';

interface Update {
  /** Those that neither reset it nor leave it as it is. */
  ways: Way[];
  resets: Net[];
  enables: Net[];
}

function nextOf({ netlist }: Scope, held: Net[]): Net[] {
  return held.map((net) => {
    const flipFlops = netlist.drivers.get(net) as Cell;
    return pinOf(flipFlops, 'D')[flipFlops.outputs[0]?.indexOf(net) ?? 0] ?? 'x';
  });
}

function updateOf(held: Net[], all: Way[]): Update {
  const holds = ({ nets }: Way): boolean => nets.every((net, bit) => net === held[bit]);
  const moving = all.filter((way) => !holds(way));
  const reset = moving.find(
    ({ nets, selects }) => moving.length > 1 && selects.length === 1 && nets.every(isFixed),
  );
  return {
    ways: moving.filter((way) => way !== reset),
    resets: reset?.selects ?? [],
    enables: all.filter(holds).flatMap(({ selects }) => selects),
  };
}

/** For registers that are drawn as one, though each has an enable of its own. */
function updateInParts(scope: Scope, muxes: Muxes, parts: Net[][]): Update | undefined {
  const updates = parts.map((held) =>
    updateOf(held, muxes.waysTo(nextOf(scope, held), false) ?? []),
  );
  if (updates.some(({ ways }) => ways.length !== 1)) return undefined;
  const ways = updates.flatMap((update) => update.ways);
  const when = scope.netlist.logic.any(ways.map((way) => way.when));
  return {
    ways: [{ ...straightTo(ways.flatMap(({ nets }) => nets)), when }],
    resets: updates.flatMap(({ resets }) => resets),
    enables: updates.flatMap(({ enables }) => enables),
  };
}

function hintOf(scope: Scope, bits: number, resets: Net[], enables: Net[]): string {
  const resetBy = scope.namesBehind(resets);
  const enabledBy = scope.namesBehind(enables).filter((name) => !resetBy.includes(name));
  return [
    bits === 1 ? 'One flip-flop' : `${bits} flip-flops`,
    ...(resetBy.length ? [`reset by ${resetBy.join(', ')}`] : []),
    ...(enabledBy.length ? [`enabled by ${enabledBy.join(', ')}`] : []),
  ].join('; ');
}

/** To Yosys, an array that is written through an index may be one register and a mask. */
function asArray({ netlist }: Scope, register: Block): Block {
  const [next, held] = [netsAt(register.inputs), netsAt(register.outputs)];
  const write = netlist.drivers.get(next[0] ?? '');
  if (write?.type !== 'bwmux' || String(pinOf(write, 'A')) !== String(held)) return register;
  return {
    ...register,
    kind: 'memory',
    title: `${register.title}\n${held.length} bits`,
    inputs: [word([...new Set(pinOf(write, 'B'))])],
    takes: netlist.logic.and(register.takes ?? high, netlist.anyOf(pinOf(write, 'S'))),
  };
}

/** A register, and a mux before it if it has several sources. `parts` are its words, the lowest first. */
export function registerBlocks(scope: Scope, muxes: Muxes, title: string, parts: Net[][]): Block[] {
  const { drivers, logic, roleOf } = scope.netlist;
  const held = parts.flat();
  const next = nextOf(scope, held);
  const tree = muxes.waysTo(next, true);
  const { ways, resets, enables } =
    (tree ? undefined : updateInParts(scope, muxes, parts)) ??
    updateOf(held, tree ?? [straightTo(next)]);

  const cell = drivers.get(held[0] ?? '') as Cell;
  const enable = pinOf(cell, 'EN');
  const enabled = enable.length ? scope.netlist.anyOf(enable) ^ Number(cell.enabledLow) : high;
  const asynchronous = netsAt(cell.inputs.filter(({ steers, name }) => steers && name !== 'EN'));
  const register: Block = {
    kind: 'register',
    role: roleOf(held),
    title,
    hint: hintOf(scope, held.length, [...resets, ...asynchronous], [...enable, ...enables]),
    inputs: ways.slice(0, 1).map(({ nets }) => word(nets)),
    outputs: [word(held)],
    takes: logic.and(enabled, logic.any(ways.map(({ when }) => when))),
    family: `register ${familyName(title)}`,
  };
  const mux = muxes.ofWays(ways);
  if (mux.inputs.length < 2) return [asArray(scope, register)];
  const between = [word(scope.netlist.twinsOf(next))];
  const kin = held.length <= narrow ? `${register.family} ${mux.choices?.join()}` : undefined;
  return [
    { ...register, inputs: between },
    { ...mux, role: register.role, outputs: between, kin },
  ];
}

export function memoryBlock(scope: Scope, muxes: Muxes, cell: Cell): Block {
  const pins = (pin: string): Net[][] =>
    cell.inputs.filter(({ name }) => name === pin).map(({ nets }) => nets);
  const [words, width] = cell.size ?? [];
  // Yosys leaves a write's data undefined while it is off, so its muxes lead to few words.
  const written = pins('DATA').flatMap((nets) => muxes.waysTo(nets, false) ?? straightTo(nets));
  return {
    kind: 'memory',
    role: scope.netlist.roleOf(cell.outputs.flat()),
    title: `${cell.name ?? 'memory'}\n${words} × ${width} bits`,
    hint: `Addressed by ${scope.namesBehind([...pins('ADDR'), ...pins('READ')].flat()).join(', ') || 'constants'}`,
    inputs: groups(written, ({ nets }) => String(nets)).map(([, [way]]) => word(way?.nets ?? [])),
    outputs: cell.outputs.map((nets, port) =>
      word(nets, `[${termOf(scope, pins('READ')[port] ?? [])}]`),
    ),
    takes: scope.netlist.anyOf(pins('EN').flat()),
    family: `memory ${familyName(cell.name ?? '')}`,
  };
}
