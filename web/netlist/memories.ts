// Memories, as the front ends leave them: every read is logic, and every write waits for an edge.
import { at, range } from '../lib/arrays';
import { FlawError } from './flaw';
import { type Bits, isConstant, type Literal, low } from './graph';
import type { Nets } from './nets';
import { activeOf, type Store } from './storage';
import { constantBits, decode, lookUp, resized, subtract } from './words';
import { isSet, netsOf, numberOf, type YosysCell, type YosysMemory } from './yosys';

/** Of all memories that logic can write, or that a loader must fill. */
export const mostMemoryBits = 2 ** 17;
/** Of any one memory, a table of constants too. */
const mostTableBits = 2 ** 20;

export interface Memory {
  /** `blank` is a ROM whose contents the source does not give. */
  kind: 'ram' | 'table' | 'blank';
  /** Its words end to end, once all parts have been lowered. */
  bits: () => Bits;
  store: Store;
}

export const isMemoryPort = ({ type }: YosysCell): boolean => /^\$mem(rd|wr|init)/.test(type);

const portsOf = (cells: YosysCell[], type: string, order = ''): YosysCell[] =>
  cells
    .filter((cell) => cell.type.startsWith(type))
    .sort((a, b) => numberOf(a, order) - numberOf(b, order));

function refuse(name: string, { attributes }: YosysMemory, limit: number): never {
  const detail = `${limit.toLocaleString('en')} bits of memory`;
  const sources = attributes?.src ? [attributes.src] : [];
  throw new FlawError({ kind: 'size', signals: [name], sources, detail });
}

/** `room` counts down the bits that are left for all memories. */
export function addMemory(
  nets: Nets,
  [name, memory]: [string, YosysMemory],
  cells: YosysCell[],
  room: { bits: number },
): Memory {
  const { logic, read } = nets;
  const { width, size, start_offset: first = 0 } = memory;
  const [inits, writes] = [
    portsOf(cells, '$meminit', 'PRIORITY'),
    portsOf(cells, '$memwr', 'PORTID'),
  ];
  const kind = writes.length ? 'ram' : inits.length ? 'table' : 'blank';
  if (width * size > mostTableBits) refuse(name, memory, mostTableBits);
  if (kind !== 'table' && (room.bits -= width * size) < 0) refuse(name, memory, mostMemoryBits);

  function indexAt(cell: YosysCell): Bits {
    const address = netsOf(cell, 'ADDR').map(read);
    if (!first) return address;
    const bits = Math.max(address.length, 32);
    return subtract(logic, resized(address, bits), constantBits(BigInt(first), bits));
  }

  function initialBits(): (Literal | undefined)[] {
    const bits = new Array<Literal | undefined>(width * size).fill(undefined);
    for (const cell of inits) {
      const start = width * indexAt(cell).reduce((sum, bit, place) => sum + bit * 2 ** place, 0);
      const enables = netsOf(cell, 'EN').map(read);
      netsOf(cell, 'DATA').forEach((net, bit) => {
        if (net === 'x' || enables[bit % width] === low || start + bit >= bits.length) return;
        bits[start + bit] = read(net);
      });
    }
    return bits;
  }

  let contents = kind === 'table' ? undefined : logic.variables(width * size);
  const bits = (): Bits => (contents ??= initialBits().map((bit) => bit ?? nets.unknown()));

  function readAt(cell: YosysCell): Bits {
    const [words, index, outside] = [bits(), indexAt(cell), nets.unknown()];
    // An address has often more bits than the memory needs.
    const needed = Math.ceil(Math.log2(size));
    const [within, beyond] = [index.slice(0, needed), logic.any(index.slice(needed))];
    return range(width).map((bit) => {
      const inside = lookUp(logic, within, (word) => words[word * width + bit] ?? outside);
      return logic.mux(beyond, outside, inside);
    });
  }

  const given = inits
    .flatMap((cell) => netsOf(cell, 'ADDR', 'DATA', 'EN'))
    .filter((net) => typeof net === 'number');
  for (const cell of portsOf(cells, '$memrd')) {
    const [inputs, outputs] = [[...netsOf(cell, 'ADDR'), ...given], netsOf(cell, 'DATA')];
    nets.add({ inputs, outputs, lower: () => readAt(cell), attributes: cell.attributes });
  }

  const store: Store = () => {
    const [cell] = writes;
    if (!cell) return [];
    const next = [...bits()];
    for (const port of writes) {
      const [data, enables] = [netsOf(port, 'DATA').map(read), netsOf(port, 'EN').map(read)];
      decode(logic, indexAt(port), size).forEach((line, word) => {
        if (line === low) return;
        data.forEach((literal, bit) => {
          const [place, enable] = [word * width + bit, logic.and(line, at(enables, bit))];
          next[place] = logic.mux(enable, literal, at(next, place));
        });
      });
    }
    const triggers = new Set(
      writes.map((port) => (isSet(port, 'CLK_ENABLE') ? at(activeOf(nets, port, 'CLK'), 0) : low)),
    );
    // Ports with different clocks leave it with none, which is then reported.
    const trigger = triggers.size === 1 ? at([...triggers], 0) : low;
    const initials = initialBits();
    return bits().map((value, place) => {
      const initial = initials[place];
      return {
        ...{ value, shown: value, next: at(next, place), trigger },
        cell: { ...cell, attributes: cell.attributes?.src ? cell.attributes : memory.attributes },
        initial: initial !== undefined && isConstant(initial) ? initial : undefined,
      };
    });
  };
  return { kind, bits, store };
}
