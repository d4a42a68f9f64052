// S-boxes that are written as tables, each held to the cipher's.
import { groups, sort } from 'd3-array';
import type { CipherModel } from '../../../../ciphers/cipher';
import { range } from '../../../../lib/arrays';
import { field } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import type { Net, YosysCell } from '../../../../netlist/yosys';
import { isChoice, type Netlist, outputOf } from './netlist';

export interface LookUp {
  cell: YosysCell;
  input: Net[];
  /** The values that go in and come out, and the one that the cipher has for that input. */
  entry: [input: number, output: number, right: number];
}

/** The S-box of a cipher that has sixteen side by side. */
export function sboxOf({ layers, blockBits }: CipherModel, decrypt: boolean): number[] | undefined {
  const layer = layers
    ?.plan(decrypt)
    .flat()
    .find(({ name }) => name === 'the S-box layer');
  const bits = blockBits / 16;
  return (
    layer && range(2 ** bits).map((cell) => Number(field(layer.apply(BigInt(cell), 0n), 0, bits)))
  );
}

/** An array that counts upwards is read at its last index less the one that is written. */
function beforeOffset(netlist: Netlist, index: Net[]): Net[] {
  const cell = netlist.driverOf(index[0] ?? '0');
  const live =
    cell && /^\$(sub|not|neg)$/.test(cell.type)
      ? netlist.inputsOf(cell).flat().filter(netlist.isLive)
      : [];
  return live.length === index.length ? beforeOffset(netlist, live) : index;
}

/** What picks a table's entry: its address, or the word that its cases compare. */
function inputOf(netlist: Netlist, cell: YosysCell, bits: number): Net[] | undefined {
  let cells = [cell];
  for (let depth = 0; depth < 3; depth++) {
    const inputs = cells
      .flatMap((each) => netlist.inputsOf(each))
      .map((nets) => nets.filter(netlist.isLive));
    const fitting = inputs.find(({ length }) => length === bits);
    if (fitting) return beforeOffset(netlist, fitting);
    const drivers = new Set(inputs.flat().flatMap((net) => netlist.driverOf(net) ?? []));
    cells = [...drivers].filter((driver) => !isStorage(driver));
  }
  return undefined;
}

function tableInput(netlist: Netlist, cell: YosysCell, bits: number): Net[] | undefined {
  if (!/^\$(memrd|[pb]mux|shiftx)/.test(cell.type) || outputOf(cell).length !== bits)
    return undefined;
  const choices = [cell.connections.A ?? [], isChoice(cell) ? (cell.connections.B ?? []) : []];
  return choices.flat().some(netlist.isLive) ? undefined : inputOf(netlist, cell, bits);
}

const tableInputs = new WeakMap<YosysCell, Net[] | undefined>();

/** Nothing, unless the cell picks among constants of an S-box's width. */
export function lookUpIn(
  netlist: Netlist,
  cell: YosysCell,
  cycle: number,
  sbox: number[],
): LookUp | undefined {
  const [output, bits] = [outputOf(cell), Math.log2(sbox.length)];
  if (output.length !== bits) return undefined;
  if (!tableInputs.has(cell)) tableInputs.set(cell, tableInput(netlist, cell, bits));
  const input = tableInputs.get(cell);
  if (!input) return undefined;
  const [from = 0, to = 0] = [input, output].map((nets) => Number(netlist.valueOf(nets, cycle)));
  return { cell, input, entry: [from, to, sbox[from] ?? 0] };
}

export const isRightLookUp = ({ entry: [, output, right] }: LookUp): boolean => output === right;

const [mostCycles, mostWrongEntries] = [400, 3];

/** The first use of a wrong entry in a table that is otherwise the S-box, or its inverse. */
export function firstWrongLookUp(netlist: Netlist): (LookUp & { cycle: number }) | undefined {
  const { cells, recording, bench } = netlist;
  const cycles = range(Math.min(mostCycles, recording.cycles - 1));
  const ends = [
    ...cells.filter(isStorage).map(({ connections }) => connections.D ?? []),
    ...Object.values(bench.rtl.words.ports).map(({ bits }) => bits),
  ].flat();
  const wrong = [false, true].flatMap((decrypt) => {
    const sbox = sboxOf(bench.model, decrypt) ?? [];
    const tables = cells.filter((cell) => sbox.length && lookUpIn(netlist, cell, 0, sbox));
    // The instances of one table share a place in the source.
    return groups(tables, ({ attributes }) => attributes?.src).flatMap(([, same]) => {
      const uses = cycles.flatMap((cycle) =>
        same.map((cell) => ({ ...(lookUpIn(netlist, cell, cycle, sbox) as LookUp), cycle })),
      );
      const entriesIn = (some: LookUp[]): number => new Set(some.map(({ entry }) => entry[0])).size;
      const own = uses.filter((use) => !isRightLookUp(use));
      return entriesIn(own) <= Math.min(mostWrongEntries, entriesIn(uses) / 4) ? own : [];
    });
  });
  const cones = new Map<number, Set<YosysCell>>();
  // Within a cycle, a gate comes after those that it reads.
  const depthOf = ({ input }: LookUp): number =>
    Math.max(...input.map((net) => netlist.literalOf(net)));
  return sort(wrong, ({ cycle }) => cycle, depthOf).find(({ cell, cycle }) => {
    cones.set(cycle, cones.get(cycle) ?? netlist.coneOf(ends, cycle));
    return cones.get(cycle)?.has(cell);
  });
}
