// A design's source map, from three of Verilator's outputs. The elaborated tree has what is built.
// The tree as parsed also has the branches that are not, and the preprocessor tells the same of `ifdef`.
import { relative } from 'node:path';
import { max, min } from 'd3-array';
import type { SourceFile } from '../../web/designs/sources';
import type { Scope, Span, Use } from '../../web/engine/sourceMap';
import type { WordMap } from '../../web/engine/storedMaps';
import {
  childrenOf,
  elaborate,
  nodesIn,
  numberOf,
  parse,
  preprocessedLines,
  type Tree,
  type TreeNode,
} from './tree';
import { Words } from './words';

interface File {
  path: string;
  words: Words;
  dropped: Span<number>[];
  /** Whether a node is written in it, and not in a file that it includes. */
  holds: (node: TreeNode) => boolean;
}

const isRoutine = ({ type }: TreeNode): boolean => type === 'FUNC' || type === 'TASK';

const loopOf = (block: TreeNode): TreeNode | undefined => block.genforp?.[0];

/** Verilator wraps the `if` of an `else if` in a block, which is no scope. */
const isWrapper = ({ implied, itemsp = [] }: TreeNode): boolean =>
  Boolean(implied) && itemsp.length === 1 && /^GEN(IF|CASE)$/.test(itemsp[0]?.type ?? '');

/** The nodes below one for which `ends` holds, without what is below those. */
const partsOf = (node: TreeNode, ends: (node: TreeNode) => boolean): TreeNode[] =>
  childrenOf(node).flatMap((child) => (ends(child) ? [child] : partsOf(child, ends)));

/** The generate blocks, functions and tasks of a scope as it is written. */
const writtenIn = (node: TreeNode): TreeNode[] =>
  partsOf(node, (part) => isRoutine(part) || (part.type === 'GENBLOCK' && !isWrapper(part)));

/** From `begin` to `end`, or else the one item that stands for a block. A loop's head is outside. */
function spanOf(block: TreeNode, { words, holds }: File): Span<number> {
  const items = loopOf(block)?.itemsp ?? childrenOf(block);
  const inside = items.flatMap((item) => nodesIn(item).filter(holds)).map((node) => words.at(node));
  const own = words.at(block) ?? 0;
  const [first = own, last = own] = [min(inside, (word) => word), max(inside, (word) => word)];
  if (isRoutine(block)) return [own, last];
  const begin = words.seek('begin', block.name && !loopOf(block) ? own - 1 : own);
  return begin !== undefined && begin <= first ? words.block(begin) : [first, last];
}

/** The signal that a reference names, and the word of it that a constant or another signal picks. */
function useOf(node: TreeNode, { words }: File): Use<number> | undefined {
  const pathOf = ({ dotted, name }: TreeNode): string =>
    (dotted ? `${dotted.replaceAll('__BRA__', '[').replaceAll('__KET__', ']')}.` : '') + name;
  const reference = node.fromp?.[0] ?? node;
  // A pin that `.*` connects is written nowhere, and gets the place of its instance.
  const at = words.at(reference, reference.name) ?? words.at(reference);
  if (at === undefined) return undefined;
  const use: Use<number> = { at, signal: pathOf(reference) };

  // Verilator fits an index to the memory's depth.
  let index = node.bitp?.[0];
  if (index?.type === 'EXTEND') index = index.lhsp?.[0];
  if (index?.type === 'SEL' && index.loc === index.fromp?.[0]?.loc) index = index.fromp[0];
  if (index?.type === 'CONST') use.signal += `[${numberOf(index)}]`;
  else if (index?.varp) use.address = pathOf(index);

  if (reference.access !== 'RD') return { ...use, drives: true };
  return use.signal === reference.name && !use.address ? undefined : use;
}

/** A pattern of bits would mislead in decimal. A parameter without a type has 32, like many a pattern. */
function constantOf({ isParam, dtypeName = '', valuep: [value] = [] }: TreeNode): number {
  if (!isParam || value?.type !== 'CONST') return NaN;
  const number = numberOf(value);
  const isCount = value.name.startsWith("32'") && Math.abs(number) < 2 ** 16;
  return isCount || /^(int|integer|bit)$/.test(dtypeName) ? number : NaN;
}

function declare(scope: Scope<number>, variable: TreeNode, { words, holds }: File): void {
  const value = constantOf(variable);
  if (Number.isSafeInteger(value)) scope.constants[variable.name] = value;
  if (variable.isParam || variable.varType === 'GENVAR' || !holds(variable)) return;
  const at = words.at(variable, variable.name);
  if (at !== undefined) scope.declarations[variable.name] = at;
}

const emptyScope = (name: string, span: Span<number>): Scope<number> => ({
  ...{ name, span, leftOut: [], constants: {} },
  ...{ declarations: {}, uses: [], inner: [] },
});

/** `g_stage[3]` is pass 3 of `g_stage`. */
function stepOf({ name: step }: TreeNode): Pick<Scope, 'name' | 'pass'> {
  const [, name, pass] = /^(.*)\[(-?\d+)\]$/.exec(step) ?? [];
  return name ? { name, pass: Number(pass) } : { name: step };
}

function mapOf(built: Tree, written: TreeNode[], files: File[]): WordMap {
  /** Fills a scope from its node in each tree. A block of statements needs no written one. */
  function fill(scope: Scope<number>, file: File, node?: TreeNode, text?: TreeNode): Scope<number> {
    const { words, holds } = file;
    const parts = text ? writtenIn(text).filter(holds) : [];
    const unbuilt = new Set(parts.filter((part) => !isRoutine(part)));
    /** A loop's own block comes before its passes, which do not tell where they are from. */
    let loop: TreeNode | undefined;

    function addBlock(block: TreeNode): void {
      const step = stepOf(block);
      const source = step.pass === undefined ? parts.find(({ loc }) => loc === block.loc) : loop;
      if (!source) return;
      if (loopOf(source) && step.pass === undefined) return void (loop = source);
      unbuilt.delete(source);
      const inner = { ...emptyScope('', spanOf(source, file)), ...step };
      if (step.pass !== undefined) {
        const label = inner.span[0] + 1;
        inner.namedAt = words.textOf(label) === step.name ? label : words.at(source);
        const [start] = loopOf(source)?.initsp?.filter(({ lhsp }) => lhsp) ?? [];
        inner.constants[start?.lhsp?.[0]?.name ?? ''] = step.pass;
      }
      scope.inner.push(fill(inner, file, block, source));
    }

    function addInstance(cell: TreeNode): void {
      const inner = moduleScope(built.nodeAt(cell.modp));
      if (!inner) return;
      const at = holds(cell) ? words.at(cell) : undefined;
      const namedAt = at === undefined ? at : words.seek(inner.module?.name ?? '', at - 1, -1);
      scope.inner.push({ ...inner, ...stepOf(cell), namedAt });
    }

    function visit(child: TreeNode): void {
      const { type, name } = child;
      if (isRoutine(child)) return;
      if (type === 'GENBLOCK' && name) return addBlock(child);
      if (type === 'BEGIN' && name && holds(child)) {
        return void scope.inner.push(fill(emptyScope(name, spanOf(child, file)), file, child));
      }
      if (type === 'VAR') declare(scope, child, file);
      if (type === 'CELL') addInstance(child);
      const isWord = type === 'ARRAYSEL' && child.fromp?.[0]?.varp;
      const use = (isWord || child.varp) && holds(child) && useOf(child, file);
      if (use) scope.uses.push(use);
      (isWord ? (child.bitp ?? []) : childrenOf(child)).forEach(visit);
    }
    if (node) childrenOf(node).forEach(visit);

    // A function's own variables hide the module's signals of the same names.
    for (const routine of parts.filter(isRoutine)) {
      const inner = emptyScope(routine.name, spanOf(routine, file));
      for (const each of nodesIn(routine)) if (each.type === 'VAR') declare(inner, each, file);
      scope.inner.push(inner);
    }
    scope.uses.sort((a, b) => a.at - b.at);
    scope.leftOut.push(...[...unbuilt].map((block) => spanOf(block, file)));
    return scope;
  }

  const modules = new Map<TreeNode, Scope<number>>();

  /** `module` may be of either tree. Verilator drops a package that only parameters needed. */
  function moduleScope(module?: TreeNode): Scope<number> | undefined {
    const file = module && files.find(({ holds }) => holds(module));
    const text = written.find(({ loc }) => loc === module?.loc);
    if (!module || !file || !text) return undefined;
    const known = modules.get(module);
    if (known) return known;

    const first = file.words.at(text) ?? 0;
    const last = file.words.seek(`end${text.type.toLowerCase()}`, first) ?? first;
    const scope = emptyScope(text.type === 'PACKAGE' ? text.name : '', [first, last]);
    scope.module = { name: text.name, file: file.path };
    scope.leftOut = file.dropped.filter(([start]) => first < start && start < last);
    modules.set(module, fill(scope, file, module === text ? undefined : module, text));
    return scope;
  }

  const packages = written
    .filter(({ type }) => type === 'PACKAGE')
    .map((text) => built.modules.find(({ loc }) => loc === text.loc) ?? text);
  return [built.modules[0], ...packages].flatMap((module) => moduleScope(module) ?? []);
}

/** `flags` name the top and the macros. The files' paths lead from `root`. */
export async function readSourceMap(
  flags: string[],
  sources: Pick<SourceFile, 'path' | 'text'>[],
  root: string,
  folder: string,
): Promise<WordMap> {
  const args = [...flags, ...sources.map(({ path }) => path)];
  // Without coverage, Verilator merges the assignments of an `if` and its `else` into one.
  const built = await elaborate(['--coverage-line', ...args], folder);
  const written = await parse(args, folder);
  const kept = await preprocessedLines(args, folder);
  const files = sources.map(({ path, text }): File => {
    const words = new Words(text);
    const [letter] = Object.entries(built.files).find(([, file]) => file.filename === path) ?? [];
    return {
      ...{ path: relative(root, path), words, dropped: words.dropped(kept.get(path) ?? new Set()) },
      holds: ({ loc }) => loc.startsWith(`${letter},`),
    };
  });
  return mapOf(built, written, files);
}
