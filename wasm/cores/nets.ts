// One net has many names in the RTL: a port on each level, and every rotation or slice of it.
// Yosys tells which bits are the same net, and drops the teaching signals on the way.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Design } from '../../web/designs/design';
import { macrosOf } from '../../web/designs/sources';
import { clockName, isRegister, type Signal } from '../../web/engine/signals';
import { readCore, rtlFile, synthesisRtl } from '../synthesis/rtl';
import { runTool } from '../tools';

type Bit = number | string;

interface Netlist {
  ports: Record<string, { direction: string; bits: Bit[] }>;
  cells: Record<
    string,
    { type: string; port_directions: Record<string, string>; connections: Record<string, Bit[]> }
  >;
  netnames: Record<string, { bits: Bit[] }>;
}

export interface Nets {
  flipFlops: number;
  /** By signal name: the nets of its bits, lowest first. Constants and dead bits are left out. */
  bitsOf: Map<string, (number | undefined)[]>;
}

export async function readNets(design: Design, folder: string, hdl?: string): Promise<Nets> {
  const script = [
    ...readCore(design),
    'proc; flatten; opt_expr; opt_clean; json -o nets.json A:top',
  ];
  await writeFile(join(folder, rtlFile), synthesisRtl(design, macrosOf.bulk, hdl));
  await runTool('yosys', ['-q', '-p', script.join('; ')], folder);
  const { modules } = JSON.parse(await readFile(join(folder, 'nets.json'), 'utf8')) as {
    modules: Record<string, Netlist>;
  };
  const [{ ports, cells, netnames }] = Object.values(modules) as [Netlist];

  const driven = new Set<Bit>([
    ...Object.entries(ports).flatMap(([name, { direction, bits }]) =>
      direction === 'input' && name !== clockName ? bits : [],
    ),
    ...Object.values(cells).flatMap(({ port_directions, connections }) =>
      Object.entries(connections).flatMap(([pin, bits]) =>
        port_directions[pin] === 'output' ? bits : [],
      ),
    ),
  ]);
  return {
    flipFlops: Object.values(cells).flatMap(({ type, connections }) =>
      type === '$dff' ? (connections.Q ?? []) : [],
    ).length,
    bitsOf: new Map(
      Object.entries(netnames).map(([name, { bits }]) => [
        // Yosys, unlike Verilator, gives the `else` of a generate `else if` a scope of its own.
        name.replace(/\bgenblk\d+\./g, ''),
        bits.map((bit) => (driven.has(bit) ? Number(bit) : undefined)),
      ]),
    ),
  };
}

/**
 * For each variable, the mask of the bits that stand for their net, so that every net is in exactly
 * one mask. Registers choose first. The words of a RAM are no nets, and all count.
 */
export function countedBits(
  { bitsOf }: Nets,
  variables: (Pick<Signal, 'name' | 'bits' | 'kind' | 'teaching'> & { depth: number })[],
): bigint[] {
  const claimed = new Set<number | undefined>([undefined]);
  const masks = variables.map(() => 0n);

  function claim(name: string): bigint {
    return (bitsOf.get(name) ?? []).reduce((mask, net, bit) => {
      if (claimed.has(net)) return mask;
      claimed.add(net);
      return mask | (1n << BigInt(bit));
    }, 0n);
  }

  // Wires that can be claimed whole go before the rest, which keeps most masks trivial.
  const whole = (name: string): boolean =>
    (bitsOf.get(name) ?? []).every((net) => !claimed.has(net));
  for (const turn of ['registers', 'whole', 'rest']) {
    variables.forEach((variable, index) => {
      const { name, bits, depth } = variable;
      if (masks[index] || (turn === 'registers') !== isRegister(variable)) return;
      if (turn === 'registers' && depth) {
        for (let word = 0; word < depth; word++) claim(`${name}[${word}]`);
        masks[index] = BigInt.asUintN(bits, -1n);
      } else if (turn !== 'whole' || whole(name)) {
        masks[index] = claim(name);
      }
    });
  }
  return masks;
}
