// The files and modules that a top needs. The others may be as broken as they like.
import { isVerilog } from '../projects/paths';
import { type Definition, isPackage, type Library, type Root } from './library';
import { membersOf } from './text/lists';
import type { Block } from './text/syntax';
import { isName, isString, type Source, type Token } from './text/tokens';

export interface Needs {
  /** By name, the top first. */
  units: Map<string, Definition>;
  /** Each after those that it uses. One that another includes is left out. */
  roots: Root[];
  /** The roots and all that they include. */
  sources: Source[];
  /** The files that its strings name, as for `$readmemh`. */
  data: Set<string>;
}

/** The names that stand where that of a module, an interface or a package would. */
const unitNamesIn = (tokens: Token[]): string[] =>
  tokens.flatMap((token, index) => {
    const next = tokens[index + 1];
    const fits = isName(next) || /^(#|::|\.|\\.*)$/.test(next?.text ?? '');
    return fits && tokens[index - 1]?.text !== '.' ? token.text : [];
  });

const namesDeclaredIn = ({ parameters, types, routines }: Block): string[] => [
  ...[...parameters, ...types, ...types.flatMap(({ type }) => membersOf(type))].map(
    ({ name }) => name.text,
  ),
  ...routines.map(({ name }) => name),
];

/** `extra` are the words of the values that the project gives to parameters. */
export function needsOf(library: Library, top: Definition, extra: Token[]): Needs {
  const units = new Map<string, Definition>();
  const data = new Set<string>();
  const [entered, ordered] = [new Set<Root>(), new Set<Root>()];
  const rootsBySource = new Map(library.roots.map((root) => [root.source, root]));
  const declarers = new Map(
    library.roots
      .filter(({ source }) => !library.headers.has(source))
      .flatMap((root) => namesDeclaredIn(root.loose).map((name) => [name, root] as const)),
  );

  function follow(tokens: Token[], from: Root): void {
    for (const name of new Set(unitNamesIn(tokens))) {
      const found = library.definitions.has(name) && library.definitionOf(name, from);
      if (found) addUnit(found);
    }
    const own = new Set(namesDeclaredIn(from.loose));
    for (const token of tokens) {
      if (!own.has(token.text)) addRoot(declarers.get(token.text));
      const path = isString(token) && library.pathFor(token.text.slice(1, -1), from.source);
      if (path && !isVerilog(path)) data.add(path);
    }
  }

  function addRoot(root?: Root, first?: () => void): void {
    if (!root || entered.has(root)) return first?.();
    entered.add(root);
    const { definers, included, undefinedMacros, calls } = root.stream;
    for (const source of definers) if (!included.has(source)) addRoot(rootsBySource.get(source));
    for (const macro of undefinedMacros) {
      const definer = library.definerOf(macro, root);
      addRoot(definer);
      // It must come first even if it instantiates this one.
      if (definer) ordered.add(definer);
    }
    follow([...root.loose.tokens, ...calls.flatMap(({ words }) => words)], root);
    first?.();
    ordered.add(root);
  }

  function addUnit(definition: Definition): void {
    const { unit, root } = definition;
    if (units.has(unit.name)) return;
    units.set(unit.name, definition);
    addRoot(root, () =>
      follow(definition === top ? [...unit.tokens, ...extra] : unit.tokens, root),
    );
  }

  addUnit(top);
  const included = new Set([...ordered].flatMap(({ stream }) => [...stream.included]));
  // Two files that include each other must not both be left out.
  const isIncluded = ({ source, stream }: Root): boolean =>
    included.has(source) &&
    ![...stream.included].some((each) => rootsBySource.get(each)?.stream.included.has(source));
  // Modules can come in any order, but macros and packages must come before their users.
  const isShared = ({ units: own }: Root): boolean => own.every(isPackage);
  const roots = [...ordered]
    .filter((root) => !isIncluded(root))
    .sort((a, b) => Number(isShared(b)) - Number(isShared(a)));
  const sources = new Set(roots.flatMap(({ source, stream }) => [...stream.included, source]));
  return { units, roots, sources: [...sources], data };
}
