// Reads what Verilator 5.052 generates. wasm/harness/lean_core.h is its counterpart in C++.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build } from '../../web/engine/machine';
import type { Signal } from '../../web/engine/signals';
import type { Description, Variable } from '../../web/engine/verilated/description';
import { countedBits, type Nets } from './nets';

interface TreeNode {
  type: string;
  name: string;
  addr: string;
  dtypep?: string;
  edgeType?: string;
  varType?: string;
  itemsp?: TreeNode[];
  valuep?: TreeNode[];
}

/** What only the syntax tree of `--json-only` tells. */
export interface TreeFacts {
  fallingEdges: boolean;
  /** Variables are known by their full path. */
  genvars: Set<string>;
  states: Map<string, Signal['states']>;
}

export function readTree(json: string): TreeFacts {
  const nodes: TreeNode[] = [];
  JSON.parse(json, (_key, value: TreeNode | null) => {
    if (value?.addr) nodes.push(value);
    return value;
  });
  const byAddress = new Map(nodes.map((node) => [node.addr, node]));
  const typeOf = (node?: TreeNode): TreeNode | undefined => byAddress.get(node?.dtypep ?? '');
  const valueOf = (item: TreeNode): number =>
    parseInt(item.valuep?.[0]?.name.split('h')[1] ?? '', 16);

  const states: TreeFacts['states'] = new Map();
  for (const variable of nodes.filter((node) => node.type === 'VAR')) {
    const items = typeOf(typeOf(variable))?.itemsp;
    if (!items) continue;
    states.set(variable.name, Object.fromEntries(items.map((item) => [valueOf(item), item.name])));
  }
  return {
    fallingEdges: nodes.some((node) => node.edgeType === 'NEG'),
    genvars: new Set(nodes.filter((node) => node.varType === 'GENVAR').map((node) => node.name)),
    states,
  };
}

interface Field {
  member: string;
  path: string;
  bits: number;
  depth: number;
}

/** The members of a model's struct that are variables of the RTL. */
function fieldsOf(header: string, top: string): Field[] {
  if (header.includes('VlUnpacked<VlUnpacked')) {
    throw new Error('Unpacked arrays may have only one dimension.');
  }
  const declaration = new RegExp(
    String.raw`/\*(\d+):(\d+)\*/(?:, (\d+)>)? (${top}__DOT__\w+);`,
    'g',
  );
  return [...header.matchAll(declaration)]
    .map(([, high, low, depth, member = '']) => ({
      member,
      path: member.replaceAll('__BRA__', '[').replaceAll('__KET__', ']').replaceAll('__DOT__', '.'),
      bits: Number(high) - Number(low) + 1,
      depth: Number(depth ?? 0),
    }))
    .filter(({ path }) => !/__V|\.unnamedblk/.test(path))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

/** C++ that brings in one build's model, and describes its signals for web/engine/verilated/description.ts. */
export function modelSource(
  folder: string,
  build: Build,
  top: string,
  tree: TreeFacts,
  nets: Nets,
  sourceHash: string,
): string {
  const root = `V${build}___024root`;
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const logic = readdirSync(folder)
    .filter((file) =>
      new RegExp(`^(${root}|V${build}__ConstPool)__\\d+(__Slow)?\\.cpp$`).test(file),
    )
    .sort();
  if (logic.some((file) => read(file).includes('vlSymsp->TOP'))) {
    throw new Error('The model keeps state outside its root struct, such as a package variable.');
  }

  const scopes = new Map<string, Field[]>();
  for (const field of fieldsOf(read(`${root}.h`), top)) {
    if (tree.genvars.has(field.path)) continue;
    if (build === 'bulk' && !field.path.endsWith('_rom')) continue;
    const scope = field.path.slice(0, field.path.lastIndexOf('.') + 1);
    scopes.set(scope, [...(scopes.get(scope) ?? []), field]);
  }

  const variable = (scope: string, { path, bits, depth }: Field): Variable => {
    const [name, states] = [path.slice(scope.length), tree.states.get(path)];
    if (states) return [name, bits, depth, states];
    return depth ? [name, bits, depth] : [name, bits];
  };
  const lists = [...scopes].map(([scope, members]) =>
    JSON.stringify(members.map((field) => variable(scope, field))),
  );
  const distinct = [...new Set(lists)];
  const fields = [...scopes.values()].flat();
  const named = fields.map((field) => ({ ...field, name: field.path.slice(top.length + 1) }));
  const counted = countedBits(nets, named).map((mask, index) => {
    if (mask === BigInt.asUintN(fields[index]?.bits ?? 0, -1n)) return '*';
    return mask ? mask.toString(16) : '';
  });
  const description: Description = {
    sourceHash,
    fallingEdges: tree.fallingEdges,
    flipFlops: nets.flipFlops,
    counted: counted.join(),
    variableLists: distinct.map((list) => JSON.parse(list) as Variable[]),
    scopes: [...scopes.keys()].map((scope, index) => [
      scope.slice(top.length + 1),
      distinct.indexOf(lists[index] ?? ''),
    ]),
  };
  const offsets = fields.map(({ member }) => `offsetof(${root}, ${member}),`);

  return [
    '#undef VL_PCH_INCLUDED',
    ...logic.map((file) => `#include "${file}"`),
    `const uint32_t ${build}Offsets[] = {${offsets.join('\n')} 0};`,
    `const char ${build}Description[] = R"json(${JSON.stringify(description)})json";`,
  ].join('\n');
}
