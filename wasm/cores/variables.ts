// What each variable of a design is, from how the RTL uses it and never from its name.
import { clockName, type Signal } from '../../web/engine/signals';
import type { SignalKind } from '../../web/netlist/wire';
import { childrenOf, nodesIn, numberOf, type Tree, type TreeNode } from './tree';

export interface VariableFacts extends Pick<Signal, 'kind' | 'port' | 'teaching' | 'states'> {
  /** The module that declares it, and its name there. */
  module: string;
  name: string;
}

export interface Variables {
  /** By their paths below the top module. Parameters and genvars are not among them. */
  byPath: Map<string, VariableFacts>;
  fallingEdges: boolean;
}

const edgesOf = (process: TreeNode): TreeNode[] =>
  (process.sentreep ?? [])
    .flatMap((list) => nodesIn(list))
    .filter(({ edgeType }) => edgeType === 'POS' || edgeType === 'NEG');

const referencesIn = (node: TreeNode): TreeNode[] => nodesIn(node).filter(({ varp }) => varp);

const isOutput = (variable?: TreeNode): boolean => variable?.direction === 'OUTPUT';

/** The variables that a process may read before it has set them. `set` is what it surely has. */
function readEarly(node: TreeNode, set: Set<string | undefined>): TreeNode[] {
  if (node.varp) return node.access === 'WR' || set.has(node.varp) ? [] : [node];
  const through = (nodes: TreeNode[] = [], known = set): TreeNode[] =>
    nodes.flatMap((each) => readEarly(each, known));
  if (node.type === 'IF') {
    const [yes, no] = [new Set(set), new Set(set)];
    const early = [through(node.condp), through(node.thensp, yes), through(node.elsesp, no)];
    for (const variable of yes) if (no.has(variable)) set.add(variable);
    return early.flat();
  }
  const early = through(childrenOf(node), node.type === 'CASEITEM' ? new Set(set) : set);
  if (node.type === 'ASSIGN') set.add(node.lhsp?.[0]?.varp);
  return early;
}

/** The addresses of the variables that logic writes, and of those that keep a value from an edge. */
function writesIn({
  modules,
  nodeAt,
}: Tree): Record<'written' | 'stored', Set<string | undefined>> {
  const [written, stored] = [new Set<string | undefined>(), new Set<string | undefined>()];
  const nodes = modules.flatMap((module) => nodesIn(module));
  const atPowerUp = new Set(
    nodes.filter(({ type }) => type.startsWith('INITIAL')).flatMap(referencesIn),
  );
  const references = nodes.filter((node) => node.varp && !atPowerUp.has(node));
  for (const { access, varp } of references) if (access !== 'RD') written.add(varp);

  const clocked = nodes.filter((node) => node.type === 'ALWAYS' && edgesOf(node).length);
  const inClocked = new Set(clocked.flatMap(referencesIn));
  // With `=`, a variable may be a mere step of a calculation, which nothing reads afterwards.
  const outlasting = new Set(
    [
      ...references.filter((each) => each.access !== 'WR' && !inClocked.has(each)),
      ...clocked.flatMap((process) => readEarly(process, new Set())),
    ].map(({ varp }) => varp),
  );
  for (const statement of clocked.flatMap((process) => nodesIn(process))) {
    if (!statement.type.startsWith('ASSIGN')) continue;
    for (const { access, varp } of statement.lhsp?.flatMap(referencesIn) ?? []) {
      const lasts = outlasting.has(varp) || isOutput(nodeAt(varp));
      if (access !== 'RD' && (statement.type === 'ASSIGNDLY' || lasts)) stored.add(varp);
    }
  }
  return { written, stored };
}

/** The edges that are a clock's. That of a reset is told by the process reading the signal. */
function clockEdgesOf(process: TreeNode): TreeNode[] {
  const body = childrenOf(process).filter(({ type }) => type !== 'SENTREE');
  const edges = edgesOf(process);
  if (edges.length < 2) return edges;
  const read = new Set(body.flatMap(referencesIn).map(({ varp }) => varp));
  return edges.filter((edge) => !referencesIn(edge).some(({ varp }) => read.has(varp)));
}

interface Hierarchy {
  variables: Map<string, { variable: TreeNode; module: TreeNode }>;
  /** The paths of each pin and of the variable that is connected to it whole. */
  connections: [string, string][];
  edges: { path: string; falling: boolean }[];
}

function hierarchyOf({ modules: [top], nodeAt }: Tree): Hierarchy {
  const found: Hierarchy = { variables: new Map(), connections: [], edges: [] };

  function enter(module: TreeNode, start: string): void {
    const paths = new Map<string | undefined, string>();
    const uses: [TreeNode, string][] = [];
    function visit(node: TreeNode, prefix: string): void {
      const { type, name } = node;
      if (type === 'FUNC' || type === 'TASK') return;
      if (type === 'CELL' || type === 'ALWAYS') uses.push([node, prefix]);
      if (type === 'VAR' && !node.isParam && node.varType !== 'GENVAR') {
        paths.set(node.addr, prefix + name);
        found.variables.set(prefix + name, { variable: node, module });
      }
      const opens = name && (type === 'GENBLOCK' || type === 'BEGIN');
      for (const child of childrenOf(node)) visit(child, opens ? `${prefix}${name}.` : prefix);
    }
    visit(module, start);

    for (const [node, prefix] of uses) {
      for (const edge of clockEdgesOf(node)) {
        const path = paths.get(childrenOf(edge)[0]?.varp) ?? '';
        found.edges.push({ path, falling: edge.edgeType === 'NEG' });
      }
      for (const { modVarp, exprp } of node.pinsp ?? []) {
        const outer = paths.get(exprp?.[0]?.varp);
        if (outer)
          found.connections.push([`${prefix}${node.name}.${nodeAt(modVarp)?.name}`, outer]);
      }
      const inner = nodeAt(node.modp);
      if (inner) enter(inner, `${prefix}${node.name}.`);
    }
  }

  if (top) enter(top, '');
  return found;
}

/** The port contract's clock is one even in a core that is all logic. */
function clocksIn({ connections, edges }: Hierarchy): Set<string> {
  const clocks = new Set([clockName, ...edges.map(({ path }) => path)]);
  for (let known = 0; known < clocks.size;) {
    known = clocks.size;
    for (const [pin, outer] of connections) {
      if (clocks.has(pin) || clocks.has(outer)) clocks.add(pin).add(outer);
    }
  }
  return clocks;
}

const ports: Record<string, Signal['port']> = { INPUT: 'input', OUTPUT: 'output' };

/** `hardware` is the same design without its teaching code. */
export function variablesOf(tree: Tree, hardware: Tree): Variables {
  const built = hierarchyOf(hardware).variables;
  const hierarchy = hierarchyOf(tree);
  const clocks = clocksIn(hierarchy);
  const { written, stored } = writesIn(tree);
  const typeOf = (node?: TreeNode): TreeNode | undefined => tree.nodeAt(node?.dtypep);

  function kindOf(path: string, variable: TreeNode): SignalKind {
    const isArray = typeOf(variable)?.type === 'UNPACKARRAYDTYPE';
    if (stored.has(variable.addr)) return isArray ? 'memory' : 'register';
    if (isArray && !written.has(variable.addr) && variable.direction === 'NONE') return 'rom';
    return clocks.has(path) ? 'clock' : 'wire';
  }

  const byPath: Variables['byPath'] = new Map();
  for (const [path, { variable, module }] of hierarchy.variables) {
    const states = typeOf(typeOf(variable))?.itemsp?.flatMap(({ name, valuep = [] }) =>
      valuep.map((value) => [numberOf(value), name] as const),
    );
    byPath.set(path, {
      module: module.origName ?? module.name,
      name: variable.name,
      kind: kindOf(path, variable),
      port: ports[variable.direction ?? ''],
      teaching: !built.has(path),
      states: states && Object.fromEntries(states),
    });
  }
  return { byPath, fallingEdges: hierarchy.edges.some(({ falling }) => falling) };
}
