// The syntax tree that Verilator 5.052 writes as JSON.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runTool } from '../tools';

/** Its children are in lists, such as `stmtsp`. Other keys that end in `p` hold an address. */
export interface TreeNode {
  type: string;
  name: string;
  addr: string;
  /** `e,12:5,12:9`: the file's letter, and the line and column of the start and the end. */
  loc: string;
  access?: 'RD' | 'WR' | 'RW';
  direction?: string;
  dotted?: string;
  dtypeName?: string;
  edgeType?: string;
  implied?: boolean;
  isParam?: boolean;
  /** Of a module: its name in the source, without what stands for its parameters. */
  origName?: string;
  varType?: string;
  dtypep?: string;
  modp?: string;
  modVarp?: string;
  varp?: string;
  bitp?: TreeNode[];
  condp?: TreeNode[];
  elsesp?: TreeNode[];
  exprp?: TreeNode[];
  fromp?: TreeNode[];
  genforp?: TreeNode[];
  initsp?: TreeNode[];
  itemsp?: TreeNode[];
  lhsp?: TreeNode[];
  modulesp?: TreeNode[];
  pinsp?: TreeNode[];
  sentreep?: TreeNode[];
  thensp?: TreeNode[];
  valuep?: TreeNode[];
}

export interface Tree {
  /** The top comes first. A module is there once for each set of parameters that it is given. */
  modules: TreeNode[];
  nodeAt: (address?: string) => TreeNode | undefined;
  /** Their paths, by their letters. */
  files: Record<string, { filename: string }>;
}

export const childrenOf = (node: TreeNode): TreeNode[] =>
  Object.values(node).filter(Array.isArray).flat() as TreeNode[];

/** The node and all below it. */
export function nodesIn(node: TreeNode, found: TreeNode[] = []): TreeNode[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesIn(child, found);
  return found;
}

/** Of a constant, whose name is a literal such as `32'sh1f`. */
export function numberOf({ name }: TreeNode): number {
  const [, bits, signed, digits] = /^(\d+)'(s?)h([\da-f]+)$/.exec(name) ?? [];
  if (!digits) return NaN;
  return Number(BigInt[signed ? 'asIntN' : 'asUintN'](Number(bits), BigInt(`0x${digits}`)));
}

const verilate = (args: string[], folder: string): Promise<string> =>
  runTool('verilator', ['--quiet', '-Wno-fatal', '--Mdir', '.', '--prefix', 'V', ...args], folder);

async function readJson<T>(folder: string, file: string): Promise<T> {
  return JSON.parse(await readFile(join(folder, file), 'utf8')) as T;
}

/** With parameters worked out and generate blocks built. `args` name the top, macros and files. */
export async function elaborate(args: string[], folder: string): Promise<Tree> {
  await verilate(['--json-only', ...args], folder);
  const root = await readJson<TreeNode>(folder, 'V.tree.json');
  const nodes = new Map(nodesIn(root).map((node) => [node.addr, node]));
  const { files } = await readJson<Pick<Tree, 'files'>>(folder, 'V.tree.meta.json');
  return { modules: root.modulesp ?? [], nodeAt: (address = '') => nodes.get(address), files };
}

/** The modules and packages as they are written. Only Verilator's dump for debugging has these. */
export async function parse(args: string[], folder: string): Promise<TreeNode[]> {
  await verilate(['--json-only', '--debug-exit-parse', '--dumpi-tree-json', '3', ...args], folder);
  return (await readJson<TreeNode>(folder, 'V_002_cellsort.tree.json')).modulesp ?? [];
}

/** For each file, the lines on which the preprocessor leaves some code. */
export async function preprocessedLines(
  args: string[],
  folder: string,
): Promise<Map<string, Set<number>>> {
  const kept = new Map<string, Set<number>>();
  let [file, line] = ['', 0];
  for (const text of (await verilate(['-E', ...args], folder)).split('\n')) {
    const [, next, named] = /^`line (\d+) "(.*)" \d$/.exec(text) ?? [];
    if (named) [file, line] = [named, Number(next) - 1];
    else if (text.trim()) kept.set(file, (kept.get(file) ?? new Set<number>()).add(line));
    line++;
  }
  return kept;
}
