// What a project's files hold: its modules, packages and macros.
import { greatest, group } from 'd3-array';
import { baseName } from '../../../lib/paths';
import { commonFolder, folderOf, isVerilog, plainPath, stem } from '../projects/paths';
import { Constants } from './text/constants';
import { parse } from './text/parser';
import { directiveOf, type Macro, preprocess, type Stream } from './text/preprocess';
import type { Block, Unit } from './text/syntax';
import { Source, tokensOf } from './text/tokens';

/** A file as it reads with all that it includes. */
export interface Root {
  source: Source;
  stream: Stream;
  units: Unit[];
  /** What it declares outside them. */
  loose: Block;
}

export interface Definition {
  unit: Unit;
  root: Root;
}

/** Those of the last project. An edit changes one file, and the others need not be read again. */
let lastSources = new Map<string, Source>();

/** The names that the directives of one kind in a file take, under any condition. */
const subjectsIn = ({ tokens }: Source, kind: string): string[] =>
  tokens.flatMap((token) => (token.text.startsWith(`\`${kind}`) ? directiveOf(token)[1] : []));

const nearness = (path: string, from: string): number => commonFolder([path, from]).length;

/** Where people keep what is not the design, or no longer is. */
const isAside = (path: string): boolean =>
  /(^|[^a-z])(old|bak|backup|copy|orig|tb|tests?|sim|syn|synth|netlist|stub|bb)([^a-z]|$)/i.test(
    path,
  );

export class Library {
  readonly roots: Root[];
  /** By name. Each is as its own file has it. */
  readonly definitions: Map<string, Definition[]>;
  /** The files that any other includes. */
  readonly headers: Set<Source>;
  private readonly sources = new Map<string, Source>();
  private readonly known = lastSources;
  private readonly pathsByName: Map<string, string[]>;

  constructor(
    readonly files: Record<string, string>,
    defines: [name: string, value: string][],
  ) {
    lastSources = this.sources;
    const paths = Object.keys(files).sort();
    this.pathsByName = group(paths, (path) => baseName(path).toLowerCase());
    const sources = paths.filter(isVerilog).map((path) => this.source(path));
    this.headers = new Set(
      sources.flatMap((from) =>
        subjectsIn(from, 'include').flatMap((path) => this.include(path, from) ?? []),
      ),
    );

    let macros = new Map(
      defines.map(([name, value]): [string, Macro] => [
        name,
        { body: tokensOf(value), takesArguments: false },
      ]),
    );
    const budget = { steps: 0 };
    const streamOf = (source: Source): Stream => preprocess(source, macros, this.include, budget);
    // A file of macros that nothing includes is meant to be compiled first, unless it is a bench's.
    const isAllAside = sources.every(({ path }) => isAside(path));
    const isPreamble = (source: Source): boolean =>
      !this.headers.has(source) &&
      (isAllAside || !isAside(source.path)) &&
      !source.tokens.some(({ text }) => text === 'module');
    const streams = new Map<Source, Stream>();
    for (const source of sources.filter(isPreamble)) {
      const stream = streamOf(source);
      streams.set(source, stream);
      macros = stream.macros;
    }
    this.roots = sources.map((source) => {
      const stream = streams.get(source) ?? streamOf(source);
      return { source, stream, ...parse(stream.tokens) };
    });
    const all = this.roots.flatMap((root) => root.units.map((unit) => ({ unit, root })));
    const own = all.filter(({ unit, root }) => unit.keyword.source === root.source);
    this.definitions = group(own, ({ unit }) => unit.name);
  }

  private source(path: string): Source {
    const text = this.files[path] ?? '';
    const known = this.sources.get(path) ?? this.known.get(path);
    const source = known?.given === text ? known : new Source(path, text);
    this.sources.set(path, source);
    return source;
  }

  /** The file that a path in code means: where it leads, or else the nearest with that name. */
  pathFor(written: string, from: Source): string | undefined {
    const [tail, exact] = [plainPath(written), plainPath(folderOf(from.path) + written)];
    const merit = (path: string): number =>
      path === exact
        ? Infinity
        : 1e6 * Number(`/${path}`.endsWith(`/${tail}`)) + nearness(path, from.path);
    return greatest(this.pathsByName.get(baseName(tail).toLowerCase()) ?? [], merit);
  }

  readonly include = (written: string, from: Source): Source | undefined => {
    const path = this.pathFor(written, from);
    return path === undefined ? path : this.source(path);
  };

  /** Of several with one name: the one in the asking file, or else the nearest that is not set aside. */
  definitionOf(name: string, from?: Root): Definition | undefined {
    const unit = from?.units.find((each) => each.name === name);
    if (from && unit) return { unit, root: from };
    const merit = ({ root: { source } }: Definition): number =>
      100 * nearness(source.path, from?.source.path ?? '') -
      50 * Number(isAside(source.path)) +
      10 * Number(stem(source.path) === name) -
      source.path.length / 1000;
    return greatest(this.definitions.get(name) ?? [], merit);
  }

  definerOf(macro: string, from: Root): Root | undefined {
    const definers = this.roots.filter(({ source }) =>
      subjectsIn(source, 'define').includes(macro),
    );
    return greatest(definers, ({ source }) => nearness(source.path, from.source.path));
  }
}

export const isPackage = ({ keyword }: Unit): boolean => keyword.text === 'package';

/** What every module can see. Imports are not followed: a name is looked for in all packages. */
export function sharedConstants(roots: Root[]): Constants[] {
  const blocks = roots.flatMap(({ loose, units }) => [loose, ...units.filter(isPackage)]);
  const all: Constants[] = [];
  const declaring = blocks.filter(
    ({ parameters, types, routines }) => parameters.length + types.length + routines.length,
  );
  for (const block of declaring) all.push(new Constants(block, all));
  return all;
}
