// A design's tree of instances, with one pass of each generate loop picked.
import type { Design } from '../../../designs/design';
import type { SourceFile } from '../../../designs/sources';
import { type Constants, evaluate } from './constants';
import { type Block, type Outline, outlineOf } from './outline';
import { enclosed, type Token } from './tokens';

/** The pass that is shown of each loop, by the loop's key. */
export type Picks = Record<string, number>;

export interface Loop {
  /** Its path without any indices, which stays the same whatever is picked. */
  key: string;
  /** Its path, up to the bracket of its own index. */
  path: string;
  name: string;
  passes: number[];
  pass: number;
}

export interface Scope {
  /** What the names of its signals start with. */
  prefix: string;
  constants: Constants;
  /** False for a generate block that these parameters leave out. */
  built: boolean;
  /** The loops round it, from the top of the design down. */
  loops: Loop[];
  outer?: Scope;
}

export interface Instance {
  key: string;
  prefix: string;
  depth: number;
  outline: Outline;
  scopes: Map<Block, Scope>;
  /** By the token of the module's name. */
  inner: Map<Token, Instance>;
}

export type Outlines = Map<string, Outline>;

export function outlinesOf(sources: SourceFile[]): Outlines {
  const names = new Set(sources.map(({ name }) => name));
  return new Map(sources.map((source) => [source.name, outlineOf(source, names)]));
}

export const keyOf = (path: string): string => path.replace(/\[\d+\]/g, '');

/** The passes that a signal's name goes through. */
export const picksOf = (signal: string): Picks =>
  Object.fromEntries(
    [...signal.matchAll(/\[(\d+)\]\./g)].map((match) => [
      keyOf(signal.slice(0, match.index)),
      Number(match[1]),
    ]),
  );

/** No loop of ours is near this long. It ends one that this reading gets wrong. */
const mostPasses = 1024;

/** All instances, each before those inside it. */
export function elaborate(design: Design, files: Outlines, picks: Picks): Instance[] {
  const instances: Instance[] = [];

  function looping(
    { variable, first, condition }: NonNullable<Block['loop']>,
    name: string,
    outer: Scope,
  ): Scope {
    const at = (pass: number): Constants => new Map(outer.constants).set(variable, pass);
    const passes: number[] = [];
    let next = evaluate(first, outer.constants, files);
    while (passes.length < mostPasses && evaluate(condition, at(next), files)) passes.push(next++);
    const path = outer.prefix + name;
    const key = keyOf(path);
    const pass = passes.find((each) => each === picks[key]) ?? passes[0] ?? NaN;
    return {
      prefix: `${path}[${pass}].`,
      constants: at(pass),
      built: outer.built && passes.length > 0,
      loops: [...outer.loops, { key, path, name, passes, pass }],
      outer,
    };
  }

  function fill(
    instance: Instance,
    block: Block,
    scope: Scope,
    given: Constants = new Map(),
  ): void {
    const { constants } = scope;
    instance.scopes.set(block, scope);
    for (const { name, value, isNumber } of block.parameters) {
      constants.set(name, isNumber ? (given.get(name) ?? evaluate(value, constants, files)) : NaN);
    }

    for (const { module, name, arguments: values } of scope.built ? block.instances : []) {
      const outline = files.get(module.text);
      if (!outline) continue;
      const passed = values.map((code, position): [string, number] =>
        code[0]?.text === '.'
          ? [code[1]?.text ?? '', evaluate(enclosed(code, 2), constants, files)]
          : [outline.root.parameters[position]?.name ?? '', evaluate(code, constants, files)],
      );
      const prefix = `${scope.prefix}${name}.`;
      instance.inner.set(
        module,
        add(outline, prefix, instance.depth + 1, scope.loops, new Map(passed)),
      );
    }

    // A condition that cannot be worked out rules out neither branch.
    let taken = false;
    for (const inner of block.blocks) {
      const name = inner.label?.text ?? '';
      if (!inner.otherwise) taken = false;
      const holds = inner.condition ? evaluate(inner.condition, constants, files) : 1;
      const branch = {
        prefix: `${scope.prefix}${name}.`,
        constants: new Map(constants),
        outer: scope,
      };
      const built: boolean = scope.built && !taken && holds !== 0;
      taken ||= Boolean(holds);
      fill(
        instance,
        inner,
        inner.loop ? looping(inner.loop, name, scope) : { ...branch, built, loops: scope.loops },
      );
    }
  }

  function add(
    outline: Outline,
    prefix: string,
    depth: number,
    loops: Loop[],
    given: Constants,
  ): Instance {
    const instance: Instance = {
      key: keyOf(prefix),
      prefix,
      depth,
      outline,
      scopes: new Map(),
      inner: new Map(),
    };
    instances.push(instance);
    fill(instance, outline.root, { prefix, constants: new Map(), built: true, loops }, given);
    return instance;
  }

  const top = files.get(design.top);
  if (top) add(top, '', 0, [], new Map(Object.entries(design.parameters)));
  for (const outline of files.values()) {
    if (outline.isPackage) add(outline, `${outline.name}::`, 0, [], new Map());
  }
  return instances;
}

/** The innermost instance that a signal is in. */
export const homeOf = (instances: Instance[], signal: string): Instance | undefined =>
  instances.findLast(({ prefix }) => signal.startsWith(prefix));
