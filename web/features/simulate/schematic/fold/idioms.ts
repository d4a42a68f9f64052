// Draws what the source meant, where Yosys's cells say it in a longer way.
import { groups } from 'd3-array';
import type { Net } from '../../../../netlist/yosys';
import { type Block, netsAt, word } from './block';
import type { Pin } from './cells';
import { Connections } from './connections';
import { offsetIn } from './rearrangement';
import type { Scope } from './scope';

/** Yosys turns `k ^ 3` into inverters on two bits of `k`. This turns them back. */
export function restoreConstants(blocks: Block[], scope: Scope): Block[] {
  const { makers, readers } = new Connections(blocks);
  const inverterOf = (net: Net): Block | undefined =>
    makers.get(net)?.operation === 'not' ? makers.get(net) : undefined;
  const plain = (net: Net): Net => {
    const inverter = inverterOf(net);
    return inverter?.inputs[0]?.nets[netsAt(inverter.outputs).indexOf(net)] ?? net;
  };
  const isMasked = (nets: Net[]): boolean => {
    if (!nets.some(inverterOf) || nets.every(inverterOf)) return false;
    const operand = nets.map(plain);
    const outputs = makers.get(operand[0] ?? '')?.outputs ?? [];
    return (
      Boolean(scope.wireOf(operand)) || outputs.some((pin) => String(pin.nets) === String(operand))
    );
  };
  const words = [...scope.names, ...blocks.flatMap(({ inputs }) => inputs)].map(({ nets }) => nets);
  const gates = groups(words.filter(isMasked), String).map(([, [nets = []]]): Block => {
    const constant = nets.map((net) => (inverterOf(net) ? '1' : '0'));
    return {
      ...{ kind: 'gate', operation: 'xor', title: 'XOR', role: scope.netlist.roleOf(nets) },
      inputs: [word(nets.map(plain)), word(constant)],
      outputs: [word(scope.netlist.twinsOf(nets))],
    };
  });
  const restored = (pin: Pin): Pin => ({
    ...pin,
    nets: gates.reduce((nets, { outputs }) => {
      const twins = netsAt(outputs);
      const low = offsetIn(nets, scope.netlist.withoutTwins(twins));
      return low < 0 ? nets : nets.toSpliced(low, twins.length, ...twins);
    }, pin.nets),
  });
  const all = [
    ...blocks.map((block) => ({ ...block, inputs: block.inputs.map(restored) })),
    ...gates,
  ];
  const read = new Set(all.flatMap(({ inputs }) => netsAt(inputs)));
  const isSpent = ({ operation, outputs }: Block): boolean =>
    operation === 'not' &&
    netsAt(outputs).some((net) => readers.has(net)) &&
    !netsAt(outputs).some((net) => read.has(net));
  return all.filter((block) => !isSpent(block));
}

/** `a ^ b ^ c` becomes one gate, unless the source names what lies between. */
export function mergeChains(blocks: Block[], scope: Scope): Block[] {
  const connections = new Connections(blocks);
  const innerAt = (block: Block, { nets }: Pin): Block | undefined => {
    const inner = connections.makers.get(nets[0] ?? '');
    const chains =
      inner?.operation === block.operation && inner?.kind === 'gate' && inner.operation !== 'not';
    if (!chains || inner === block || String(netsAt(inner.outputs)) !== String(nets))
      return undefined;
    const named = scope.wireOf(scope.netlist.withoutTwins(nets));
    const own = new Set(nets);
    const reads = connections
      .readersOf(nets)
      .flatMap(({ inputs }) => inputs.filter((pin) => pin.nets.some((net) => own.has(net))));
    return named || reads.length > 1 ? undefined : inner;
  };
  const merged = new Set(
    blocks.flatMap((block) => block.inputs.flatMap((pin) => innerAt(block, pin) ?? [])),
  );
  const operands = (block: Block): Pin[] =>
    block.inputs.flatMap((pin) => {
      const inner = innerAt(block, pin);
      return inner ? operands(inner) : [pin];
    });
  return blocks
    .filter((block) => !merged.has(block))
    .map((block) => ({ ...block, inputs: operands(block) }));
}

/** A register that only shifts says so, and keeps as its input the bits that enter it. */
export function foldShifts(blocks: Block[]): Block[] {
  return blocks.map((block) => {
    const [next, held] = [netsAt(block.inputs), netsAt(block.outputs)];
    if (block.kind !== 'register' || next.length !== held.length) return block;
    const [down, up] = [held.indexOf(next[0] ?? ''), next.indexOf(held[0] ?? '')];
    const shifted = (sign: string, by: number, nets: Net[]): Block => ({
      ...block,
      title: `${block.title}\nshifts ${sign} ${by}`,
      inputs: [{ name: '', nets }],
    });
    if (down > 0 && offsetIn(next, held.slice(down)) === 0)
      return shifted('>>', down, next.slice(-down));
    return up > 0 && offsetIn(next, held.slice(0, -up)) === up
      ? shifted('<<', up, next.slice(0, up))
      : block;
  });
}
