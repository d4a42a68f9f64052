// Shares as gates, and a masked circuit with its masks at zero.
import type { Ports } from '../../../designs/design';
import type { Circuit } from '../../../netlist/circuit';
import type { Bits, Graph } from '../../../netlist/graph';
import { resized, xorWords } from '../../../netlist/words';
import { wordsOf } from './language/layout';
import { rewired } from './rewired';

/** The same value in fewer shares, end to end. The last of them takes in those that are left over. */
export function foldedShares(logic: Graph, bits: Bits, shares: number, fewer: number): Bits {
  const all = wordsOf(bits, bits.length / shares);
  return [...all.slice(0, fewer - 1).flat(), ...xorWords(logic, ...all.slice(fewer - 1))];
}

export const isMasked = ({ shares = 1, randomBits = 0 }: Ports): boolean =>
  shares > 1 || randomBits > 0;

/** The ports of the contract through which chance comes into a core. */
export const maskPorts = ['data_i', 'key_i', 'random_i'] as const;
export type MaskPort = (typeof maskPorts)[number];

/** It has the same ports, but share 0 gets the whole value, and all else that is random gets zeros. */
export function withoutMasks(
  circuit: Circuit,
  ports: Ports,
  zeroed: readonly MaskPort[] = maskPorts,
): Circuit {
  if (!isMasked(ports)) return circuit;
  return rewired(circuit, (logic, port, bits) => {
    if (!zeroed.some((each) => each === port)) return bits;
    const plain = port === 'random_i' ? [] : foldedShares(logic, bits, ports.shares ?? 1, 1);
    return resized(plain, bits.length);
  });
}
