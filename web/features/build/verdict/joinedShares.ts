// No wire of a masked core holds a value of the cipher. These extra ones do, where names or widths
// suggest shares, so that its rounds can be recognised as those of any other core.
import type { Ports } from '../../../designs/design';
import { range } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import { Graph } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';
import { xorWords } from '../../../netlist/words';
import { mostShares } from '../protocol/language/protocol';
import { foldedShares, isMasked } from '../protocol/masks';
import { familiesIn } from '../protocol/shareNames';

const leastBits = 16;
const mostWires = 256;
const sign = ' ^ ';

export function withJoinedShares(circuit: Circuit, ports: Ports): Circuit {
  if (!isMasked(ports)) return circuit;
  const logic = Graph.from(circuit.logic.toArray());
  const words = circuit.wires
    .filter(({ teaching, kind, bits }) => !teaching && kind !== 'rom' && bits.length >= leastBits)
    .sort((a, b) => Number(b.kind === 'register') - Number(a.kind === 'register'));
  const bitsOf = new Map(words.map(({ name, bits }) => [name, bits]));
  // Check takes all before the last dot for a scope.
  const local = (name: string): string => name.replaceAll('.', '/');

  const apart = familiesIn(words.map(({ name, bits }) => [name, bits.length]))
    .slice(0, mostWires)
    .map(({ names }) => ({
      name: names.map(local).join(sign),
      bits: xorWords(logic, ...names.map((name) => bitsOf.get(name) ?? [])),
    }));
  const counts = ports.shares ? [ports.shares] : range(mostShares - 1).map((index) => index + 2);
  const within = words.slice(0, mostWires).flatMap(({ name, bits }) =>
    counts
      .filter((shares) => bits.length % shares === 0 && bits.length >= shares * leastBits)
      .map((shares) => {
        const width = bits.length / shares;
        const slices = range(shares).map((at) => `[${(at + 1) * width - 1}:${at * width}]`);
        return {
          name: local(name) + slices.join(sign),
          bits: foldedShares(logic, bits, shares, 1),
        };
      }),
  );
  const joined = [...apart, ...within].map((wire): Wire => ({ ...wire, kind: 'wire' }));
  return { ...circuit, logic, wires: [...circuit.wires, ...joined] };
}

export const withoutJoinedShares = (circuit: Circuit): Circuit => ({
  ...circuit,
  wires: circuit.wires.filter(({ name }) => !name.includes(sign)),
});
