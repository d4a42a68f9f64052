// A circuit as a small file. The catalogue's are shipped so, which spares the Lab the download of Yosys.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Circuit, Edge } from './circuit';
import { type Bits, Graph } from './graph';

/** Lists of numbers stand side by side, and not in one record for each gate or flip-flop. */
interface Stored extends Omit<Circuit, 'logic' | 'flipFlops'> {
  hash: string;
  nodes: { kinds: number[]; lefts: Bits; rights: Bits };
  flipFlops: { values: Bits; nexts: Bits; edges: Edge[]; initials: number[] };
}

const noInitial = -1;

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && typeof value[0] === 'number';

/** Neighbouring bits of a word differ by the same amount, so differences pack twenty times as well. */
const toSteps = (_: string, value: unknown): unknown =>
  isNumbers(value) ? value.map((each, index) => each - (value[index - 1] ?? 0)) : value;

function fromSteps(_: string, value: unknown): unknown {
  let sum = 0;
  return isNumbers(value) ? value.map((step) => (sum += step)) : value;
}

/** `hash` stands for the sources. The flip-flops lose their names, which the wires still give. */
export function storeCircuit({ logic, flipFlops, ...rest }: Circuit, hash: string): Uint8Array {
  const each = (read: (node: number) => number): number[] =>
    Array.from({ length: logic.size }, (_, node) => read(node));
  const stored: Stored = {
    ...{ hash, ...rest },
    nodes: {
      kinds: each((node) => logic.kind(node)),
      lefts: each((node) => logic.left(node)),
      rights: each((node) => logic.right(node)),
    },
    flipFlops: {
      values: flipFlops.map(({ value }) => value),
      nexts: flipFlops.map(({ next }) => next),
      edges: flipFlops.map(({ edge }) => edge),
      initials: flipFlops.map(({ initial }) => initial ?? noInitial),
    },
  };
  return gzipSync(strToU8(JSON.stringify(stored, toSteps)), { level: 9, mtime: 0 });
}

export function storedCircuit(bytes: Uint8Array): { circuit: Circuit; hash: string } {
  const text = strFromU8(gunzipSync(bytes));
  const { hash, nodes, flipFlops, ...rest } = JSON.parse(text, fromSteps) as Stored;
  const { values, nexts, edges, initials } = flipFlops;
  const table = new Int32Array(4 * nodes.kinds.length);
  nodes.kinds.forEach((kind, node) =>
    table.set([kind, nodes.lefts[node] ?? 0, nodes.rights[node] ?? 0, 2 * node], 4 * node),
  );
  const circuit: Circuit = {
    ...rest,
    logic: Graph.from(table),
    flipFlops: values.map((value, index) => ({
      ...{ value, next: nexts[index] ?? 0, edge: edges[index] ?? 'rising', names: [] },
      ...(initials[index] !== noInitial && { initial: initials[index] }),
    })),
  };
  return { circuit, hash };
}
