import { at } from '../../lib/arrays';
import { type Signal, type SignalTable, storageBytes } from '../signals';

/** Part of every core's hash. Raise it when the build would describe the same RTL differently. */
export const descriptionVersion = 2;

export type Traits = Pick<Signal, 'kind' | 'port' | 'teaching'>;

/** A variable's traits are a word of these letters. Without any, it is a wire. */
export const traitLetters: Record<string, Partial<Traits>> = {
  c: { kind: 'clock' },
  r: { kind: 'register' },
  m: { kind: 'memory' },
  f: { kind: 'rom' },
  i: { port: 'input' },
  o: { port: 'output' },
  t: { teaching: true },
};

export type Variable = [
  name: string,
  bits: number,
  traits: string,
  depth?: number,
  states?: Signal['states'],
];

/** What the build writes into a core. Instances of one module share a list of variables. */
export interface Description {
  sourceHash: string;
  fallingEdges: boolean;
  flipFlops: number;
  /** For each variable in turn, between commas: its counted bits in hex, `*` for all, or nothing. */
  counted: string;
  variableLists: Variable[][];
  scopes: [prefix: string, list: number][];
}

export const variableCount = ({ scopes, variableLists }: Description): number =>
  scopes.reduce((count, [, list]) => count + at(variableLists, list).length, 0);

/** A signal that is yet to be named and placed. Copying it is much quicker than making each afresh. */
function blankSignal([name, bits, letters, , states]: Variable): Signal {
  const signal: Signal = { name, bits, offset: 0, kind: 'wire', states, counted: undefined };
  for (const letter of letters) Object.assign(signal, traitLetters[letter]);
  return signal;
}

export function signalTable(description: Description, offsets: Uint32Array): SignalTable {
  const lists = description.variableLists.map((list) =>
    list.map((variable) => ({ blank: blankSignal(variable), depth: variable[3] })),
  );
  const masks = description.counted.split(',');
  const table: SignalTable = new Map();
  let index = 0;
  for (const [prefix, list] of description.scopes) {
    for (const { blank, depth } of at(lists, list)) {
      const { name, bits } = blank;
      const mask = masks[index];
      const counted = !mask
        ? undefined
        : BigInt.asUintN(bits, mask === '*' ? -1n : BigInt(`0x${mask}`));
      const first = at(offsets, index++);
      for (let word = 0; word < (depth || 1); word++) {
        const path = depth ? `${prefix}${name}[${word}]` : prefix + name;
        const offset = first + word * storageBytes(bits);
        table.set(path, { ...blank, name: path, offset, counted });
      }
    }
  }
  return table;
}
