// The source's blocks as they were built. The netlist says which there are, where it can.
import { group } from 'd3-array';
import type { YosysModule } from '../../../netlist/yosys';
import { isPackage, sharedConstants } from './library';
import type { Needs } from './needs';
import { type Override, settableIn } from './settings';
import { Constants, type Given } from './text/constants';
import type { Block, Choice, Connection, Instance, Loop, Unit } from './text/syntax';
import { seek, type Token, tokensOf } from './text/tokens';

export interface BuiltScope {
  block: Block;
  /** What the names of its signals start with. */
  prefix: string;
  name: string;
  pass?: number;
  constants: Constants;
  teaching: boolean;
  outer?: BuiltScope;
  inner: BuiltScope[];
  /** For a module, with what instantiates it, and for a pass of a loop. */
  unit?: Unit;
  instance?: Instance;
  loop?: Loop;
  /** Its generate blocks that were not built. */
  unbuilt: Block[];
}

export interface Scopes {
  top: BuiltScope;
  packages: BuiltScope[];
  /** The top and all below it. */
  all: BuiltScope[];
  /** The packages, and what files declare outside their modules. */
  shared: Block[];
}

/** Widths are not followed here, so a loop that ends for Yosys may not end for us. */
const mostScopes = 100_000;

/** The value after one step, such as `i++`, `i += 2` or `i = i + 1`, as an expression. */
function stepOf({ variable, head: [, , step = []] }: Loop): Token[] {
  const sign = step.find(({ text }) => /=$|^\+\+|^--/.test(text))?.text ?? '';
  const right = step.slice(seek(step, [sign]) + 1);
  if (sign === '=') return right;
  if (!sign.endsWith('=')) return tokensOf(`${variable} ${sign[0]} 1`);
  return [...tokensOf(`${variable} ${sign.slice(0, -1)} (`), ...right, ...tokensOf(')')];
}

/** The connection of each of these names, which are in the order of their declaration. */
export function connected(connections: Connection[], names: string[]): [string, Token[]][] {
  return connections.flatMap(({ name, value }, index): [string, Token[]][] => {
    if (name !== '*') return value.length ? [[name ?? names[index] ?? '', value]] : [];
    const rest = names.filter((each) => !connections.some((other) => other.name === each));
    return rest.map((text) => [text, value.map((star) => ({ ...star, text }))]);
  });
}

export function scopesOf(
  needs: Needs,
  top: Unit,
  overrides: Override[],
  words: YosysModule,
): Scopes {
  const names = Object.entries({ ...words.netnames, ...words.memories }).flatMap(([name]) =>
    name.startsWith('$') ? [] : name,
  );
  const signals = new Set(names.map((name) => name.replace(/(\[-?\d+\])+$/, '')));
  const prefixes = new Set(
    names.flatMap((name) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index + 1))),
  );
  const numbered = group(prefixes, (prefix) => prefix.replace(/\[-?\d+\]\.$/, '['));
  const indicesOf = (path: string): number[] =>
    (numbered.get(`${path}[`) ?? [])
      .map((prefix) => parseInt(prefix.slice(path.length + 1)))
      .sort((a, b) => a - b);
  const shared = sharedConstants(needs.roots);
  const all: BuiltScope[] = [];

  /** The netlist has only those that declare a signal, and a loop's head cannot always be worked out. */
  function passesOf(loop: Loop, { prefix, constants }: BuiltScope): number[] {
    const passes: number[] = [];
    const [start = [], condition = []] = loop.head;
    const step = stepOf(loop);
    let value = constants.evaluate(start.slice(seek(start, ['=']) + 1));
    while (value !== undefined && all.length + passes.length < mostScopes) {
      const now = value;
      const inner = constants.within(loop.body, [[loop.variable, () => now]]);
      if (!inner.evaluate(condition)) break;
      passes.push(Number(value));
      value = inner.evaluate(step);
    }
    return [...new Set([...passes, ...indicesOf(prefix + loop.body.name)])];
  }

  /** A condition that cannot be worked out here holds if the netlist has what its branch declares. */
  function chosen(
    { subject, branches }: Choice,
    { prefix, constants }: BuiltScope,
  ): Block | undefined {
    const holds = (label: Token[]): boolean | undefined => {
      const [value, wanted] = [constants.evaluate(label), subject && constants.evaluate(subject)];
      if (value === undefined || (subject && wanted === undefined)) return undefined;
      return subject ? value === wanted : value !== 0n;
    };
    const isInNetlist = (body: Block): boolean =>
      prefixes.has(`${prefix}${body.name}.`) &&
      body.signals.every(({ name }) => signals.has(`${prefix}${body.name}.${name.text}`));
    const fitting = branches.find(({ labels, body }) =>
      labels.some((label) => holds(label) ?? isInNetlist(body)),
    );
    return (fitting ?? branches.find(({ labels }) => !labels.length))?.body;
  }

  type Facts = Pick<BuiltScope, 'block' | 'name' | 'constants'> & Partial<BuiltScope>;

  function build(facts: Facts): BuiltScope {
    const { block, name, pass, outer, instance, constants } = facts;
    const step = pass === undefined ? name : `${name}[${pass}]`;
    const scope: BuiltScope = {
      ...{ ...facts, inner: [], unbuilt: [] },
      prefix: outer ? `${outer.prefix}${step}.` : '',
      teaching: Boolean(outer?.teaching || (instance?.name ?? block.tokens[0])?.teaching),
    };
    all.push(scope);
    const add = (inner: Facts): unknown => scope.inner.push(build({ ...inner, outer: scope }));
    const addBlock = (body: Block): unknown =>
      add({ block: body, name: body.name, constants: constants.within(body) });

    block.blocks.forEach(addBlock);
    for (const choice of block.choices) {
      const built = chosen(choice, scope);
      if (built) addBlock(built);
      scope.unbuilt.push(...choice.branches.flatMap(({ body }) => (body === built ? [] : body)));
    }
    for (const loop of block.loops) {
      const { body, variable } = loop;
      const passes = passesOf(loop, scope);
      if (!passes.length) scope.unbuilt.push(body);
      for (const pass of passes) {
        const own = constants.within(body, [[variable, () => BigInt(pass)]]);
        add({ block: body, name: body.name, pass, loop, constants: own });
      }
    }
    for (const instance of block.instances) {
      const unit = needs.units.get(instance.module.text)?.unit;
      if (!unit) continue;
      const given = connected(
        instance.parameters,
        settableIn(unit).map(({ name }) => name.text),
      ).map(([parameter, value]): Given => [parameter, () => constants.evaluate(value)]);
      const path = scope.prefix + instance.name.text;
      for (const pass of prefixes.has(`${path}.`) ? [undefined] : indicesOf(path)) {
        const own = new Constants(unit, shared, given);
        add({ block: unit, unit, instance, name: instance.name.text, pass, constants: own });
      }
    }
    return scope;
  }

  const given = overrides.map(({ parameter, tokens }): Given => [
    parameter.name.text,
    () => constants.evaluate(tokens),
  ]);
  const constants: Constants = new Constants(top, shared, given);
  const packages = [...needs.units.values()]
    .filter(({ unit }) => isPackage(unit))
    .map(({ unit }): BuiltScope => ({
      ...{ block: unit, unit, name: unit.name, prefix: `${unit.name}::`, teaching: false },
      ...{ constants: new Constants(unit, shared), inner: [], unbuilt: [] },
    }));
  return {
    top: build({ block: top, unit: top, name: '', constants }),
    packages,
    all,
    shared: shared.map(({ block }) => block),
  };
}

const declared = new WeakMap<Block, Map<string, Block['signals']>>();

/** A port may be declared twice, once with its direction and once with its type. */
export function signalsOf(block: Block): Map<string, Block['signals']> {
  const signals = declared.get(block) ?? group(block.signals, ({ name }) => name.text);
  declared.set(block, signals);
  return signals;
}

/** The scope that declares a name that is used in this one. A net that none declares is the module's. */
export const homeOf = (scope: BuiltScope, name: string): BuiltScope =>
  signalsOf(scope.block).has(name) || scope.unit || !scope.outer
    ? scope
    : homeOf(scope.outer, name);
