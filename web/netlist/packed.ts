// A circuit as bytes, for the engine of another thread.
import type { Circuit } from './circuit';
import { Graph } from './graph';

/** The flip-flops lose their names, which the engine does not need and which would be half of it. */
export function packCircuit({ logic, flipFlops, ...rest }: Circuit): Blob {
  const nodes = logic.toArray();
  const plain = { ...rest, flipFlops: flipFlops.map((each) => ({ ...each, names: [] })) };
  return new Blob([Int32Array.of(nodes.length), nodes, JSON.stringify(plain)]);
}

export async function unpackCircuit(packed: Blob): Promise<Circuit> {
  const bytes = await packed.arrayBuffer();
  const nodes = new Int32Array(bytes, 4, new Int32Array(bytes, 0, 1)[0]);
  const text = new TextDecoder().decode(new Uint8Array(bytes, 4 + nodes.byteLength));
  return { ...(JSON.parse(text) as Omit<Circuit, 'logic'>), logic: Graph.from(nodes) };
}
