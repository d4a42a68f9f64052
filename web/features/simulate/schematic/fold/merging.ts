// Makes one block of several: sixteen S-boxes, the stages of a pipeline, a cloud.
import { groups, max, sort, sum } from 'd3-array';
import { naturalOrder } from '../../../../lib/naturalOrder';
import { high } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import { type Block, narrow, netsAt } from './block';
import { familyName, isFixed, type Pin } from './cells';
import { Connections } from './connections';
import { strongest } from './roles';
import type { Scope } from './scope';

const countOf = (blocks: Block[]): number => sum(blocks, ({ count = 1 }) => count);
const widthOf = ({ outputs }: Block): number => netsAt(outputs).length;

/** Joins the members' pins one by one. In series, what only passes between members is left out. */
function united(members: Block[], connections: Connections, inSeries: boolean): Block {
  const [first] = members as [Block];
  const inside = new Set<Block | undefined>(members);
  const joined = (side: 'inputs' | 'outputs', stays: (nets: Net[]) => boolean): Pin[] =>
    groups(
      members.flatMap((member) =>
        member[side].map((pin, index) => ({ ...pin, place: pin.name || index })),
      ),
      ({ place }) => place,
    )
      .map(([, pins]) => ({
        name: pins[0]?.name ?? '',
        nets: groups(pins, ({ nets }) => String(nets)).flatMap(([, [pin]]) =>
          pin && (!inSeries || stays(pin.nets)) ? pin.nets : [],
        ),
      }))
      .filter(({ nets }) => nets.length);
  const isNamed = ['module', 'register', 'memory'].includes(first.kind);
  const [name = '', ...rest] = first.title.split('\n');
  return {
    ...first,
    role: strongest(members.map(({ role }) => role)),
    title: isNamed ? [familyName(name), ...rest].join('\n') : first.title,
    count: countOf(members),
    inputs: joined(
      'inputs',
      (nets) =>
        nets.every(isFixed) ||
        nets.some((net) => !isFixed(net) && !inside.has(connections.makers.get(net))),
    ),
    outputs: joined('outputs', (nets) =>
      connections.readersOf(nets).some((reader) => !inside.has(reader)),
    ),
    ...(first.takes !== undefined &&
      members.some(({ takes }) => takes !== first.takes) && { takes: high, hint: undefined }),
  };
}

function replaced(blocks: Block[], sets: Block[][], merge: (members: Block[]) => Block): Block[] {
  const gone = new Set(sets.flat());
  return [...blocks.filter((block) => !gone.has(block)), ...sets.map(merge)];
}

/** Each block after those that it reads, up to the registers, and with them. */
function inOrder(blocks: Block[], connections: Connections): Map<Block, Block[]> {
  const order = new Map<Block, Block[]>();
  const [entered, stack] = [new Map<Block, Block[]>(), [...blocks]];
  for (let block; (block = stack.at(-1));) {
    const known = entered.get(block);
    if (known) {
      order.set(block, known);
      stack.pop();
      continue;
    }
    const before =
      block.kind === 'register' || block.kind === 'memory' ? [] : connections.before(block);
    entered.set(block, before);
    for (const each of before) if (!entered.has(each)) stack.push(each);
  }
  return order;
}

/** For each block, the most blocks that `count` on a way to it, itself included. */
function depthsOf(
  order: Map<Block, Block[]>,
  counts: (block: Block) => boolean,
): Map<Block, number> {
  const depths = new Map<Block, number>();
  for (const [block, before] of order) {
    depths.set(block, Number(counts(block)) + (max(before, (each) => depths.get(each)) ?? 0));
  }
  return depths;
}

/** Past this many blocks, a search for each kind of block would take too long. */
const mostSearched = 2000;

/** Equal blocks that work side by side. They are taken from the ports on, each in the order of its input. */
export function mergeEquals(blocks: Block[], scope: Scope): Block[] {
  const connections = new Connections(blocks);
  const order = inOrder(blocks, connections);
  const depths = depthsOf(order, () => true);
  const kinOf = (block: Block): string | undefined =>
    block.kind === 'register' && isNarrow(block) ? `${block.family} ${block.takes}` : block.kin;
  const areMany = ([first, ...others]: Block[]): boolean =>
    others.length >= (first && isNarrow(first) && first.kind !== 'register' ? 1 : 3);
  const sets = groups(blocks.filter(kinOf), (block) =>
    [kinOf(block), block.role, block.inputs.length, widthOf(block)].join(),
  )
    .map(([, equals]) => equals)
    .filter(areMany)
    .flatMap((equals) => {
      // Those with equally many of their kind before them cannot depend on each other.
      const kind = new Set(equals);
      const ranks =
        blocks.length > mostSearched ? depths : depthsOf(order, (block) => kind.has(block));
      return groups(equals, (block) => ranks.get(block)).map(([, members]) => members);
    })
    .filter(areMany);

  const places = new Map<Net, number>();
  const place = (nets: Net[]): void => nets.forEach((net) => places.set(net, places.size));
  const grouped = new Set(sets.flat());
  scope.names.filter(({ port }) => port === 'input').forEach(({ nets }) => place(nets));
  blocks.filter((block) => !grouped.has(block)).forEach(({ outputs }) => place(netsAt(outputs)));
  const placeOf = ({ inputs }: Block): number =>
    places.get(netsAt(inputs).find((net) => !isFixed(net)) ?? '') ?? 0;
  return replaced(
    blocks,
    sort(sets, ([first]) => depths.get(first as Block)),
    (members) => {
      const ordered =
        members[0]?.kind === 'register'
          ? members.toSorted((a, b) => naturalOrder(a.title, b.title))
          : sort(members, placeOf);
      const block = united(ordered, connections, false);
      place(netsAt(block.outputs));
      return block;
    },
  );
}

/** All instances, or registers too, that one loop makes, such as the stages of a pipeline. */
export function mergeFamilies(blocks: Block[], kinds: Block['kind'][], least: number): Block[] {
  const connections = new Connections(blocks);
  const sets = groups(
    blocks.filter(({ kind }) => kinds.includes(kind)),
    ({ family }) => family,
  )
    .map(([, members]) => members.toSorted((a, b) => naturalOrder(a.title, b.title)))
    .filter((members) => members.length > 1 && countOf(members) >= least);
  return replaced(blocks, sets, (members) => ({
    ...united(members, connections, true),
    loose: true,
  }));
}

/** Each connected piece of the logic that `hides` picks becomes a cloud, if it has `least` blocks. */
export function mergeClouds(
  blocks: Block[],
  hides: (block: Block) => boolean,
  least: number,
): Block[] {
  const connections = new Connections(blocks);
  const left = new Set(blocks.filter(hides));
  const pieces: Block[][] = [];
  for (const start of left) {
    const piece = new Set([start]);
    for (const block of piece) {
      left.delete(block);
      const neighbours = [
        ...connections.before(block),
        ...connections.readersOf(netsAt(block.outputs)),
      ];
      for (const next of neighbours)
        if (left.has(next) && next.role === start.role) piece.add(next);
    }
    pieces.push([...piece]);
  }

  // Pieces between the same blocks, such as the columns of AES, make one cloud.
  const numbers = new Map(blocks.map((block, index) => [block, index]));
  const outside = (piece: Block[], others: Block[]): string =>
    String(
      sort(new Set(others.filter((block) => !hides(block)).map((block) => numbers.get(block)))),
    ) + piece[0]?.role;
  const sets = groups(pieces, (piece) =>
    outside(
      piece,
      piece.flatMap((block) => connections.readersOf(netsAt(block.outputs))),
    ),
  )
    .map(([, same]) => same.flat())
    .filter((members) => members.length >= least);

  return replaced(blocks, sets, (members) => {
    const inside = new Set<Block | undefined>(members);
    const inputs = members
      .flatMap((block) => netsAt(block.inputs))
      .filter((net) => !isFixed(net) && !inside.has(connections.makers.get(net)));
    const outputs = members
      .flatMap((block) => netsAt(block.outputs))
      .filter((net) => connections.readersOf([net]).some((reader) => !inside.has(reader)));
    const counts = groups(members, ({ kind, title }) => (kind === 'mux' ? 'mux' : title)).map(
      ([title, same]) => [title, countOf(same)] as const,
    );
    const lines = sort(counts, ([, count]) => -count).map(
      ([title, count]) => `${count} × ${title}`,
    );
    return {
      kind: 'cloud',
      role: strongest(members.map(({ role }) => role)),
      title: ['logic', ...lines.slice(0, 3), ...(lines.length > 3 ? ['…'] : [])].join('\n'),
      hint: lines.join(', '),
      inputs: [{ name: '', nets: [...new Set(inputs)] }],
      outputs: [{ name: '', nets: outputs }],
      loose: true,
    };
  });
}

export const isNarrow = (block: Block): boolean => widthOf(block) / (block.count ?? 1) <= narrow;
