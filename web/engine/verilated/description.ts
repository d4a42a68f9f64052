import { at, range } from '../../lib/arrays';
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

export function signalTable(description: Description, offsets: Uint32Array): SignalTable {
  const variables = description.scopes.flatMap(([prefix, list]) =>
    at(description.variableLists, list).map((variable) => ({ prefix, variable })),
  );
  const masks = description.counted.split(',');
  const table: SignalTable = new Map();
  variables.forEach(({ prefix, variable: [name, bits, letters, depth, states] }, index) => {
    const traits: Traits = { kind: 'wire' };
    for (const letter of letters) Object.assign(traits, traitLetters[letter]);
    const mask = masks[index];
    const counted = !mask
      ? undefined
      : BigInt.asUintN(bits, mask === '*' ? -1n : BigInt(`0x${mask}`));
    for (const word of range(depth || 1)) {
      const path = depth ? `${prefix}${name}[${word}]` : prefix + name;
      const offset = at(offsets, index) + word * storageBytes(bits);
      table.set(path, { name: path, bits, offset, ...traits, states, counted });
    }
  });
  return table;
}
